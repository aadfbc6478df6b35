/* Widens linear values: scalar code computes each row's base, and checks the guesses of
 * analysis/shape_rules.c.
 *
 *     j = i % n    becomes    base of j = first i % n
 *                             check = base of j + 31 < n && first i < last i
 *
 * A base is the value that a row's first lane would have. That lane may be inactive, or the whole
 * row, so the code must neither trap nor make poison for any operands. */
#include "compiler/cpu/simd/analysis/vectors.h"
#include "compiler/cpu/simd/widen/widen.h"

LLVMValueRef copy_for_row(struct widener *w, LLVMValueRef source, unsigned row) {
    LLVMValueRef copy = LLVMInstructionClone(source);
    for (int i = 0; i < LLVMGetNumOperands(source); i++)
        LLVMSetOperand(copy, i, base_of(w, LLVMGetOperand(source, i), row));
    LLVMInsertIntoBuilder(w->builder, copy);
    return copy;
}

static LLVMValueRef compare(struct widener *w, LLVMIntPredicate predicate, LLVMValueRef a,
                            LLVMValueRef b) {
    return LLVMBuildICmp(w->builder, predicate, a, b, "");
}

static bool divides(LLVMOpcode opcode) {
    return opcode == LLVMUDiv || opcode == LLVMSDiv || opcode == LLVMURem || opcode == LLVMSRem;
}

static bool is_signed(LLVMValueRef source) {
    LLVMOpcode opcode = opcode_of(source);
    return opcode == LLVMSDiv || opcode == LLVMSRem || opcode == LLVMAShr ||
           ir_calls_intrinsic(source, "llvm.smin") || ir_calls_intrinsic(source, "llvm.smax");
}

/* Where a division would trap, no active lane has these operands. */
static LLVMValueRef safe_divisor(struct widener *w, LLVMValueRef source, LLVMValueRef a,
                                 LLVMValueRef b) {
    LLVMTypeRef type = LLVMTypeOf(b);
    LLVMValueRef traps = LLVMBuildIsNull(w->builder, b, "");
    if (is_signed(source)) {
        LLVMValueRef lowest = LLVMBuildShl(w->builder, ir_integer(type, 1),
                                           ir_integer(type, integer_bits(type) - 1), "");
        LLVMValueRef overflows = both(w, compare(w, LLVMIntEQ, b, LLVMConstAllOnes(type)),
                                      compare(w, LLVMIntEQ, a, lowest));
        traps = LLVMBuildOr(w->builder, traps, overflows, "");
    }
    return LLVMBuildSelect(w->builder, traps, ir_integer(type, 1), b, "");
}

static LLVMValueRef apply_opcode(struct widener *w, LLVMValueRef source, LLVMOpcode opcode,
                                 LLVMValueRef a, LLVMValueRef b) {
    if (divides(opcode)) {
        a = LLVMBuildFreeze(w->builder, a, "");
        if (!LLVMIsConstant(b)) b = LLVMBuildFreeze(w->builder, b, "");
        b = safe_divisor(w, source, a, b);
    }
    LLVMValueRef result = LLVMBuildBinOp(w->builder, opcode, a, b, "");
    bool shifts = opcode == LLVMShl || opcode == LLVMLShr || opcode == LLVMAShr;
    return shifts && !LLVMIsConstant(b) ? LLVMBuildFreeze(w->builder, result, "") : result;
}

static LLVMValueRef apply_binary(struct widener *w, LLVMValueRef source, LLVMValueRef a,
                                 LLVMValueRef b) {
    return apply_opcode(w, source, is_addition(source) ? LLVMAdd : opcode_of(source), a, b);
}

