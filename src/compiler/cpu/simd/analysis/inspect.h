/* Questions about one-thread IR that several passes ask. */
#ifndef ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_INSPECT_H
#define ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_INSPECT_H

#include "compiler/ir/cfg.h"
#include "compiler/ir/unit.h"

/* Zero for a value that is no instruction. */
LLVMOpcode opcode_of(LLVMValueRef value);

/* Whether the value is an integer constant of at most 64 bits, and if so its signed value. */
bool constant_of(LLVMValueRef value, int64_t *number);

/* An addition, or an `or` of operands that have no bit in common. */
bool is_addition(LLVMValueRef value);

/* A sign extension, or a zero extension of a value that is not negative. */
bool extends_sign(LLVMValueRef value);

/* Arithmetic whose result is the exact one, with the operands taken as signed or unsigned. */
bool cannot_overflow(LLVMValueRef value, bool is_signed);

/* A phi in the header of a simplified loop. */
struct recurrence {
    LLVMValueRef first, next;
    LLVMValueRef step; /* what `next` adds to the phi; null if it is no such sum */
    LLVMBasicBlockRef preheader;
};

struct recurrence recurrence_of(const struct cfg_loop *loop, LLVMValueRef phi);

/* A call to an intrinsic that touches no memory. */
bool is_pure_intrinsic(LLVMValueRef call);

/* An integer, a floating-point number or a pointer. */
bool is_scalar_type(LLVMTypeRef type);

/* Of an integer type; 64 for a pointer, 0 for anything else. */
unsigned integer_bits(LLVMTypeRef type);

/* Which operand of a load, store or atomic operation is its address; -1 for other instructions. */
int address_operand(LLVMValueRef instruction);

/* The type that a load, store or atomic operation reads or writes. */
LLVMTypeRef accessed_type(LLVMValueRef access);

/* The bytes that a value of the type fills in memory. */
uint64_t stored_bytes(const struct unit *unit, LLVMTypeRef type);

/* The same if it is 1, 2, 4 or 8 and a vector of the type is laid out as an array is; else 0. */
unsigned element_bytes(const struct unit *unit, LLVMTypeRef type);

/* The bytes of an alloca whose size is constant, padded to its alignment. */
uint64_t allocated_bytes(const struct unit *unit, LLVMValueRef alloca);

/* A load or store that is neither volatile nor atomic. */
bool is_plain_access(LLVMValueRef instruction);

/* What a compare-and-swap does with these operands where no other worker can interfere, at the
 * builder's position. */
LLVMValueRef build_plain_swap(struct unit *unit, LLVMValueRef swap, const LLVMValueRef *operands);

/* The same bits as another type of the same size, at the builder's position. Either may be made of
 * pointers. */
LLVMValueRef reinterpret(struct unit *unit, LLVMValueRef value, LLVMTypeRef type);

#endif
