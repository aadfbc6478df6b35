/* Widens integer division, for which CPUs have no vector instruction.
 *
 *     sdiv i32 a, b    becomes    fptosi(sitofp a / sitofp b), on vectors of doubles
 *
 * A double holds the quotient of two 32-bit integers closely enough for truncation to be exact, and
 * dividing doubles cannot trap. 64-bit operands go that way if all are small, else lane by lane. */
#include "compiler/cpu/simd/widen/widen.h"

static LLVMValueRef through_doubles(struct widener *w, LLVMOpcode opcode, LLVMValueRef a,
                                    LLVMValueRef b) {
    LLVMBuilderRef builder = w->builder;
    LLVMTypeRef type = LLVMTypeOf(a), doubles = wide_type(w, w->unit->f64);
    bool is_signed = opcode == LLVMSDiv || opcode == LLVMSRem;
    LLVMOpcode to_double = is_signed ? LLVMSIToFP : LLVMUIToFP;
    LLVMValueRef dividend = LLVMBuildCast(builder, to_double, a, doubles, "");
    LLVMValueRef divisor = LLVMBuildCast(builder, to_double, b, doubles, "");
    LLVMValueRef quotient = LLVMBuildCast(builder, is_signed ? LLVMFPToSI : LLVMFPToUI,
                                          LLVMBuildFDiv(builder, dividend, divisor, ""), type, "");
    if (opcode == LLVMSDiv || opcode == LLVMUDiv) return quotient;
    return LLVMBuildSub(builder, a, LLVMBuildMul(builder, quotient, b, ""), "");
}

/* Most 64-bit divisions are of indices that would fit in 31 bits. */
static LLVMValueRef divide_long(struct widener *w, LLVMValueRef source, LLVMValueRef a,
                                LLVMValueRef b) {
    LLVMBuilderRef builder = w->builder;
    LLVMTypeRef type = LLVMTypeOf(a), narrow = wide_type(w, w->unit->i32);
    LLVMValueRef large = LLVMBuildICmp(builder, LLVMIntUGT, LLVMBuildOr(builder, a, b, ""),
                                       ir_integer(type, INT32_MAX), "");
    LLVMValueRef any_large = LLVMBuildFreeze(builder, mask_any(w, mask_and(w, w->mask, large)), "");
    struct likely_choice choice = choice_begin(w, LLVMBuildNot(builder, any_large, ""));
    bool remainder = opcode_of(source) == LLVMURem || opcode_of(source) == LLVMSRem;
    LLVMValueRef short_a = LLVMBuildTrunc(builder, a, narrow, "");
    LLVMValueRef short_b = LLVMBuildTrunc(builder, b, narrow, "");
    LLVMValueRef result = through_doubles(w, remainder ? LLVMSRem : LLVMSDiv, short_a, short_b);
    choice_else(w, &choice, LLVMBuildSExt(builder, result, type, ""));
    return choice_end(w, &choice, widen_by_lanes(w, source));
}

LLVMValueRef widen_division(struct widener *w, LLVMValueRef source) {
    unsigned bits = integer_bits(LLVMTypeOf(source));
    LLVMValueRef a = vector_of(w, LLVMGetOperand(source, 0));
    LLVMValueRef b = vector_of(w, LLVMGetOperand(source, 1));
    int64_t divisor = 0;
    constant_of(LLVMGetOperand(source, 1), &divisor);
    /* LLVM multiplies instead, but has no vector form of the 64-bit product that it needs. */
    bool multiplies =
        bits <= 32 ? divisor != 0 && divisor != -1 : divisor > 0 && (divisor & (divisor - 1)) == 0;
    if (multiplies) return LLVMBuildBinOp(w->builder, opcode_of(source), a, b, "");
    if (bits <= 32) return through_doubles(w, opcode_of(source), a, b);
    return bits == 64 ? divide_long(w, source, a, b) : widen_by_lanes(w, source);
}