/* The instruction on other operands, of which a cast uses only the first. */
static LLVMValueRef apply(struct widener *w, LLVMValueRef source, LLVMValueRef a, LLVMValueRef b) {
    if (LLVMIsABinaryOperator(source)) return apply_binary(w, source, a, b);
    if (LLVMIsACallInst(source))
        return ir_call(w->unit, ir_callee(source), (LLVMValueRef[]){a, b}, 2);
    LLVMOpcode opcode = extends_sign(source) ? LLVMSExt : opcode_of(source);
    return LLVMBuildCast(w->builder, opcode, a, LLVMTypeOf(source), "");
}

static LLVMValueRef base_for_row(struct widener *w, LLVMValueRef source, unsigned row) {
    LLVMValueRef a = base_of(w, LLVMGetOperand(source, 0), row);
    LLVMValueRef b = base_of(w, LLVMGetOperand(source, LLVMGetNumOperands(source) > 1), row);
    switch (opcode_of(source)) {
    case LLVMGetElementPtr: return LLVMBuildGEP2(w->builder, w->unit->i8, a, &b, 1, "");
    case LLVMICmp: return compare(w, LLVMGetICmpPredicate(source), a, b);
    case LLVMTrunc:
    case LLVMZExt:
    case LLVMSExt: return apply(w, source, a, NULL);
    case LLVMSelect:
        return LLVMBuildSelect(w->builder, a, b, base_of(w, LLVMGetOperand(source, 2), row), "");
    default: break;
    }
    bool is_integer = integer_bits(LLVMTypeOf(source)) != 0;
    if (LLVMIsABinaryOperator(source) && is_integer) return apply_binary(w, source, a, b);
    LLVMValueRef copy = copy_for_row(w, source, row);
    return is_integer ? LLVMBuildFreeze(w->builder, copy, "") : copy;
}

LLVMValueRef last_of(struct widener *w, LLVMValueRef source, unsigned row) {
    int64_t span = shape_of(&w->shapes, source).stride * (w->row_length - 1);
    LLVMValueRef base = base_of(w, source, row);
    return span ? LLVMBuildAdd(w->builder, base, ir_integer(LLVMTypeOf(base), span), "") : base;
}

/* The bits that change along a row must pass through unchanged. */
static LLVMValueRef check_bitwise(struct widener *w, LLVMValueRef source, LLVMValueRef rising,
                                  LLVMValueRef other, unsigned row) {
    LLVMTypeRef type = LLVMTypeOf(source);
    LLVMValueRef changing;
    unsigned offset_bits;
    if (shape_is_aligned(&w->shapes, shape_of(&w->shapes, rising), &offset_bits)) {
        changing = ir_integer(type, (1ULL << offset_bits) - 1);
    } else {
        LLVMValueRef arguments[] = {
            LLVMBuildXor(w->builder, base_of(w, rising, row), last_of(w, rising, row), ""),
            ir_integer(w->unit->i1, 0)};
        LLVMValueRef same = ir_call_intrinsic(w->unit, "llvm.ctlz", &type, 1, arguments, 2);
        changing = LLVMBuildLShr(w->builder, LLVMConstAllOnes(type), same, "");
    }
    LLVMValueRef bits = base_of(w, other, row);
    if (opcode_of(source) == LLVMAnd) bits = LLVMBuildNot(w->builder, bits, "");
    return LLVMBuildIsNull(w->builder, LLVMBuildAnd(w->builder, bits, changing, ""), "");
}

/* The row must end before the next multiple of the divisor. A CPU gives the remainder with the
 * quotient, so this takes no second division. */
static LLVMValueRef check_division(struct widener *w, LLVMValueRef source, unsigned row) {
    LLVMValueRef first = base_of(w, LLVMGetOperand(source, 0), row);
    LLVMValueRef last = last_of(w, LLVMGetOperand(source, 0), row);
    LLVMValueRef divisor = base_of(w, LLVMGetOperand(source, 1), row);
    LLVMValueRef rest =
        apply_opcode(w, source, is_signed(source) ? LLVMSRem : LLVMURem, first, divisor);
    LLVMValueRef fits = compare(w, LLVMIntULT, LLVMBuildSub(w->builder, last, first, ""),
                                LLVMBuildSub(w->builder, divisor, rest, ""));
    fits = both(w, fits, compare(w, LLVMIntULT, first, last));
    if (!is_signed(source)) return fits;
    LLVMValueRef signs = LLVMBuildOr(w->builder, last, divisor, "");
    return both(w, fits, compare(w, LLVMIntSGE, signs, LLVMConstNull(LLVMTypeOf(signs))));
}

