/* Puts matrix products on the tensor cores. Operands in AMD's layouts are moved to NVIDIA's and
 * back.
 *
 *     d = matrix(a, b, c)    becomes    x = relayout(a);  y = relayout(b);  z = relayout(c);
 *                                       d = relayout(mma.sync(x, y, z) for each 8 columns)
 *
 * Leaves the moves as calls, most of which ptx_relayouts then avoids. */
#include "base/text.h"
#include "compiler/matrix/product.h"
#include "compiler/ptx/passes.h"
#include "compiler/ptx/relayout.h"

#include <string.h>

enum { WORD_BITS = 32, COLUMNS_PER_STEP = 8, MAX_STEP_OPERANDS = 10 };

/* The words of A or B: first the bits of the line, then those of the depth.
 *
 * The depth may be walked in any order that A and B agree on, and in every dense form both have the
 * same layout. So the depth's bits are taken in the order that needs the least moving. */
static const char *word_layout(struct unit *unit, const char *line, const char *depth,
                               unsigned word_letters) {
    char *bits = unit_format(unit, "%s%s", line, depth);
    char *end = bits + strlen(line);
    if (strchr(depth, '0')) end = stpcpy(end, "01");
    for (const char *bit = depth; *bit; bit++)
        if (*bit >= 'a' + (int)word_letters) *end++ = *bit;
    if (strchr(depth, '4')) *end++ = '4';
    *end = '\0';
    for (char *bit = bits; *bit; bit++)
        if (!is_lane_bit(*bit)) *bit = (char)(*bit - word_letters);
    return bits;
}

static LLVMValueRef in_native_layout(struct unit *unit, const struct matrix_product *product,
                                     LLVMValueRef call, enum matrix_operand operand) {
    const struct matrix_layout *layout = &product->layouts[operand];
    const char *line = layout->bits[operand == MATRIX_A ? AXIS_ROW : AXIS_COLUMN];
    const char *from =
        word_layout(unit, line, layout->bits[operand == MATRIX_A ? AXIS_COLUMN : AXIS_ROW],
                    (unsigned)__builtin_ctz(WORD_BITS / product->formats[operand]->bits));
    const char *to =
        unit_format(unit, "%.*s", (int)strlen(from), strlen(line) > 3 ? "234a01bcd" : "23401abcd");
    return relayout_call(unit, (struct relayout){from, to}, matrix_operand_of(call, operand));
}

/* One instruction sums over `words` of B's words. */
struct tensor_step {
    const char *intrinsic;
    unsigned words;
};

static struct tensor_step choose_step(struct unit *unit, const struct matrix_product *product) {
    enum { WORDS_PER_ROW = 4 };
    const struct number_format *a = product->formats[MATRIX_A], *b = product->formats[MATRIX_B];
    const unsigned depth_per_word = WORDS_PER_ROW * WORD_BITS / a->bits;
    const bool is_turing = ptx_architecture(unit) < 80;
    const unsigned words =
        is_turing || matrix_extent(&product->layouts[MATRIX_A], AXIS_COLUMN) == depth_per_word ? 1
                                                                                               : 2;
    const char *formats = a == b ? a->name : unit_format(unit, "%s.%s", a->name, b->name);
    if (string_equals(formats, "f16")) formats = "f32.f32";
    return (struct tensor_step){
        unit_format(unit, "llvm.nvvm.mma.m16n8k%u.row.col.%s", words * depth_per_word, formats),
        words};
}

static LLVMValueRef element_of(struct unit *unit, LLVMValueRef vector, unsigned index) {
    return LLVMBuildExtractElement(unit->builder, vector, ir_integer(unit->i32, index), "");
}

