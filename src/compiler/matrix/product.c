#include "compiler/matrix/product.h"

#include "base/text.h"
#include "compiler/ir/operations.h"

#include <string.h>

unsigned matrix_extent(const struct matrix_layout *layout, enum matrix_axis axis) {
    return 1U << strlen(layout->bits[axis]);
}

unsigned matrix_elements_per_lane(const struct matrix_layout *layout) {
    const unsigned last[AXES] = {~0U, ~0U, ~0U};
    return matrix_locate(layout, last).element + 1;
}

struct matrix_place matrix_step(const char *bits, unsigned index) {
    struct matrix_place place = {0, 0};
    for (; *bits; bits++, index >>= 1) {
        if (is_lane_bit(*bits))
            place.lane |= (index & 1) << (*bits - '0');
        else
            place.element |= (index & 1) << (*bits - 'a');
    }
    return place;
}

struct matrix_place matrix_locate(const struct matrix_layout *layout, const unsigned index[AXES]) {
    struct matrix_place place = {0, 0};
    for (enum matrix_axis axis = 0; axis < AXES; axis++) {
        const struct matrix_place step = matrix_step(layout->bits[axis], index[axis]);
        place.lane |= step.lane;
        place.element |= step.element;
    }
    return place;
}

unsigned matrix_index_at(const char *bits, struct matrix_place place) {
    unsigned index = 0;
    for (unsigned i = 0; bits[i]; i++) {
        const unsigned shifted =
            is_lane_bit(bits[i]) ? place.lane >> (bits[i] - '0') : place.element >> (bits[i] - 'a');
        index |= (shifted & 1) << i;
    }
    return index;
}

LLVMValueRef matrix_move_lane_bits(struct unit *unit, LLVMValueRef lane, const char *from,
                                   const char *to) {
    LLVMBuilderRef builder = unit->builder;
    LLVMValueRef moved = LLVMConstNull(unit->i32);
    for (; *from; from++, to++) {
        if (!is_lane_bit(*from) || !is_lane_bit(*to)) continue;
        LLVMValueRef bit = LLVMBuildLShr(builder, lane, ir_integer(unit->i32, *from - '0'), "");
        bit = LLVMBuildAnd(builder, bit, ir_integer(unit->i32, 1), "");
        bit = LLVMBuildShl(builder, bit, ir_integer(unit->i32, *to - '0'), "");
        moved = LLVMBuildOr(builder, moved, bit, "");
    }
    return moved;
}

/* The product is in the name, where no optimiser can merge two of them. */
static const char *symbol_of(struct unit *unit, const struct matrix_product *product) {
    const char *name =
        unit_format(unit, "%s.%s.%s", operation_symbol(OP_MATRIX), product->formats[MATRIX_A]->name,
                    product->formats[MATRIX_B]->name);
    for (enum matrix_operand operand = 0; operand < MATRIX_OPERANDS; operand++) {
        const struct matrix_layout *layout = &product->layouts[operand];
        name = unit_format(unit, "%s.%s_%s_%s", name, layout->bits[AXIS_ROW],
                           layout->bits[AXIS_COLUMN], layout->bits[AXIS_BLOCK]);
    }
    return name;
}

/* The arguments are the mask and the three operands. */
static LLVMValueRef call_named(struct unit *unit, const char *name, LLVMTypeRef result,
                               LLVMValueRef *arguments) {
    LLVMTypeRef types[1 + MATRIX_OPERANDS];
    for (size_t i = 0; i < COUNT_OF(types); i++) types[i] = LLVMTypeOf(arguments[i]);
    LLVMValueRef function =
        ir_declare(unit, name, LLVMFunctionType(result, types, COUNT_OF(types), false));
    if (result != unit->void_type) ir_mark_pure(function);
    ir_add_attribute(function, IR_FUNCTION, "convergent", 0);
    return ir_call(unit, function, arguments, COUNT_OF(types));
}

LLVMValueRef matrix_call(struct unit *unit, const struct matrix_product *product,
                         const LLVMValueRef operands[MATRIX_OPERANDS]) {
    LLVMValueRef arguments[] = {LLVMConstNull(unit->i64), operands[MATRIX_A], operands[MATRIX_B],
                                operands[MATRIX_C]};
    return call_named(unit, symbol_of(unit, product), LLVMTypeOf(operands[MATRIX_C]), arguments);
}

void matrix_call_in_place(struct unit *unit, LLVMValueRef call, LLVMValueRef address) {
    LLVMValueRef arguments[] = {LLVMGetOperand(call, 0), matrix_operand_of(call, MATRIX_A),
                                matrix_operand_of(call, MATRIX_B), address};
    call_named(unit, unit_format(unit, "%s.in_place", ir_name(ir_callee(call))), unit->void_type,
               arguments);
}

bool is_matrix_call(LLVMValueRef value) { return operation_of_call(value) == OP_MATRIX; }

