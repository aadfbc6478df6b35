/* Takes square roots of floats by multiplying, where the processor's own instruction is slow.
 *
 *     s = sqrt(x)    becomes    if (every lane is ordinary) { y = estimate of 1 / sqrt(x); refine }
 *                               else s = sqrt(x)
 *
 * One step of Goldschmidt's iteration and Markstein's correction round correctly, so the bits are
 * those of the instruction. tests/kernels/numbers.hip tries every significand. */
#include "compiler/cpu/isa/isa.h"
#include "compiler/cpu/simd/analysis/vectors.h"
#include "compiler/cpu/simd/widen/widen.h"

/* The bits of 2^-64, below which the remainder could be subnormal, and of infinity. */
enum { LOWEST_ORDINARY = 0x1f800000, FIRST_BEYOND = 0x7f800000 };

static LLVMValueRef fused(struct unit *unit, LLVMValueRef a, LLVMValueRef b, LLVMValueRef c) {
    LLVMTypeRef type = LLVMTypeOf(a);
    return ir_call_intrinsic(unit, "llvm.fma", &type, 1, (LLVMValueRef[]){a, b, c}, 3);
}

static LLVMValueRef refine(struct unit *unit, LLVMValueRef x, LLVMValueRef estimate) {
    LLVMBuilderRef builder = unit->builder;
    LLVMValueRef half = ir_splat(LLVMTypeOf(x), LLVMConstReal(unit->f32, 0.5));
    LLVMValueRef root = LLVMBuildFMul(builder, x, estimate, "");
    LLVMValueRef slope = LLVMBuildFMul(builder, half, estimate, "");
    LLVMValueRef error = fused(unit, LLVMBuildFNeg(builder, root, ""), slope, half);
    root = fused(unit, root, error, root);
    slope = fused(unit, slope, error, slope);
    LLVMValueRef remainder = fused(unit, LLVMBuildFNeg(builder, root, ""), root, x);
    return fused(unit, remainder, slope, root);
}

static LLVMValueRef estimate_all(struct widener *w, const struct isa *isa, LLVMValueRef x) {
    const unsigned count = w->width / isa->vector_lanes;
    LLVMValueRef *parts = ARENA_NEW(w->unit->arena, LLVMValueRef, count);
    for (unsigned i = 0; i < count; i++)
        parts[i] = isa->build_root_estimate(
            w->unit, vector_slice(w->unit, x, i * isa->vector_lanes, isa->vector_lanes));
    return vector_join(w->unit, parts, count);
}

static LLVMValueRef is_unusual(struct widener *w, LLVMValueRef x) {
    LLVMTypeRef type = wide_type(w, w->unit->i32);
    LLVMValueRef bits = LLVMBuildBitCast(w->builder, x, type, "");
    LLVMValueRef above = LLVMBuildSub(w->builder, bits, ir_integer(type, LOWEST_ORDINARY), "");
    return LLVMBuildICmp(w->builder, LLVMIntUGE, above,
                         ir_integer(type, FIRST_BEYOND - LOWEST_ORDINARY), "");
}

LLVMValueRef widen_root(struct widener *w, LLVMValueRef call) {
    const struct isa *isa = fitting_isa(w);
    if (!ir_calls_intrinsic(call, "llvm.sqrt") || LLVMTypeOf(call) != w->unit->f32 ||
        !isa->build_root_estimate || w->width < isa->vector_lanes || !isa->has_slow_roots())
        return NULL;
    LLVMValueRef x = vector_of(w, LLVMGetOperand(call, 0));
    LLVMTypeRef type = LLVMTypeOf(x);
    struct likely_choice choice = choice_begin(w, no_lane_has(w, is_unusual(w, x)));
    choice_else(w, &choice, refine(w->unit, x, estimate_all(w, isa, x)));
    return choice_end(w, &choice, ir_call_intrinsic(w->unit, "llvm.sqrt", &type, 1, &x, 1));
}
