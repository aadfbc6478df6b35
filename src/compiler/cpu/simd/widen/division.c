/* Widens integer division, for which CPUs have no vector instruction.
 *
 *     sdiv i32 a, b    becomes    fptosi(sitofp a / sitofp b), on vectors of doubles
 *
 * A double holds the quotient of two 32-bit integers closely enough for truncation to be exact, and
 * dividing doubles cannot trap. A divisor that all lanes share becomes a multiplication. 64-bit
 * operands go those ways if all are small, else lane by lane. */
#include "compiler/cpu/simd/analysis/vectors.h"
#include "compiler/cpu/simd/widen/widen.h"

static bool is_signed(LLVMOpcode opcode) { return opcode == LLVMSDiv || opcode == LLVMSRem; }
static bool is_remainder(LLVMOpcode opcode) { return opcode == LLVMURem || opcode == LLVMSRem; }

static LLVMValueRef through_doubles(struct widener *w, bool has_sign, LLVMValueRef a,
                                    LLVMValueRef b) {
    LLVMBuilderRef builder = w->builder;
    LLVMTypeRef doubles = wide_type(w, w->unit->f64);
    LLVMValueRef dividend =
        LLVMBuildCast(builder, has_sign ? LLVMSIToFP : LLVMUIToFP, a, doubles, "");
    LLVMValueRef divisor =
        LLVMBuildCast(builder, has_sign ? LLVMSIToFP : LLVMUIToFP, b, doubles, "");
    return LLVMBuildCast(builder, has_sign ? LLVMFPToSI : LLVMFPToUI,
                         LLVMBuildFDiv(builder, dividend, divisor, ""), LLVMTypeOf(a), "");
}

static LLVMValueRef call_on(struct widener *w, const char *name, LLVMValueRef a, LLVMValueRef b) {
    return ir_call_intrinsic(w->unit, name, (LLVMTypeRef[]){LLVMTypeOf(a)}, 1,
                             (LLVMValueRef[]){a, b}, 2);
}

/* The high halves of the products. The even and the odd lanes take a multiplication each. */
static LLVMValueRef multiply_high(struct widener *w, LLVMValueRef a, LLVMValueRef factor) {
    LLVMBuilderRef builder = w->builder;
    LLVMTypeRef pairs = LLVMVectorType(w->unit->i64, w->width / 2);
    LLVMValueRef low = ir_integer(pairs, UINT32_MAX);
    LLVMValueRef whole = LLVMBuildBitCast(builder, LLVMBuildFreeze(builder, a, ""), pairs, "");
    factor =
        LLVMBuildAnd(builder, LLVMBuildBitCast(builder, broadcast(w, factor), pairs, ""), low, "");
    LLVMValueRef halves[] = {LLVMBuildAnd(builder, whole, low, ""),
                             LLVMBuildLShr(builder, whole, ir_integer(pairs, 32), "")};
    for (unsigned i = 0; i < 2; i++)
        halves[i] = LLVMBuildBitCast(builder, LLVMBuildMul(builder, halves[i], factor, ""),
                                     LLVMTypeOf(a), "");
    unsigned picks[MAX_WIDTH];
    for (unsigned i = 0; i < w->width; i++) picks[i] = i % 2 ? w->width + i : i + 1;
    return vector_pick(w->unit, halves[0], halves[1], picks, w->width);
}

/* Figure 4.1 of Granlund and Montgomery, "Division by Invariant Integers using Multiplication". */
static LLVMValueRef by_multiplying(struct widener *w, LLVMValueRef a, LLVMValueRef divisor) {
    LLVMBuilderRef builder = w->builder;
    LLVMTypeRef i32 = w->unit->i32, i64 = w->unit->i64;
    LLVMValueRef one = ir_integer(i32, 1);
    divisor = call_on(w, "llvm.umax", LLVMBuildFreeze(builder, divisor, ""), one);
    LLVMValueRef zeros = call_on(w, "llvm.ctlz", LLVMBuildSub(builder, divisor, one, ""),
                                 ir_integer(w->unit->i1, 0));
    LLVMValueRef bits = LLVMBuildSub(builder, ir_integer(i32, 32), zeros, "");
    LLVMValueRef wide = LLVMBuildZExt(builder, divisor, i64, "");
    LLVMValueRef factor =
        LLVMBuildShl(builder, ir_integer(i64, 1), LLVMBuildZExt(builder, bits, i64, ""), "");
    factor =
        LLVMBuildShl(builder, LLVMBuildSub(builder, factor, wide, ""), ir_integer(i64, 32), "");
    factor = LLVMBuildTrunc(builder, LLVMBuildUDiv(builder, factor, wide, ""), i32, "");
    LLVMValueRef high = multiply_high(w, a, LLVMBuildAdd(builder, factor, one, ""));
    LLVMValueRef first = call_on(w, "llvm.umin", bits, one);
    LLVMValueRef rest =
        LLVMBuildLShr(builder, LLVMBuildSub(builder, a, high, ""), broadcast(w, first), "");
    return LLVMBuildLShr(builder, LLVMBuildAdd(builder, high, rest, ""),
                         broadcast(w, LLVMBuildSub(builder, bits, first, "")), "");
}

