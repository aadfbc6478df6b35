/* Tests on masks, and the two-way choices that the code for one source instruction may need.
 *
 *     mask_all(m)    is    (bitcast m to i32) == -1
 *     a choice       is    if (likely) x = vector load; else x = gather; */
#include "compiler/cpu/simd/analysis/vectors.h"
#include "compiler/cpu/simd/widen/widen.h"

#include <string.h>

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

static void weigh_as_likely(struct unit *unit, LLVMValueRef branch) {
    LLVMMetadataRef operands[] = {
        LLVMMDStringInContext2(unit->context, "branch_weights", strlen("branch_weights")),
        LLVMValueAsMetadata(ir_integer(unit->i32, LIKELY_WEIGHT)),
        LLVMValueAsMetadata(ir_integer(unit->i32, 1))};
    ir_set_metadata(unit, branch, "prof", LLVMMDNodeInContext2(unit->context, operands, 3));
}

struct likely_choice choice_begin(struct widener *w, LLVMValueRef condition) {
    LLVMBasicBlockRef likely = new_block(w);
    struct likely_choice choice = {.otherwise = new_block(w), .outer_scope = w->scope};
    choice.join = new_block(w);
    weigh_as_likely(w->unit, LLVMBuildCondBr(w->builder, condition, likely, choice.otherwise));
    LLVMPositionBuilderAtEnd(w->builder, likely);
    w->scope = ++w->scopes;
    return choice;
}

void choice_else(struct widener *w, struct likely_choice *choice, LLVMValueRef value) {
    choice->likely_value = value;
    choice->likely_end = LLVMGetInsertBlock(w->builder);
    LLVMBuildBr(w->builder, choice->join);
    LLVMPositionBuilderAtEnd(w->builder, choice->otherwise);
    w->scope = ++w->scopes;
    w->unlikely++;
}

LLVMValueRef choice_end(struct widener *w, struct likely_choice *choice, LLVMValueRef value) {
    LLVMBasicBlockRef ends[] = {choice->likely_end, LLVMGetInsertBlock(w->builder)};
    LLVMBuildBr(w->builder, choice->join);
    LLVMPositionBuilderAtEnd(w->builder, choice->join);
    w->scope = choice->outer_scope;
    w->unlikely--;
    if (!value) return NULL;
    LLVMValueRef phi = LLVMBuildPhi(w->builder, LLVMTypeOf(value), "");
    LLVMAddIncoming(phi, (LLVMValueRef[]){choice->likely_value, value}, ends, 2);
    return phi;
}
