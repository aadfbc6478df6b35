/* Widens a selection that nearly always goes one way, as the math library's special cases do.
 *
 *     r = rare ? f(x) : y;    becomes    r = y;  if (any lane has `rare`) r = rare ? f(x) : y;
 *
 * LLVM then sinks f(x) into the branch. In the code of one thread a branch would keep a call of the
 * library from being shared or moved out of a loop. */
#include "compiler/cpu/common/weights.h"
#include "compiler/cpu/simd/widen/widen.h"

/* That share a branch. The library has no more on one condition. */
enum { MAX_SELECTIONS = 2 };

/* In instructions. LLVM's combiner puts a few between two such selections. */
enum { PARTNER_DISTANCE = 8 };

static bool expects(struct widener *w, LLVMValueRef select, bool outcome) {
    if (!LLVMIsASelectInst(select) || !is_scalar_type(LLVMTypeOf(select))) return false;
    struct shape shape = shape_of(&w->shapes, select);
    return (shape.kind == SHAPE_VARYING || shape_is_uniform(shape)) &&
           weights_expect(w->unit, select, outcome);
}

static bool is_widened(struct widener *w, LLVMValueRef value) {
    return wide_of(w, value)->vector || wide_of(w, value)->bases[0];
}

/* A selection soon after, on the same condition, whose operands are ready; or null. */
static LLVMValueRef find_partner(struct widener *w, LLVMValueRef select, bool outcome) {
    LLVMValueRef next = LLVMGetNextInstruction(select);
    for (unsigned i = 0; next && i < PARTNER_DISTANCE; i++, next = LLVMGetNextInstruction(next))
        if (expects(w, next, outcome) && LLVMGetOperand(next, 0) == LLVMGetOperand(select, 0) &&
            is_uniform(&w->shapes, next) == is_uniform(&w->shapes, select) &&
            !is_widened(w, next) && is_widened(w, LLVMGetOperand(next, 1)) &&
            is_widened(w, LLVMGetOperand(next, 2)))
            return next;
    return NULL;
}

static LLVMValueRef is_usual(struct widener *w, LLVMValueRef select, bool outcome) {
    LLVMValueRef condition = compact_of(w, LLVMGetOperand(select, 0));
    if (!is_scalar_type(LLVMTypeOf(condition)))
        return no_lane_has(w, outcome ? LLVMBuildNot(w->builder, condition, "") : condition);
    condition = LLVMBuildFreeze(w->builder, condition, "");
    return outcome ? condition : LLVMBuildNot(w->builder, condition, "");
}

bool widen_special_case(struct widener *w, LLVMValueRef source) {
    bool outcome = expects(w, source, true), uniform = is_uniform(&w->shapes, source);
    if (!outcome && !expects(w, source, false)) return false;
    if (is_widened(w, source)) return true;
    LLVMValueRef selects[MAX_SELECTIONS] = {source, find_partner(w, source, outcome)};
    unsigned count = selects[1] ? 2 : 1;
    LLVMValueRef usual[MAX_SELECTIONS], mixed[MAX_SELECTIONS];
    for (unsigned i = 0; i < count; i++)
        usual[i] =
            (uniform ? compact_of : vector_of)(w, LLVMGetOperand(selects[i], outcome ? 1 : 2));
    struct likely_choice choice =
        choice_begin_weighted(w, is_usual(w, source, outcome), WEIGHT_NEARLY_ALWAYS);
    choice_else(w, &choice, NULL);
    for (unsigned i = 0; i < count; i++)
        mixed[i] = uniform ? copy_for_row(w, selects[i], 0) : widen_arithmetic(w, selects[i]);
    choice_end(w, &choice, NULL);
    for (unsigned i = 0; i < count; i++)
        (uniform ? define_uniform : define_vector)(w, selects[i],
                                                   choice_merge(w, &choice, usual[i], mixed[i]));
    return true;
}
