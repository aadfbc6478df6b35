/* The shape of an instruction's result, from the shapes of its operands. With t of stride 1:
 *
 *     4 * t + n      linear, stride 4
 *     (t + n) % m    a guess: stride 1, unless the row wraps
 *     t * t          varying, as is every instruction or call that has no rule here
 *
 * For every linear result, the base is the same instruction applied to the operands' bases.
 * widen/linear.c relies on that, and has the check for each guess. */
#include "compiler/cpu/common/gang_hooks.h"
#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/shapes.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"

/* Keeps `stride * lane` far from overflow. No useful stride is near it. */
#define MAX_STRIDE (1LL << 40)

/* A constant modulus must hold this many rows for a row to be likely not to wrap. Fewer, and the
 * check is often paid for nothing; more, and short rows of a matrix are gathered. */
enum { LIKELY_ROWS = 2 };

/* What a rule says of the result's stride. */
struct stride_verdict {
    enum { VARIES, HOLDS, LIKELY } certainty;
    int64_t stride;
};

static const struct stride_verdict varies = {VARIES, 0};
static struct stride_verdict holds(int64_t stride) {
    return (struct stride_verdict){HOLDS, stride};
}
static struct stride_verdict likely(int64_t stride) {
    return (struct stride_verdict){LIKELY, stride};
}

/* An instruction of one or two operands, with the one that has a stride first where it may be. */
struct operand_shapes {
    const struct shapes *shapes;
    struct shape a, b;
    bool b_is_constant;
    int64_t constant;
    unsigned bits;        /* of the first */
    bool aligned;         /* the first */
    unsigned offset_bits; /* of the first */
};

static int64_t span_of(const struct shapes *shapes, struct shape shape) {
    return shape.stride * (shapes->layout.row_length - 1);
}

bool shape_is_aligned(const struct shapes *shapes, struct shape shape, unsigned *offset_bits) {
    int64_t span = span_of(shapes, shape);
    *offset_bits = span ? 64 - __builtin_clzll(span) : 0;
    return span >= 0 && *offset_bits <= shape.zeros;
}

static struct operand_shapes operands_of(const struct shapes *shapes, LLVMValueRef a,
                                         LLVMValueRef b) {
    struct operand_shapes operands = {shapes, shape_of(shapes, a), shape_of(shapes, b),
                                      .bits = integer_bits(LLVMTypeOf(a))};
    operands.b_is_constant = constant_of(b, &operands.constant);
    operands.aligned = shape_is_aligned(shapes, operands.a, &operands.offset_bits) &&
                       operands.offset_bits < operands.bits;
    return operands;
}

/* The first operand rises along a row by less than its type's range, and the second has no
 * stride. */
static bool rises_against_constant(const struct operand_shapes *of) {
    return of->a.stride > 0 && of->b.stride == 0 && of->offset_bits < of->bits;
}

bool shapes_bound_comparison(const struct shapes *shapes, LLVMValueRef comparison) {
    LLVMValueRef a = LLVMGetOperand(comparison, 0), b = LLVMGetOperand(comparison, 1);
    if (shape_of(shapes, a).stride == 0) {
        a = b;
        b = LLVMGetOperand(comparison, 0);
    }
    struct operand_shapes of = operands_of(shapes, a, b);
    return of.a.kind == SHAPE_LINEAR && of.b.kind == SHAPE_LINEAR && rises_against_constant(&of) &&
           LLVMTypeOf(a) != shapes->unit->ptr;
}

static struct stride_verdict scaled(const struct operand_shapes *of, int64_t factor) {
    int64_t stride;
    bool overflows = __builtin_mul_overflow(of->a.stride, factor, &stride);
    return of->b_is_constant && !overflows ? holds(stride) : varies;
}

static struct stride_verdict shifted_right(const struct operand_shapes *of) {
    if (!rises_against_constant(of)) return varies;
    if (!of->b_is_constant) return likely(0);
    if (of->constant < 0 || of->constant >= of->bits) return varies;
    if (of->constant >= of->offset_bits) return of->aligned ? holds(0) : likely(0);
    if (of->constant > __builtin_ctzll(of->a.stride)) return varies;
    int64_t stride = of->a.stride >> of->constant;
    return of->aligned ? holds(stride) : likely(stride);
}

