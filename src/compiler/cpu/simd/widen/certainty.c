/* Decides a test of indices for a whole gang, in scalar code and from the ends of its rows.
 *
 *     certainly(i < n, true)    becomes    last i < n && first i < last i
 *
 * The second comparison rules out wrapping, and an aligned row needs none. A test that has no such
 * form gives false. prepare/fast_paths.c asks these questions. */
#include "compiler/cpu/simd/widen/widen.h"

static LLVMValueRef truth(const struct widener *w, bool value) {
    return ir_integer(w->unit->i1, value);
}

static LLVMValueRef is(struct widener *w, LLVMValueRef test, bool outcome) {
    return outcome ? test : LLVMBuildNot(w->builder, test, "");
}

static LLVMValueRef certain_in_row(struct widener *w, LLVMValueRef comparison, bool outcome,
                                   unsigned row) {
    LLVMBuilderRef builder = w->builder;
    LLVMIntPredicate predicate = LLVMGetICmpPredicate(comparison);
    LLVMValueRef a = LLVMGetOperand(comparison, 0), b = LLVMGetOperand(comparison, 1);
    LLVMValueRef rising = shape_of(&w->shapes, a).stride ? a : b;
    LLVMValueRef first = base_of(w, rising, row), last = last_of(w, rising, row);
    if (predicate == LLVMIntEQ || predicate == LLVMIntNE) {
        if (outcome == (predicate == LLVMIntEQ)) return truth(w, false);
        LLVMValueRef distance =
            LLVMBuildSub(builder, base_of(w, rising == a ? b : a, row), first, "");
        return LLVMBuildICmp(builder, LLVMIntUGT, distance, LLVMBuildSub(builder, last, first, ""),
                             "");
    }
    /* Where the first operand rises, the last lane is the first to fail "less" or pass "greater".
     */
    bool is_less = predicate == LLVMIntULT || predicate == LLVMIntULE || predicate == LLVMIntSLT ||
                   predicate == LLVMIntSLE;
    LLVMValueRef (*decisive)(struct widener *, LLVMValueRef, unsigned) =
        (is_less == outcome) == (rising == a) ? last_of : base_of;
    LLVMValueRef left = decisive(w, a, row);
    LLVMValueRef test =
        is(w, LLVMBuildICmp(builder, predicate, left, decisive(w, b, row), ""), outcome);
    unsigned offset_bits;
    if (shape_is_aligned(&w->shapes, shape_of(&w->shapes, rising), &offset_bits)) return test;
    return both(
        w, test,
        LLVMBuildICmp(builder, predicate >= LLVMIntSGT ? LLVMIntSLT : LLVMIntULT, first, last, ""));
}

static LLVMValueRef certain_comparison(struct widener *w, LLVMValueRef comparison, bool outcome) {
    LLVMValueRef a = LLVMGetOperand(comparison, 0), b = LLVMGetOperand(comparison, 1);
    bool rows_differ = shape_of(&w->shapes, a).rows_differ || shape_of(&w->shapes, b).rows_differ;
    LLVMValueRef test = both(w, wide_of(w, a)->check, wide_of(w, b)->check);
    for (unsigned row = 0; row < (rows_differ ? w->rows : 1); row++)
        test = both(w, test, certain_in_row(w, comparison, outcome, row));
    return test;
}

/* `decider` is the value of one operand that alone decides the result: false for `and`. */
static LLVMValueRef certain_pair(struct widener *w, LLVMValueRef a, LLVMValueRef b, bool decider,
                                 bool outcome) {
    LLVMValueRef first = certainly(w, a, outcome);
    return LLVMBuildBinOp(w->builder, outcome == decider ? LLVMOr : LLVMAnd, first,
                          certainly(w, b, outcome), "");
}

static LLVMValueRef certain_logic(struct widener *w, LLVMValueRef condition, bool outcome) {
    LLVMOpcode opcode = opcode_of(condition);
    LLVMValueRef operands[3] = {0};
    for (int i = 0; i < LLVMGetNumOperands(condition) && i < 3; i++)
        operands[i] = LLVMGetOperand(condition, i);
    if (opcode == LLVMAnd || opcode == LLVMOr)
        return certain_pair(w, operands[0], operands[1], opcode == LLVMOr, outcome);
    if (opcode == LLVMXor && operands[1] == truth(w, true))
        return certainly(w, operands[0], !outcome);
    if (opcode == LLVMSelect && operands[1] == truth(w, true))
        return certain_pair(w, operands[0], operands[2], true, outcome);
    if (opcode == LLVMSelect && operands[2] == truth(w, false))
        return certain_pair(w, operands[0], operands[1], false, outcome);
    return truth(w, false);
}

/* A part of a logical expression may be poison where another part decides it. */
LLVMValueRef certainly(struct widener *w, LLVMValueRef condition, bool outcome) {
    struct shape shape = shape_of(&w->shapes, condition);
    LLVMValueRef test = NULL;
    if (shape.kind == SHAPE_LINEAR) {
        for (unsigned row = 0; row < (shape.rows_differ ? w->rows : 1); row++)
            test = both(w, test, is(w, base_of(w, condition, row), outcome));
    } else if (LLVMIsAICmpInst(condition) && shapes_bound_comparison(&w->shapes, condition)) {
        test = certain_comparison(w, condition, outcome);
    } else {
        return certain_logic(w, condition, outcome);
    }
    return LLVMBuildFreeze(w->builder, test, "");
}
