#include "compiler/front/bits.h"

#include <llvm-c/Target.h>

static bool is_pointer(LLVMTypeRef type) { return LLVMGetTypeKind(type) == LLVMPointerTypeKind; }

bool bits_are_real(LLVMTypeRef type) {
    const LLVMTypeKind kind = LLVMGetTypeKind(ir_scalar_type(type));
    return kind == LLVMHalfTypeKind || kind == LLVMBFloatTypeKind || kind == LLVMFloatTypeKind ||
           kind == LLVMDoubleTypeKind;
}

bool bits_can_hold(LLVMTypeRef type) {
    return is_pointer(type) || bits_are_real(type) ||
           LLVMGetTypeKind(ir_scalar_type(type)) == LLVMIntegerTypeKind;
}

unsigned bits_in(const struct unit *unit, LLVMTypeRef type) {
    return (unsigned)LLVMSizeOfTypeInBits(LLVMGetModuleDataLayout(unit->module), type);
}

LLVMTypeRef bits_type(const struct unit *unit, unsigned bits) {
    return LLVMIntTypeInContext(unit->context, bits);
}

LLVMTypeRef bits_real_type(const struct unit *unit, unsigned bits) {
    if (bits == 16) return LLVMHalfTypeInContext(unit->context);
    return bits == 64 ? unit->f64 : unit->f32;
}

static LLVMValueRef resize(struct unit *unit, LLVMValueRef value, LLVMTypeRef type,
                           bool is_signed) {
    LLVMBuilderRef builder = unit->builder;
    LLVMTypeRef from = LLVMTypeOf(value);
    if (from == type) return value;
    const unsigned old_bits = bits_in(unit, from);
    const unsigned new_bits = bits_in(unit, type);
    if (is_pointer(from)) value = LLVMBuildPtrToInt(builder, value, unit->i64, "");
    if (old_bits != new_bits) {
        value = LLVMBuildBitCast(builder, value, bits_type(unit, old_bits), "");
        value = LLVMBuildIntCast2(builder, value, bits_type(unit, new_bits), is_signed, "");
    }
    if (!is_pointer(type)) return LLVMBuildBitCast(builder, value, type, "");
    return LLVMBuildIntToPtr(builder, LLVMBuildBitCast(builder, value, unit->i64, ""), type, "");
}

LLVMValueRef bits_as(struct unit *unit, LLVMValueRef value, LLVMTypeRef type) {
    return resize(unit, value, type, false);
}

LLVMValueRef bits_as_signed(struct unit *unit, LLVMValueRef value, LLVMTypeRef type) {
    return resize(unit, value, type, true);
}

static LLVMTypeRef integer_like(const struct unit *unit, LLVMValueRef value) {
    return bits_type(unit, bits_in(unit, LLVMTypeOf(value)));
}

LLVMValueRef bits_field(struct unit *unit, LLVMValueRef whole, unsigned offset, LLVMTypeRef type) {
    if (offset == 0) return bits_as(unit, whole, type);
    LLVMTypeRef integer = integer_like(unit, whole);
    if (offset >= bits_in(unit, integer)) return LLVMConstNull(type);
    LLVMValueRef shifted = LLVMBuildLShr(unit->builder, bits_as(unit, whole, integer),
                                         ir_integer(integer, offset), "");
    return bits_as(unit, shifted, type);
}

LLVMValueRef bits_with_field(struct unit *unit, LLVMValueRef whole, unsigned offset,
                             LLVMValueRef field) {
    LLVMBuilderRef builder = unit->builder;
    LLVMTypeRef integer = integer_like(unit, whole);
    if (offset >= bits_in(unit, integer)) return whole;
    LLVMValueRef shift = ir_integer(integer, offset);
    LLVMValueRef ones = bits_as(unit, LLVMConstAllOnes(integer_like(unit, field)), integer);
    LLVMValueRef others = LLVMBuildNot(builder, LLVMBuildShl(builder, ones, shift, ""), "");
    LLVMValueRef kept = LLVMBuildAnd(builder, bits_as(unit, whole, integer), others, "");
    LLVMValueRef placed = LLVMBuildShl(builder, bits_as(unit, field, integer), shift, "");
    return bits_as(unit, LLVMBuildOr(builder, kept, placed, ""), LLVMTypeOf(whole));
}