/* The row must end before the narrow type's range does. */
static LLVMValueRef check_extension(struct widener *w, LLVMValueRef source, unsigned row) {
    LLVMValueRef narrow = LLVMGetOperand(source, 0);
    LLVMTypeRef type = LLVMTypeOf(narrow);
    int64_t span = shape_of(&w->shapes, narrow).stride * (w->row_length - 1);
    bool has_sign = extends_sign(source);
    uint64_t lowest = has_sign ? 1ULL << (integer_bits(type) - 1) : 0;
    LLVMValueRef first = base_of(w, narrow, row);
    if (span < 0)
        return compare(w, has_sign ? LLVMIntSGE : LLVMIntUGE, first,
                       ir_integer(type, lowest - span));
    return compare(w, has_sign ? LLVMIntSLE : LLVMIntULE, first,
                   ir_integer(type, lowest - 1 - span));
}

/* Apart from bitwise ones, every guess is about a function that, as its operand rises, can only
 * fall below `base + stride * lane`, or only rise above it. So if the guess holds at both ends of a
 * row, it holds in between. */
static LLVMValueRef check_row(struct widener *w, LLVMValueRef source, unsigned row) {
    LLVMValueRef a = LLVMGetOperand(source, 0);
    LLVMValueRef b = LLVMGetOperand(source, LLVMGetNumOperands(source) > 1);
    bool first_rises = shape_of(&w->shapes, a).stride != 0;
    LLVMValueRef rising = first_rises ? a : b;
    LLVMOpcode opcode = opcode_of(source);
    if (opcode == LLVMAnd || opcode == LLVMOr || opcode == LLVMXor)
        return check_bitwise(w, source, rising, first_rises ? b : a, row);
    if (LLVMIsACastInst(source)) return check_extension(w, source, row);
    if (divides(opcode)) return check_division(w, source, row);
    LLVMValueRef last = apply(w, source, last_of(w, a, row), last_of(w, b, row));
    LLVMValueRef check = compare(w, LLVMIntEQ, last, last_of(w, source, row));
    return both(w, check,
                compare(w, is_signed(source) ? LLVMIntSLT : LLVMIntULT, base_of(w, rising, row),
                        last_of(w, rising, row)));
}

static LLVMValueRef operand_checks(struct widener *w, LLVMValueRef source, int first) {
    LLVMValueRef check = NULL;
    for (int i = first; i < LLVMGetNumOperands(source); i++)
        check = both(w, check, wide_of(w, LLVMGetOperand(source, i))->check);
    return check;
}

static void guess_select(struct widener *w, LLVMValueRef select, unsigned rows) {
    struct wide_value *wide = wide_of(w, select);
    int64_t stride = shape_of(&w->shapes, select).stride;
    LLVMValueRef condition = vector_of(w, LLVMGetOperand(select, 0));
    LLVMValueRef a = LLVMGetOperand(select, 1), b = LLVMGetOperand(select, 2);
    LLVMValueRef no = ir_integer(w->unit->i1, 0), all_take[] = {no, no};
    for (int side = 0; side < 2; side++) {
        if (shape_of(&w->shapes, side ? b : a).stride != stride) continue;
        LLVMValueRef strays = side ? condition : LLVMBuildNot(w->builder, condition, "");
        all_take[side] = no_lane_has(w, strays);
    }
    for (unsigned row = 0; row < rows; row++)
        wide->bases[row] =
            LLVMBuildSelect(w->builder, all_take[0], base_of(w, a, row), base_of(w, b, row), "");
    wide->check = both(w, operand_checks(w, select, 1),
                       LLVMBuildOr(w->builder, all_take[0], all_take[1], ""));
}