/* Calls the intrinsic with the factors and then the sums, and updates the sums. */
static void call_step(struct unit *unit, const char *intrinsic, struct values factors,
                      LLVMValueRef *sums, unsigned sum_count) {
    LLVMValueRef function = LLVMGetIntrinsicDeclaration(
        unit->module, LLVMLookupIntrinsicID(intrinsic, strlen(intrinsic)), NULL, 0);
    LLVMValueRef arguments[MAX_STEP_OPERANDS];
    const unsigned count = (unsigned)factors.count + sum_count;
    for (unsigned i = 0; i < count; i++)
        arguments[i] = LLVMBuildBitCast(
            unit->builder, i < factors.count ? factors.items[i] : sums[i - factors.count],
            LLVMTypeOf(LLVMGetParam(function, i)), "");
    LLVMValueRef results = ir_call(unit, function, arguments, count);
    ir_add_attribute(results, IR_FUNCTION, "convergent", 0);
    for (unsigned i = 0; i < sum_count; i++)
        sums[i] = LLVMBuildExtractValue(unit->builder, results, i, "");
}

static LLVMValueRef multiply_doubles(struct unit *unit, LLVMValueRef call) {
    LLVMValueRef c = matrix_operand_of(call, MATRIX_C);
    LLVMValueRef factors[] = {matrix_operand_of(call, MATRIX_A), matrix_operand_of(call, MATRIX_B)};
    LLVMValueRef sums[] = {element_of(unit, c, 0), element_of(unit, c, 1)};
    call_step(unit, "llvm.nvvm.mma.m8n8k4.row.col.f64",
              (struct values){factors, COUNT_OF(factors), 0}, sums, COUNT_OF(sums));
    return ir_build_aggregate(unit, LLVMTypeOf(c), sums, COUNT_OF(sums));
}

static LLVMValueRef multiply(struct unit *unit, LLVMValueRef call) {
    enum { SUMS_PER_STEP = 4 };
    const struct matrix_product product = matrix_product_of(unit, call);
    if (product.formats[MATRIX_A]->bits > WORD_BITS) return multiply_doubles(unit, call);
    const struct matrix_layout *layout = &product.layouts[MATRIX_C];
    const unsigned halves = matrix_extent(layout, AXIS_COLUMN) / COLUMNS_PER_STEP;
    const char *given =
        unit_format(unit, "%s%s", layout->bits[AXIS_ROW], layout->bits[AXIS_COLUMN]);
    const char *native = halves == 1 ? "234ba01" : "234ba01c";
    LLVMValueRef a = in_native_layout(unit, &product, call, MATRIX_A);
    LLVMValueRef b = in_native_layout(unit, &product, call, MATRIX_B);
    LLVMValueRef c =
        relayout_call(unit, (struct relayout){given, native}, matrix_operand_of(call, MATRIX_C));
    LLVMValueRef sums[2 * SUMS_PER_STEP];
    for (unsigned i = 0; i < halves * SUMS_PER_STEP; i++) sums[i] = element_of(unit, c, i);

    const struct tensor_step step = choose_step(unit, &product);
    for (unsigned first = 0; first < LLVMGetVectorSize(LLVMTypeOf(a)) / 2; first += step.words) {
        for (size_t half = 0; half < halves; half++) {
            struct values factors = {0};
            for (unsigned i = 0; i < 2 * step.words; i++)
                values_push(unit, &factors, element_of(unit, a, 2 * first + i));
            for (unsigned i = 0; i < step.words; i++)
                values_push(unit, &factors, element_of(unit, b, (first + i) * halves + half));
            call_step(unit, step.intrinsic, factors, &sums[half * SUMS_PER_STEP], SUMS_PER_STEP);
        }
    }
    return relayout_call(unit, (struct relayout){native, given},
                         ir_build_aggregate(unit, LLVMTypeOf(c), sums, halves * SUMS_PER_STEP));
}

bool ptx_tensor_cores(struct unit *unit) {
    const struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (call, instructions) {
        if (!is_matrix_call(call)) continue;
        ir_position_before(unit, call);
        ir_replace(call, multiply(unit, call));
    }
    return true;
}
