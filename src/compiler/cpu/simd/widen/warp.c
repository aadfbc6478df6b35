/* Widens votes and shuffles. Needs a gang that is one warp, or all that a small block has of one.
 *
 *     ballot(0, p)        becomes    the bits of (mask & p != 0)
 *     shuffle(0, v, 5)    becomes    extractelement v, 5
 *     shuffle(0, v, l)    becomes    anyhip.permute(v, l) */
#include "compiler/cpu/simd/analysis/vectors.h"
#include "compiler/cpu/simd/widen/widen.h"
#include "compiler/ir/operations.h"

static void widen_ballot(struct widener *w, LLVMValueRef call) {
    LLVMBuilderRef builder = w->builder;
    LLVMValueRef votes = LLVMBuildIsNotNull(builder, vector_of(w, LLVMGetOperand(call, 1)), "");
    LLVMValueRef bits = LLVMBuildZExtOrBitCast(builder, mask_bits(w, mask_and(w, w->mask, votes)),
                                               w->unit->i64, "");
    bool uniform = is_uniform(&w->shapes, call);
    if (!uniform) bits = broadcast(w, bits);
    LLVMValueRef named = compact_of(w, LLVMGetOperand(call, 0));
    LLVMValueRef result = LLVMBuildSelect(builder, LLVMBuildIsNull(builder, named, ""), bits,
                                          LLVMBuildAnd(builder, bits, named, ""), "");
    (uniform ? define_uniform : define_vector)(w, call, result);
}

/* `lane` is one number or a vector of them, and so is the result. */
static LLVMValueRef read_lanes(struct widener *w, LLVMValueRef values, LLVMValueRef lane) {
    LLVMBuilderRef builder = w->builder;
    LLVMTypeRef type = LLVMTypeOf(lane);
    LLVMValueRef within = LLVMBuildAnd(builder, lane, ir_integer(type, w->width - 1), "");
    LLVMValueRef result = is_scalar_type(type)
                              ? LLVMBuildExtractElement(builder, values, within, "")
                              : vector_permute(w->unit, values, within);
    unsigned absent_lanes = w->unit->options.warp_size - w->width;
    if (!absent_lanes) return result;
    LLVMValueRef beyond = LLVMBuildAnd(builder, lane, ir_integer(type, absent_lanes), "");
    return LLVMBuildSelect(builder, LLVMBuildIsNull(builder, beyond, ""), result,
                           LLVMConstNull(type), "");
}

static void widen_shuffle(struct widener *w, LLVMValueRef call) {
    LLVMValueRef values = vector_of(w, LLVMGetOperand(call, 1)), lane = LLVMGetOperand(call, 2);
    if (!mask_is_full(w->mask))
        values = blend(w, w->mask, values, LLVMConstNull(LLVMTypeOf(values)));
    struct shape shape = shape_of(&w->shapes, call);
    if (shape.kind != SHAPE_LINEAR) {
        define_vector(w, call, read_lanes(w, values, vector_of(w, lane)));
        return;
    }
    for (unsigned row = 0; row < (shape.rows_differ ? w->rows : 1); row++)
        wide_of(w, call)->bases[row] = read_lanes(w, values, base_of(w, lane, row));
}

void widen_warp_operation(struct widener *w, LLVMValueRef call) {
    enum operation operation = operation_of_call(call);
    if (operation == OP_BALLOT) widen_ballot(w, call);
    if (operation == OP_SHUFFLE) widen_shuffle(w, call);
    if (operation == OP_MATRIX) widen_matrix_product(w, call);
}
