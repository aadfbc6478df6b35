/* Hands each matrix product to the back end, which sees all lanes' registers.
 *
 *     d = matrix.PRODUCT(0, a, b, c)    becomes    registers = {a, b, c};
 *                                                  matrix(0, &product, &registers);
 *                                                  d = registers.c */
#include "compiler/cpu/scalar/passes.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/operations.h"
#include "compiler/matrix/product.h"
#include "contract/cpu_abi.h"

static void describe_axis(uint16_t *places, const char *bits, unsigned extent,
                          unsigned first_element) {
    for (unsigned i = 0; i < extent; i++) {
        const struct matrix_place step = matrix_step(bits, i);
        places[i] = (uint16_t)((first_element + step.element) * CPU_MATRIX_LANES + step.lane);
    }
}

static LLVMValueRef describe(struct unit *unit, LLVMValueRef call) {
    const char *name = unit_format(unit, NEUTRAL_OWN_PREFIX "%s", ir_name(ir_callee(call)));
    LLVMValueRef variable = LLVMGetNamedGlobal(unit->module, name);
    if (variable) return variable;
    const struct matrix_product product = matrix_product_of(unit, call);
    const struct matrix_layout *c = &product.layouts[MATRIX_C];
    struct cpu_product described = {
        .rows = (uint16_t)matrix_extent(c, AXIS_ROW),
        .columns = (uint16_t)matrix_extent(c, AXIS_COLUMN),
        .blocks = (uint16_t)matrix_extent(c, AXIS_BLOCK),
        .depth = (uint16_t)matrix_extent(&product.layouts[MATRIX_A], AXIS_COLUMN),
        .of_doubles = ir_scalar_type(LLVMTypeOf(call)) == unit->f64,
    };
    struct cpu_matrix *matrices[] = {&described.a, &described.b, &described.c};
    for (unsigned i = 0, first = 0; i < MATRIX_OPERANDS; i++) {
        const struct matrix_layout *layout = &product.layouts[i];
        uint16_t *places[AXES] = {matrices[i]->rows, matrices[i]->columns, matrices[i]->blocks};
        for (enum matrix_axis axis = 0; axis < AXES; axis++)
            describe_axis(places[axis], layout->bits[axis], matrix_extent(layout, axis),
                          axis == AXIS_BLOCK ? first : 0);
        first += matrix_elements_per_lane(layout);
    }
    LLVMValueRef bytes =
        LLVMConstStringInContext2(unit->context, (const char *)&described, sizeof described, true);
    variable = LLVMAddGlobal(unit->module, LLVMTypeOf(bytes), name);
    LLVMSetInitializer(variable, bytes);
    LLVMSetGlobalConstant(variable, true);
    LLVMSetLinkage(variable, LLVMPrivateLinkage);
    LLVMSetAlignment(variable, _Alignof(struct cpu_product));
    return variable;
}

static unsigned bytes_of(const struct unit *unit, LLVMValueRef call, enum matrix_operand operand) {
    return format_bits_of(unit, matrix_operand_of(call, operand)) / 8;
}

static void hand_over(struct unit *unit, LLVMValueRef call, LLVMValueRef registers) {
    ir_position_before(unit, call);
    LLVMValueRef address = NULL;
    for (unsigned operand = 0, offset = 0; operand < MATRIX_OPERANDS; operand++) {
        address = ir_offset(unit, registers, offset);
        LLVMSetAlignment(LLVMBuildStore(unit->builder, matrix_operand_of(call, operand), address),
                         sizeof(float));
        offset += bytes_of(unit, call, operand);
    }
    operation_call(unit, OP_MATRIX,
                   (LLVMValueRef[]){LLVMGetOperand(call, 0), describe(unit, call), registers});
    LLVMValueRef result = LLVMBuildLoad2(unit->builder, LLVMTypeOf(call), address, "");
    LLVMSetAlignment(result, sizeof(float));
    ir_replace(call, result);
}

/* One buffer serves all of a function's products, since a lane's stack is small. */
static void hand_over_all(struct unit *unit, LLVMValueRef function) {
    struct values instructions = ir_instructions(unit, function), calls = {0};
    unsigned most = 0;
    VALUES_FOR_EACH (call, instructions) {
        if (!is_matrix_call(call)) continue;
        values_push(unit, &calls, call);
        const unsigned bytes = bytes_of(unit, call, MATRIX_A) + bytes_of(unit, call, MATRIX_B) +
                               bytes_of(unit, call, MATRIX_C);
        if (bytes > most) most = bytes;
    }
    if (calls.count == 0) return;
    ir_position_at_entry(unit, function);
    LLVMValueRef registers = LLVMBuildAlloca(unit->builder, LLVMArrayType2(unit->i8, most), "");
    LLVMSetAlignment(registers, sizeof(double));
    VALUES_FOR_EACH (call, calls) hand_over(unit, call, registers);
}

bool scalar_hand_over_matrices(struct unit *unit) {
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) hand_over_all(unit, function);
    return true;
}