/* Of several rows, each takes its base from its first lane, active or not. */
static void guess_from_vector(struct widener *w, LLVMValueRef guess) {
    LLVMBuilderRef builder = w->builder;
    struct wide_value *wide = wide_of(w, guess);
    LLVMTypeRef type = LLVMTypeOf(guess);
    LLVMValueRef vector = LLVMBuildFreeze(builder, vector_of(w, LLVMGetOperand(guess, 0)), "");
    LLVMValueRef steps =
        vector_steps(type, w->width, w->row_length, shape_of(&w->shapes, guess).stride);
    LLVMValueRef bases = LLVMBuildSub(builder, vector, steps, "");
    for (unsigned row = 0; row < w->rows; row++) {
        LLVMValueRef lane = w->rows > 1 ? ir_integer(w->unit->i32, (uint64_t)row * w->row_length)
                                        : mask_first(w, w->mask);
        wide->bases[row] = LLVMBuildExtractElement(builder, bases, lane, "");
    }
    wide->check = no_lane_has(w, compare(w, LLVMIntNE, vector, vector_from_bases(w, guess)));
    define_vector(w, guess, vector);
}

static LLVMValueRef placeholder_base(struct widener *w, enum placeholder placeholder,
                                     unsigned row) {
    return ir_integer(w->unit->i32, placeholder == PLACEHOLDER_ROW ? row * w->row_length : 0);
}

/* The vector of any other guessed value is made again at each use. This one costs too much. */
static void define_division(struct widener *w, LLVMValueRef source) {
    struct likely_choice choice = choice_begin(w, guess_holds(w, source));
    choice_else(w, &choice, vector_from_bases(w, source));
    define_vector(w, source, choice_end(w, &choice, widen_division(w, source)));
}

void widen_linear(struct widener *w, LLVMValueRef source) {
    struct shape shape = shape_of(&w->shapes, source);
    struct wide_value *wide = wide_of(w, source);
    unsigned rows = shape.rows_differ ? w->rows : 1;
    enum placeholder placeholder = placeholder_of_call(source);
    if (placeholder == PLACEHOLDER_ROW || placeholder == PLACEHOLDER_LANE) {
        for (unsigned row = 0; row < rows; row++)
            wide->bases[row] = placeholder_base(w, placeholder, row);
        return;
    }
    if (placeholder == PLACEHOLDER_CERTAINLY) {
        wide->bases[0] =
            certainly(w, LLVMGetOperand(source, 0), !LLVMIsNull(LLVMGetOperand(source, 1)));
        return;
    }
    if (placeholder == PLACEHOLDER_GUESS) {
        guess_from_vector(w, source);
        return;
    }
    if (placeholder == PLACEHOLDER_ONLY_LANE) {
        wide->bases[0] = first_active(w, LLVMGetOperand(source, 0));
        return;
    }
    if (shape.checked_here && LLVMIsASelectInst(source)) {
        guess_select(w, source, rows);
        return;
    }
    wide->check = operand_checks(w, source, 0);
    bool all_uniform = shape_is_uniform(shape);
    for (int i = 0; i < LLVMGetNumOperands(source); i++)
        all_uniform &= is_uniform(&w->shapes, LLVMGetOperand(source, i));
    for (unsigned row = 0; row < rows; row++) {
        wide->bases[row] = all_uniform ? copy_for_row(w, source, 0) : base_for_row(w, source, row);
        if (shape.checked_here) wide->check = both(w, wide->check, check_row(w, source, row));
    }
    if (shape.guessed && divides(opcode_of(source)))
        define_division(w, source);
    else if (shape.guessed && LLVMIsACallInst(source))
        define_vector(w, source, widen_any(w, source));
}
