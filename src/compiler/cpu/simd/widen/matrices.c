/* Widens a matrix product into a call of vector code for the whole warp.
 *
 *     matrix_in_place(a, b, slot)    becomes    store a and b on the stack;  multiply(a, b, slot)
 *
 * An operand that several products of a block use is stored once. Needs the sums in their slots,
 * and a gang that is one warp, or all that a small block has of one. */
#include "compiler/cpu/simd/analysis/vectors.h"
#include "compiler/cpu/simd/widen/matrix_code.h"
#include "compiler/cpu/simd/widen/widen.h"

/* How many operands lie on the stack at a time. More cost cache; with fewer, a warp that multiplies
 * many tiles stores some twice. */
enum { MAX_STAGES = 24 };

struct stage {
    LLVMValueRef buffer;
    /* What the buffer holds: an operand, as which of the operands of which function. */
    LLVMValueRef source, function;
    enum matrix_operand operand;
};

struct matrix_stages {
    struct stage items[MAX_STAGES];
    unsigned next;
    LLVMValueRef latest; /* the product after which the contents are as noted */
};

/* Each of an operand's elements in all lanes of the warp, with zeros in those that are inactive. */
static LLVMValueRef *registers_of(struct widener *w, LLVMValueRef source) {
    const unsigned count = LLVMGetVectorSize(LLVMTypeOf(source)),
                   warp_size = w->unit->options.warp_size;
    LLVMValueRef wide = vector_of(w, source);
    LLVMValueRef *registers = unit_alloc(w->unit, count, sizeof(LLVMValueRef));
    unsigned picks[MAX_WIDTH];
    for (unsigned lane = 0; lane < warp_size; lane++)
        picks[lane] = lane < w->width ? lane : w->width;
    for (unsigned i = 0; i < count; i++) {
        registers[i] = wide_leaf(w, wide, i);
        LLVMValueRef zeros = LLVMConstNull(LLVMTypeOf(registers[i]));
        if (!mask_is_full(w->mask)) registers[i] = blend(w, w->mask, registers[i], zeros);
        if (w->width < warp_size)
            registers[i] = vector_pick(w->unit, registers[i], zeros, picks, warp_size);
    }
    return registers;
}

static void store_along(const struct matrix_plan *p, const LLVMValueRef *registers,
                        LLVMValueRef buffer) {
    for (unsigned at = 0; at < p->blocks * p->depth * p->vectors; at++) {
        struct matrix_place places[MAX_WIDTH];
        unsigned index[AXES] = {[AXIS_BLOCK] = at / p->vectors / p->depth};
        index[p->across_axis] = at / p->vectors % p->depth;
        for (unsigned i = 0; i < p->length; i++) {
            index[p->along_axis] = at % p->vectors * p->length + i;
            places[i] = matrix_locate(&p->product.layouts[p->along], index);
        }
        matrix_store(p, matrix_collect(p->unit, registers, places, p->length), buffer,
                     at * p->length);
    }
}

static void store_across(const struct matrix_plan *p, const LLVMValueRef *registers,
                         LLVMValueRef buffer) {
    for (unsigned i = 0; i < matrix_elements_per_lane(&p->product.layouts[p->across]); i++)
        matrix_store(p, vector_slice(p->unit, registers[i], 0, p->across_lanes), buffer,
                     i * p->across_lanes);
}

/* Another gang uses the same stack at a stop, and another block has other lanes. */
static void forget_stale_stages(struct matrix_stages *stages, LLVMValueRef call) {
    LLVMValueRef at = LLVMGetPreviousInstruction(call);
    while (at && at != stages->latest && !is_stop(at)) at = LLVMGetPreviousInstruction(at);
    if (!at || at != stages->latest) {
        for (unsigned i = 0; i < MAX_STAGES; i++) stages->items[i].source = NULL;
        stages->next = 0;
    }
    stages->latest = call;
}

/* Makes the stage's buffer, or a larger one, at the function's entry. */
static void reserve(struct widener *w, struct stage *stage, uint64_t bytes) {
    if (stage->buffer && LLVMGetArrayLength2(LLVMGetAllocatedType(stage->buffer)) >= bytes) return;
    LLVMBasicBlockRef here = LLVMGetInsertBlock(w->builder);
    LLVMPositionBuilder(w->builder, w->entry, LLVMGetFirstInstruction(w->entry));
    stage->buffer = LLVMBuildAlloca(w->builder, LLVMArrayType2(w->unit->i8, bytes), "");
    LLVMSetAlignment(stage->buffer, CACHE_LINE_BYTES);
    LLVMPositionBuilderAtEnd(w->builder, here);
}

/* The buffer that holds the operand. It is never `busy`, that of the call's other operand. */
static LLVMValueRef staged(struct widener *w, const struct matrix_plan *plan, LLVMValueRef call,
                           enum matrix_operand operand, LLVMValueRef busy) {
    struct matrix_stages *stages = w->matrix_stages;
    LLVMValueRef source = matrix_operand_of(call, operand), function = ir_callee(call);
    for (struct stage *stage = stages->items; stage < stages->items + MAX_STAGES; stage++)
        if (stage->source == source && stage->function == function && stage->operand == operand)
            return stage->buffer;
    struct stage *stage = &stages->items[stages->next++ % MAX_STAGES];
    if (busy && stage->buffer == busy) stage = &stages->items[stages->next++ % MAX_STAGES];
    const uint64_t lanes =
        operand == plan->across ? plan->across_lanes : w->unit->options.warp_size;
    reserve(w, stage, lanes * stored_bytes(w->unit, LLVMTypeOf(source)));
    *stage = (struct stage){stage->buffer, source, function, operand};
    (operand == plan->along ? store_along : store_across)(plan, registers_of(w, source),
                                                          stage->buffer);
    return stage->buffer;
}

void widen_matrix_product(struct widener *w, LLVMValueRef call) {
    const struct matrix_plan plan = matrix_plan_of(w->unit, call);
    if (!w->matrix_stages) w->matrix_stages = unit_alloc(w->unit, 1, sizeof *w->matrix_stages);
    forget_stale_stages(w->matrix_stages, call);
    LLVMValueRef a = staged(w, &plan, call, MATRIX_A, NULL),
                 b = staged(w, &plan, call, MATRIX_B, a);
    LLVMValueRef lanes =
        LLVMBuildZExtOrBitCast(w->builder, mask_bits(w, w->mask), w->unit->i64, "");
    LLVMValueRef arguments[] = {a, b, base_of(w, matrix_operand_of(call, MATRIX_C), 0), lanes};
    const bool is_masked = !mask_is_full(w->mask);
    ir_call(w->unit, matrix_function(&plan, call, is_masked), arguments,
            MATRIX_OPERANDS + is_masked);
}
