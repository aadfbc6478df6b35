/* Tests on masks, and the two-way choices that the code for one source instruction may need.
 *
 *     mask_all(m)    is    (bitcast m to i32) == -1
 *     a choice       is    if (likely) x = vector load; else x = gather; */
#include "compiler/cpu/common/weights.h"
#include "compiler/cpu/simd/analysis/vectors.h"
#include "compiler/cpu/simd/widen/widen.h"

/* How much likelier a choice's first side is said to be. The higher, the more LLVM keeps the other
 * side's spills out of the first; but a partial mask is not rare enough to be optimised for size.
 */
enum { LIKELY_WEIGHT = 32 };

bool mask_is_full(LLVMValueRef mask) { return mask == LLVMConstAllOnes(LLVMTypeOf(mask)); }

LLVMValueRef mask_bits(struct widener *w, LLVMValueRef mask) {
    LLVMTypeRef bits = LLVMIntTypeInContext(w->unit->context, vector_length(mask));
    return mask_is_full(mask) ? LLVMConstAllOnes(bits)
                              : LLVMBuildBitCast(w->builder, mask, bits, "");
}

LLVMValueRef mask_any(struct widener *w, LLVMValueRef mask) {
    return LLVMBuildIsNotNull(w->builder, mask_bits(w, mask), "");
}

LLVMValueRef no_lane_has(struct widener *w, LLVMValueRef condition) {
    LLVMValueRef any = mask_any(w, mask_and(w, w->mask, condition));
    return LLVMBuildNot(w->builder, LLVMBuildFreeze(w->builder, any, ""), "");
}

LLVMValueRef mask_all(struct widener *w, LLVMValueRef mask) {
    LLVMValueRef bits = mask_bits(w, mask);
    return LLVMBuildICmp(w->builder, LLVMIntEQ, bits, LLVMConstAllOnes(LLVMTypeOf(bits)), "");
}

LLVMValueRef mask_first(struct widener *w, LLVMValueRef mask) {
    LLVMValueRef arguments[] = {mask_bits(w, mask), ir_integer(w->unit->i1, 1)};
    LLVMTypeRef type = LLVMTypeOf(arguments[0]);
    return ir_call_intrinsic(w->unit, "llvm.cttz", &type, 1, arguments, 2);
}

LLVMValueRef mask_and(struct widener *w, LLVMValueRef mask, LLVMValueRef condition) {
    if (mask_is_full(mask)) return condition;
    return LLVMBuildSelect(w->builder, mask, condition, LLVMConstNull(LLVMTypeOf(mask)), "");
}

LLVMValueRef row_mask(struct widener *w, unsigned row) {
    return vector_slice(w->unit, w->mask, row * w->row_length, w->row_length);
}

LLVMValueRef both(struct widener *w, LLVMValueRef a, LLVMValueRef b) {
    if (!a || !b) return a ? a : b;
    return a == b ? a : LLVMBuildAnd(w->builder, a, b, "");
}

LLVMBasicBlockRef new_block(struct widener *w) {
    return LLVMAppendBasicBlockInContext(w->unit->context, w->unit->kernel, "");
}

struct likely_choice choice_begin_weighted(struct widener *w, LLVMValueRef condition,
                                           unsigned weight) {
    LLVMBasicBlockRef likely = new_block(w);
    struct likely_choice choice = {.otherwise = new_block(w), .outer_scope = w->scope};
    choice.join = new_block(w);
    weights_set(w->unit, LLVMBuildCondBr(w->builder, condition, likely, choice.otherwise), weight,
                1);
    LLVMPositionBuilderAtEnd(w->builder, likely);
    w->scope = ++w->scopes;
    return choice;
}

struct likely_choice choice_begin(struct widener *w, LLVMValueRef condition) {
    return choice_begin_weighted(w, condition, LIKELY_WEIGHT);
}

void choice_else(struct widener *w, struct likely_choice *choice, LLVMValueRef value) {
    choice->likely_value = value;
    choice->likely_end = LLVMGetInsertBlock(w->builder);
    LLVMBuildBr(w->builder, choice->join);
    LLVMPositionBuilderAtEnd(w->builder, choice->otherwise);
    w->scope = ++w->scopes;
    w->unlikely++;
}

LLVMValueRef choice_merge(struct widener *w, const struct likely_choice *choice,
                          LLVMValueRef likely, LLVMValueRef unlikely) {
    LLVMValueRef phi = LLVMBuildPhi(w->builder, LLVMTypeOf(likely), "");
    LLVMAddIncoming(phi, (LLVMValueRef[]){likely, unlikely},
                    (LLVMBasicBlockRef[]){choice->likely_end, choice->unlikely_end}, 2);
    return phi;
}

LLVMValueRef choice_end(struct widener *w, struct likely_choice *choice, LLVMValueRef value) {
    choice->unlikely_end = LLVMGetInsertBlock(w->builder);
    LLVMBuildBr(w->builder, choice->join);
    LLVMPositionBuilderAtEnd(w->builder, choice->join);
    w->scope = choice->outer_scope;
    w->unlikely--;
    return value ? choice_merge(w, choice, choice->likely_value, value) : NULL;
}