static struct stride_verdict divided(const struct operand_shapes *of, bool remainder,
                                     bool is_unsigned) {
    if (!rises_against_constant(of)) return varies;
    int64_t stride = remainder ? of->a.stride : 0;
    if (is_unsigned && of->aligned && of->b.zeros >= of->offset_bits) return holds(stride);
    if (of->b_is_constant && of->constant < LIKELY_ROWS * span_of(of->shapes, of->a)) return varies;
    return likely(stride);
}

static struct stride_verdict bitwise(const struct operand_shapes *of, LLVMOpcode opcode) {
    if (opcode == LLVMXor && of->b_is_constant && of->constant == -1) return holds(-of->a.stride);
    if (!rises_against_constant(of)) return varies;
    if (of->aligned && of->b.zeros >= of->offset_bits)
        return holds(opcode == LLVMAnd ? 0 : of->a.stride);
    if (!of->b_is_constant) return likely(of->a.stride);
    uint64_t offsets = (1ULL << of->offset_bits) - (1ULL << __builtin_ctzll(of->a.stride));
    uint64_t touched = (uint64_t)of->constant & offsets;
    if (touched != (opcode == LLVMAnd ? offsets : 0)) return varies;
    return of->aligned ? holds(of->a.stride) : likely(of->a.stride);
}

/* An aligned row lies wholly on one side of a boundary that is as aligned. */
static struct stride_verdict compared(const struct operand_shapes *of, LLVMIntPredicate predicate) {
    if (!rises_against_constant(of) || !of->aligned) return varies;
    switch (predicate) {
    case LLVMIntULT:
    case LLVMIntSLT:
    case LLVMIntUGE:
    case LLVMIntSGE: return of->b.zeros >= of->offset_bits ? holds(0) : varies;
    case LLVMIntEQ:
    case LLVMIntNE: return varies;
    default:
        return of->b_is_constant && (~(uint64_t)of->constant & ((1ULL << of->offset_bits) - 1)) == 0
                   ? holds(0)
                   : varies;
    }
}

static LLVMIntPredicate mirrored(LLVMIntPredicate predicate) {
    static const LLVMIntPredicate mirrors[] = {LLVMIntEQ,  LLVMIntNE,  LLVMIntULT, LLVMIntULE,
                                               LLVMIntUGT, LLVMIntUGE, LLVMIntSLT, LLVMIntSLE,
                                               LLVMIntSGT, LLVMIntSGE};
    return mirrors[predicate - LLVMIntEQ];
}

static struct stride_verdict extended(const struct operand_shapes *of) {
    if (of->aligned) return holds(of->a.stride);
    int64_t span = span_of(of->shapes, of->a);
    bool wraps_at_most_once = of->bits > 48 || (span < 0 ? -span : span) < 1LL << (of->bits - 1);
    return wraps_at_most_once ? likely(of->a.stride) : varies;
}

static bool is_minimum_or_maximum(LLVMValueRef call) {
    return ir_calls_intrinsic(call, "llvm.smin") || ir_calls_intrinsic(call, "llvm.smax") ||
           ir_calls_intrinsic(call, "llvm.umin") || ir_calls_intrinsic(call, "llvm.umax");
}

/* Whether a signed integer is a sum of uniform values and thread indices that cannot overflow. A
 * value that is in `seen`, or has no shape yet, gets the benefit of the doubt. */
static bool is_true_sum(const struct shapes *shapes, LLVMValueRef value, struct map *seen) {
    if (map_get(seen, value) || is_uniform(shapes, value) ||
        operation_of_call(value) == OP_THREAD_ID)
        return true;
    map_put(seen, value, value);
    const LLVMOpcode opcode = opcode_of(value);
    const bool adds =
        opcode == LLVMAdd || opcode == LLVMSub ? LLVMGetNSW(value) : is_addition(value);
    if (!adds && opcode != LLVMPHI) return false;
    for (int i = 0; i < LLVMGetNumOperands(value); i++) {
        LLVMValueRef term = LLVMGetOperand(value, (unsigned)i);
        if (shape_of(shapes, term).kind != SHAPE_UNKNOWN && !is_true_sum(shapes, term, seen))
            return false;
    }
    return true;
}