struct matrix_product matrix_product_of(struct unit *unit, LLVMValueRef call) {
    struct matrix_product product = {0};
    char *rest = arena_string(unit->arena, strchr(ir_name(ir_callee(call)), '.') + 1);
    product.formats[MATRIX_A] = format_named(strsep(&rest, "."));
    product.formats[MATRIX_B] = format_named(strsep(&rest, "."));
    for (enum matrix_operand operand = 0; operand < MATRIX_OPERANDS; operand++)
        for (enum matrix_axis axis = 0; axis < AXES; axis++) {
            const char *bits = strsep(&rest, "._");
            memcpy(product.layouts[operand].bits[axis], bits, strnlen(bits, MATRIX_MAX_BITS));
        }
    return product;
}

LLVMValueRef matrix_read_lane(struct unit *unit, LLVMValueRef value, LLVMValueRef lane) {
    LLVMBuilderRef builder = unit->builder;
    LLVMValueRef words = format_view(unit, value, unit->i32);
    for (unsigned i = 0; i < LLVMGetVectorSize(LLVMTypeOf(words)); i++) {
        LLVMValueRef at = ir_integer(unit->i32, i);
        LLVMValueRef arguments[] = {LLVMConstNull(unit->i64),
                                    LLVMBuildExtractElement(builder, words, at, ""), lane};
        words = LLVMBuildInsertElement(builder, words, operation_call(unit, OP_SHUFFLE, arguments),
                                       at, "");
    }
    return LLVMBuildBitCast(builder, words, LLVMTypeOf(value), "");
}

/* The row of A, or the column of B, that one of a lane's elements of C needs. */
static LLVMValueRef *fetch_line(struct unit *unit, const struct matrix_product *product,
                                const LLVMValueRef operands[MATRIX_OPERANDS],
                                enum matrix_operand operand, unsigned index[AXES]) {
    const enum matrix_axis line = operand == MATRIX_A ? AXIS_ROW : AXIS_COLUMN;
    const enum matrix_axis depth = operand == MATRIX_A ? AXIS_COLUMN : AXIS_ROW;
    const struct matrix_layout *layout = &product->layouts[operand],
                               *c = &product->layouts[MATRIX_C];
    LLVMValueRef first_lane = matrix_move_lane_bits(
        unit, operation_call(unit, OP_LANE_ID, NULL),
        unit_format(unit, "%s%s", c->bits[line], c->bits[AXIS_BLOCK]),
        unit_format(unit, "%s%s", layout->bits[line], layout->bits[AXIS_BLOCK]));
    LLVMValueRef *values = unit_alloc(unit, matrix_extent(layout, depth), sizeof(LLVMValueRef));
    for (index[depth] = 0; index[depth] < matrix_extent(layout, depth); index[depth]++) {
        const struct matrix_place place = matrix_locate(layout, index);
        values[index[depth]] = matrix_read_lane(
            unit,
            LLVMBuildExtractElement(unit->builder, operands[operand],
                                    ir_integer(unit->i32, place.element), ""),
            LLVMBuildOr(unit->builder, first_lane, ir_integer(unit->i32, place.lane), ""));
    }
    return values;
}

LLVMValueRef matrix_by_shuffles(struct unit *unit, const struct matrix_product *product,
                                const LLVMValueRef operands[MATRIX_OPERANDS]) {
    enum { MAX_LINES = 32 };
    const struct matrix_layout *c = &product->layouts[MATRIX_C];
    LLVMValueRef *lines[MATRIX_C][MAX_LINES] = {0}, result = operands[MATRIX_C];
    LLVMTypeRef type = ir_scalar_type(LLVMTypeOf(result));
    for (unsigned element = 0; element < matrix_elements_per_lane(c); element++) {
        const struct matrix_place place = {0, element};
        const unsigned row = matrix_index_at(c->bits[AXIS_ROW], place);
        const unsigned column = matrix_index_at(c->bits[AXIS_COLUMN], place);
        LLVMValueRef **a = &lines[MATRIX_A][row], **b = &lines[MATRIX_B][column];
        if (!*a) *a = fetch_line(unit, product, operands, MATRIX_A, (unsigned[AXES]){row, 0, 0});
        if (!*b) *b = fetch_line(unit, product, operands, MATRIX_B, (unsigned[AXES]){0, column, 0});
        LLVMValueRef at = ir_integer(unit->i32, element);
        LLVMValueRef sum = LLVMBuildExtractElement(unit->builder, result, at, "");
        for (unsigned k = 0; k < matrix_extent(&product->layouts[MATRIX_A], AXIS_COLUMN); k++)
            sum = ir_call_intrinsic(unit, "llvm.fma", &type, 1,
                                    (LLVMValueRef[]){(*a)[k], (*b)[k], sum}, 3);
        result = LLVMBuildInsertElement(unit->builder, result, sum, at, "");
    }
    return result;
}