static LLVMValueRef by_multiplying_sizes(struct widener *w, LLVMValueRef a, LLVMValueRef divisor) {
    LLVMBuilderRef builder = w->builder;
    LLVMValueRef no = ir_integer(w->unit->i1, 0);
    LLVMValueRef size =
        by_multiplying(w, call_on(w, "llvm.abs", a, no), call_on(w, "llvm.abs", divisor, no));
    LLVMValueRef sign = LLVMBuildXor(builder, a, broadcast(w, divisor), "");
    sign = LLVMBuildAShr(builder, sign, ir_integer(LLVMTypeOf(a), 31), "");
    return LLVMBuildSub(builder, LLVMBuildXor(builder, size, sign, ""), sign, "");
}

/* For up to 32 bits. The divisor is a scalar if all lanes share it. */
static LLVMValueRef divide_short(struct widener *w, LLVMOpcode opcode, LLVMValueRef a,
                                 LLVMValueRef divisor) {
    LLVMValueRef b = is_scalar_type(LLVMTypeOf(divisor)) ? broadcast(w, divisor) : divisor,
                 quotient;
    int64_t number;
    /* LLVM multiplies by itself. */
    if (constant_of(divisor, &number) && number != 0 && number != -1)
        return LLVMBuildBinOp(w->builder, opcode, a, b, "");
    if (LLVMTypeOf(divisor) != w->unit->i32 || w->width < 2)
        quotient = through_doubles(w, is_signed(opcode), a, b);
    else
        quotient = (is_signed(opcode) ? by_multiplying_sizes : by_multiplying)(w, a, divisor);
    if (!is_remainder(opcode)) return quotient;
    return LLVMBuildSub(w->builder, a, LLVMBuildMul(w->builder, quotient, b, ""), "");
}

/* Most 64-bit divisions are of indices that would fit in 31 bits. */
static LLVMValueRef divide_long(struct widener *w, LLVMValueRef source, LLVMValueRef a,
                                LLVMValueRef divisor) {
    LLVMBuilderRef builder = w->builder;
    LLVMTypeRef type = LLVMTypeOf(a), i32 = w->unit->i32;
    LLVMValueRef either = LLVMBuildOr(builder, a, vector_of(w, LLVMGetOperand(source, 1)), "");
    LLVMValueRef large =
        LLVMBuildICmp(builder, LLVMIntUGT, either, ir_integer(type, INT32_MAX), "");
    struct likely_choice choice = choice_begin(w, no_lane_has(w, large));
    /* Doubles are converted from signed integers faster, and multiplying is faster without signs.
     */
    bool shared = is_scalar_type(LLVMTypeOf(divisor));
    LLVMOpcode opcode = shared ? LLVMUDiv : LLVMSDiv;
    if (is_remainder(opcode_of(source))) opcode = shared ? LLVMURem : LLVMSRem;
    a = LLVMBuildTrunc(builder, a, wide_type(w, i32), "");
    divisor = LLVMBuildTrunc(builder, divisor, ir_type_like(LLVMTypeOf(divisor), i32), "");
    choice_else(w, &choice, LLVMBuildSExt(builder, divide_short(w, opcode, a, divisor), type, ""));
    return choice_end(w, &choice, widen_by_lanes(w, source));
}

LLVMValueRef widen_division(struct widener *w, LLVMValueRef source) {
    unsigned bits = integer_bits(LLVMTypeOf(source));
    LLVMValueRef a = vector_of(w, LLVMGetOperand(source, 0));
    LLVMValueRef divisor = compact_of(w, LLVMGetOperand(source, 1));
    if (bits <= 32) return divide_short(w, opcode_of(source), a, divisor);
    int64_t number;
    if (constant_of(divisor, &number) && number > 0 && (number & (number - 1)) == 0)
        return LLVMBuildBinOp(w->builder, opcode_of(source), a, broadcast(w, divisor), "");
    return bits == 64 ? divide_long(w, source, a, divisor) : widen_by_lanes(w, source);
}