static bool compares_equal_slopes(const struct operand_shapes *of, LLVMValueRef comparison) {
    const LLVMIntPredicate predicate = LLVMGetICmpPredicate(comparison);
    if (!of->shapes->active_only || of->a.stride != of->b.stride || predicate < LLVMIntSGT)
        return false;
    struct map seen = {0};
    const bool holds_in_all = is_true_sum(of->shapes, LLVMGetOperand(comparison, 0), &seen) &&
                              is_true_sum(of->shapes, LLVMGetOperand(comparison, 1), &seen);
    map_free(&seen);
    return holds_in_all;
}

/* For an instruction whose operands are all linear, at least one with a stride. */
static struct stride_verdict with_strides(const struct shapes *shapes, LLVMValueRef instruction) {
    LLVMOpcode opcode = is_addition(instruction) ? LLVMAdd : opcode_of(instruction);
    if (opcode == LLVMCall && !is_minimum_or_maximum(instruction)) return varies;
    LLVMValueRef a = LLVMGetOperand(instruction, 0);
    LLVMValueRef b = LLVMGetOperand(instruction, LLVMGetNumOperands(instruction) > 1);
    struct operand_shapes of = operands_of(shapes, a, b);
    bool swapped = of.a.stride == 0;
    struct operand_shapes either = swapped ? operands_of(shapes, b, a) : of;
    switch (opcode) {
    case LLVMGetElementPtr: /* a 32-bit offset is one into local memory, and never wraps */
    case LLVMAdd: return holds(of.a.stride + of.b.stride);
    case LLVMSub: return holds(of.a.stride - of.b.stride);
    case LLVMMul: return scaled(&either, either.constant);
    case LLVMShl: return (uint64_t)of.constant < 40 ? scaled(&of, 1LL << of.constant) : varies;
    case LLVMLShr:
    case LLVMAShr: return shifted_right(&of);
    case LLVMUDiv:
    case LLVMSDiv: return divided(&of, false, opcode == LLVMUDiv);
    case LLVMURem:
    case LLVMSRem: return divided(&of, true, opcode == LLVMURem);
    case LLVMAnd:
    case LLVMOr:
    case LLVMXor: return bitwise(&either, opcode);
    case LLVMICmp: {
        if (compares_equal_slopes(&of, instruction)) return holds(0);
        LLVMIntPredicate predicate = LLVMGetICmpPredicate(instruction);
        return compared(&either, swapped ? mirrored(predicate) : predicate);
    }
    case LLVMCall: return rises_against_constant(&either) ? likely(either.a.stride) : varies;
    case LLVMSExt:
    case LLVMZExt: return extended(&of);
    case LLVMIntToPtr: return of.bits == 64 ? holds(of.a.stride) : varies;
    case LLVMTrunc:
    case LLVMPtrToInt:
    case LLVMFreeze: return holds(of.a.stride);
    default: return varies;
    }
}

static unsigned lesser(unsigned a, unsigned b) { return a < b ? a : b; }

static unsigned known_zeros(const struct shapes *shapes, LLVMValueRef instruction) {
    unsigned count = LLVMGetNumOperands(instruction);
    LLVMValueRef last = LLVMGetOperand(instruction, count - 1);
    unsigned a = shape_of(shapes, LLVMGetOperand(instruction, count > 2)).zeros;
    unsigned b = shape_of(shapes, last).zeros;
    int64_t shift = -1;
    constant_of(last, &shift);
    switch (opcode_of(instruction)) {
    case LLVMAdd:
    case LLVMSub:
    case LLVMOr:
    case LLVMXor:
    case LLVMURem:
    case LLVMSelect: return lesser(a, b);
    case LLVMAnd: return a > b ? a : b;
    case LLVMMul: return lesser(a + b, 64);
    case LLVMShl: return shift >= 0 && shift < 64 ? lesser(a + (unsigned)shift, 64) : a;
    case LLVMLShr:
    case LLVMAShr: return shift >= 0 && shift < a && a < 64 ? a - (unsigned)shift : 0;
    case LLVMTrunc:
    case LLVMSExt:
    case LLVMZExt:
    case LLVMFreeze: return a;
    default: return 0;
    }
}

