/* Values as registers hold them: bits without a type. All work at the builder's position. */
#ifndef ANYHIP_COMPILER_FRONT_BITS_H
#define ANYHIP_COMPILER_FRONT_BITS_H

#include "compiler/ir/ir.h"

/* Whether the type is a number, a pointer or a vector of numbers. The others here need that. */
bool bits_can_hold(LLVMTypeRef type);

unsigned bits_in(const struct unit *unit, LLVMTypeRef type);
LLVMTypeRef bits_type(const struct unit *unit, unsigned bits);

/* Half, float or double, for 16, 32 or 64 bits. */
LLVMTypeRef bits_real_type(const struct unit *unit, unsigned bits);

/* Whether the type, or its element, is a floating-point type. */
bool bits_are_real(LLVMTypeRef type);

/* The same bits as another type, cut off or extended with zeros or with the sign. */
LLVMValueRef bits_as(struct unit *unit, LLVMValueRef value, LLVMTypeRef type);
LLVMValueRef bits_as_signed(struct unit *unit, LLVMValueRef value, LLVMTypeRef type);

/* The bits from `offset` on, as a `type`; and `whole` with those bits replaced. */
LLVMValueRef bits_field(struct unit *unit, LLVMValueRef whole, unsigned offset, LLVMTypeRef type);
LLVMValueRef bits_with_field(struct unit *unit, LLVMValueRef whole, unsigned offset,
                             LLVMValueRef field);

#endif
