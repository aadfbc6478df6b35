/* mma.sync, and the instructions that move its fragments. A later pass defines the products.
 *
 *     mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 d, a, b, c
 *         becomes    d = __anyhip_mma_sync_aligned_m16n8k8_row_col_f32_f16_f16_f32(a, b, c) */
#include "compiler/front/assembly/ptx.h"

#include <stdlib.h>
#include <string.h>

static LLVMTypeRef type_of_fragment(struct ptx_instruction *self, unsigned index) {
    const unsigned registers = self->operands[index].count ? self->operands[index].count : 1;
    return LLVMVectorType(self->types[0].bits == 64 ? self->unit->i64 : self->unit->i32, registers);
}

static void multiply(struct ptx_instruction *self) {
    struct unit *unit = self->unit;
    (void)ptx_take_rest(self);
    if (!ptx_has(self, 4, self->type_count)) return;
    char *name = unit_format(unit, "__anyhip_%s", self->name);
    for (char *dot = strchr(name, '.'); dot; dot = strchr(dot, '.')) *dot = '_';
    LLVMValueRef arguments[4] = {0};
    for (unsigned i = 1; i < 4; i++)
        arguments[i - 1] =
            assembly_read(self->reader, &self->operands[i], type_of_fragment(self, i));
    assembly_write(self->reader, self->operands,
                   helper_call(unit, type_of_fragment(self, 0), name, arguments), false);
}

static LLVMValueRef transposed(struct unit *unit, LLVMValueRef fragment) {
    return HELPER_CALL(unit, unit->i32, "__anyhip_movmatrix", fragment);
}

static void load_or_store(struct ptx_instruction *self, bool stores) {
    struct unit *unit = self->unit;
    const char *number = ptx_take(self, "x1 x2 x4");
    const bool transposes = ptx_take(self, "trans");
    const struct assembly_operand *fragments = &self->operands[stores];
    const unsigned count = fragments->count ? fragments->count : 1;
    if (!number || strtoul(number + 1, NULL, 10) != count) assembly_fail(self->reader);
    if (!ptx_has(self, 2, 1)) return;
    LLVMValueRef row = ptx_pointer(self, !stores, ptx_take_shared(self));
    for (unsigned i = 0; i < count; i++) {
        const struct assembly_operand *fragment =
            fragments->count ? &fragments->parts[i] : fragments;
        LLVMValueRef index = ir_integer(unit->i32, i);
        LLVMValueRef value = stores ? assembly_read(self->reader, fragment, unit->i32)
                                    : HELPER_CALL(unit, unit->i32, "__anyhip_ldmatrix", row, index);
        if (transposes) value = transposed(unit, value);
        if (stores)
            HELPER_CALL(unit, unit->void_type, "__anyhip_stmatrix", row, index, value);
        else
            assembly_write(self->reader, fragment, value, false);
    }
}

bool ptx_multiply_matrices(struct ptx_instruction *self) {
    if (!assembly_is_among(self->opcode, "mma ldmatrix stmatrix movmatrix")) return false;
    while (ptx_take(self, "sync aligned m8n8")) continue;
    if (string_equals(self->opcode, "mma"))
        multiply(self);
    else if (!string_equals(self->opcode, "movmatrix"))
        load_or_store(self, *self->opcode == 's');
    else if (ptx_take(self, "trans") && ptx_has(self, 2, 1))
        assembly_write(self->reader, self->operands,
                       transposed(self->unit,
                                  assembly_read(self->reader, &self->operands[1], self->unit->i32)),
                       false);
    else
        assembly_fail(self->reader);
    return true;
}