/* An index hardly ever overflows, and a failed guess about bits tends to shuffle all lanes. */
static bool makes_steps(LLVMValueRef instruction) {
    LLVMOpcode opcode = opcode_of(instruction);
    return !LLVMIsACastInst(instruction) && opcode != LLVMAnd && opcode != LLVMOr &&
           opcode != LLVMXor;
}

/* Completes `inputs`, which says how the operands' bases differ, to the result's shape. */
static struct shape conclude(const struct shapes *shapes, LLVMValueRef instruction,
                             struct shape inputs, struct stride_verdict verdict) {
    const struct shape varying = {.kind = SHAPE_VARYING};
    LLVMTypeRef type = LLVMTypeOf(instruction);
    unsigned bits = integer_bits(type);
    if (verdict.certainty == VARIES || verdict.stride >= MAX_STRIDE ||
        verdict.stride <= -MAX_STRIDE)
        return varying;
    inputs.stride = verdict.stride;
    inputs.checked_here = verdict.certainty == LIKELY;
    inputs.guessed |= inputs.checked_here;
    inputs.has_steps |= inputs.checked_here && makes_steps(instruction);
    /* A guess pays only on its way to an address. */
    if ((inputs.guessed || inputs.stride) && (bits < 8 || bits > 64)) return varying;
    if (inputs.rows_differ && !is_scalar_type(type)) return varying;
    if (inputs.stride && bits < 64)
        inputs.stride = (int64_t)((uint64_t)inputs.stride << (64 - bits)) >> (64 - bits);
    inputs.zeros = bits ? known_zeros(shapes, instruction) : 0;
    return inputs;
}

/* The shapes of all operands together: with a stride if any has one. */
static struct shape inputs_of(const struct shapes *shapes, LLVMValueRef instruction, int first) {
    struct shape inputs = {.kind = SHAPE_LINEAR};
    for (int i = first; i < LLVMGetNumOperands(instruction); i++) {
        struct shape operand = shape_of(shapes, LLVMGetOperand(instruction, i));
        if (operand.kind != SHAPE_LINEAR) return (struct shape){.kind = SHAPE_VARYING};
        inputs.rows_differ |= operand.rows_differ;
        inputs.guessed |= operand.guessed;
        inputs.has_steps |= operand.has_steps;
        inputs.stride |= operand.stride;
    }
    return inputs;
}

/* With a condition that varies, the guess is that a whole gang takes the side that has a stride. */
static struct shape select_shape(const struct shapes *shapes, LLVMValueRef select) {
    struct shape inputs = inputs_of(shapes, select, 1);
    struct shape condition = shape_of(shapes, LLVMGetOperand(select, 0));
    if (inputs.kind != SHAPE_LINEAR) return inputs;
    int64_t a = shape_of(shapes, LLVMGetOperand(select, 1)).stride;
    int64_t b = shape_of(shapes, LLVMGetOperand(select, 2)).stride;
    if (a == b && shape_is_exact(condition)) {
        inputs.rows_differ |= condition.rows_differ;
        return conclude(shapes, select, inputs, holds(a));
    }
    bool promising = inputs.stride && (a == b || !a || !b);
    return conclude(shapes, select, inputs, promising ? likely(a ? a : b) : varies);
}

static struct shape thread_id_shape(const struct shapes *shapes, unsigned dimension) {
    const struct gang_layout *layout = &shapes->layout;
    if (layout->pitch % layout->row_length != 0) return (struct shape){.kind = SHAPE_VARYING};
    bool fastest = dimension == layout_fastest_dimension(shapes->unit);
    return (struct shape){SHAPE_LINEAR, .rows_differ = layout_rows(layout) > 1,
                          .zeros = fastest ? __builtin_ctz(layout->row_length) : 0,
                          .stride = fastest};
}

/* Lanes that read the same lane get the same value. */
static struct shape shuffle_shape(struct shape source) {
    if (!shape_is_exact(source) || source.stride != 0) return (struct shape){.kind = SHAPE_VARYING};
    return (struct shape){SHAPE_LINEAR, .rows_differ = source.rows_differ};
}

static struct shape operation_shape(const struct shapes *shapes, LLVMValueRef call) {
    const struct shape uniform = {.kind = SHAPE_LINEAR}, varying = {.kind = SHAPE_VARYING};
    switch (operation_of_call(call)) {
    case OP_THREAD_ID: return thread_id_shape(shapes, operation_dimension(call));
    case OP_LANE_ID:
        return (struct shape){SHAPE_LINEAR, .rows_differ = layout_rows(&shapes->layout) > 1,
                              .zeros = __builtin_ctz(shapes->layout.row_length), .stride = 1};
    case OP_SHUFFLE: return shuffle_shape(shape_of(shapes, LLVMGetOperand(call, 2)));
    case OP_BALLOT: return is_uniform(shapes, LLVMGetOperand(call, 0)) ? uniform : varying;
    default: return operation_traits_of(call).shape == OP_SHAPE_VARYING ? varying : uniform;
    }
}

static struct shape placeholder_shape(const struct shapes *shapes, enum placeholder placeholder) {
    switch (placeholder) {
    case PLACEHOLDER_LANE: return (struct shape){SHAPE_LINEAR, .zeros = 64, .stride = 1};
    case PLACEHOLDER_ROW:
        return (struct shape){SHAPE_LINEAR, .rows_differ = true,
                              .zeros = __builtin_ctz(shapes->layout.row_length)};
    case PLACEHOLDER_GANG:
    case PLACEHOLDER_BLOCKS_LEFT:
    case PLACEHOLDER_PRIVATE:
    case PLACEHOLDER_THREAD:
    case PLACEHOLDER_YIELD:
    case PLACEHOLDER_POLL:
    case PLACEHOLDER_ONLY_LANE:
    case PLACEHOLDER_CERTAINLY: return (struct shape){.kind = SHAPE_LINEAR};
    default: return (struct shape){.kind = SHAPE_VARYING};
    }
}

static struct shape load_shape(const struct shapes *shapes, LLVMValueRef load) {
    unsigned pointer = is_gang_access(load) ? GANG_POINTER : 0;
    if (pointer && !gang_access_reads(load)) return (struct shape){.kind = SHAPE_VARYING};
    struct shape address = shape_of(shapes, LLVMGetOperand(load, pointer));
    bool same_in_row = shape_is_exact(address) && address.stride == 0;
    return conclude(shapes, load, address, same_in_row ? holds(0) : varies);
}

struct shape shape_derive(const struct shapes *shapes, LLVMValueRef instruction) {
    if (LLVMIsALoadInst(instruction) || is_gang_access(instruction))
        return load_shape(shapes, instruction);
    if (LLVMIsASelectInst(instruction)) return select_shape(shapes, instruction);
    if (LLVMIsAFenceInst(instruction) || is_gang_hook(instruction))
        return (struct shape){.kind = SHAPE_LINEAR};
    if (operation_of_call(instruction) != OP_NONE) return operation_shape(shapes, instruction);
    if (placeholder_of_call(instruction) == PLACEHOLDER_GUESS)
        return (struct shape){SHAPE_LINEAR,
                              .rows_differ = layout_rows(&shapes->layout) > 1,
                              .guessed = true,
                              .has_steps = true,
                              .checked_here = true,
                              .stride = LLVMConstIntGetSExtValue(LLVMGetOperand(instruction, 1))};
    if (placeholder_of_call(instruction) != PLACEHOLDER_NONE)
        return placeholder_shape(shapes, placeholder_of_call(instruction));
    if (!ir_only_computes(instruction) && !is_pure_intrinsic(instruction))
        return (struct shape){.kind = SHAPE_VARYING};
    struct shape inputs = inputs_of(shapes, instruction, 0);
    if (inputs.kind != SHAPE_LINEAR) return inputs;
    return conclude(shapes, instruction, inputs,
                    inputs.stride ? with_strides(shapes, instruction) : holds(0));
}
