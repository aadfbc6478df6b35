/* AMD's matrix instructions become their builtins, which a later pass defines.
 *
 *     v_mfma_f32_16x16x4f32 d, a, b, c    becomes    d = __amdgcn_mfma_f32_16x16x4f32(a, b, c, 0,
 * 0, 0) */
#include "compiler/front/assembly/gcn.h"

#include <string.h>

/* The operand's registers, or those of `like` for a literal, of which each gets a copy. */
static LLVMValueRef read_registers(struct gcn_instruction *self, unsigned index, unsigned like) {
    struct unit *unit = self->unit;
    const struct assembly_operand *operand = &self->operands[index];
    const unsigned words = assembly_words_in(self->reader, &self->operands[like]);
    LLVMTypeRef type = words == 1 ? unit->i32 : LLVMVectorType(unit->i32, words);
    if (!operand->is_literal) return assembly_read(self->reader, operand, type);
    LLVMTypeRef element = strstr(self->name, "_f64_") ? unit->f64 : unit->i32;
    LLVMValueRef number = assembly_read(self->reader, operand, element);
    const unsigned count = 32 * words / bits_in(unit, element);
    if (count > 1 && LLVMIsAConstant(number))
        return bits_as(unit, ir_splat(LLVMVectorType(element, count), number), type);
    if (count != 1) assembly_fail(self->reader);
    return bits_as(unit, number, type);
}

static void add_wmma_arguments(struct gcn_instruction *self, const LLVMValueRef *matrices,
                               struct values *arguments) {
    struct unit *unit = self->unit;
    const bool has_integers = strstr(self->name, "_iu") != NULL;
    for (unsigned i = 0; i < 3; i++) {
        if (has_integers && i < 2)
            values_push(unit, arguments,
                        ir_integer(unit->i1, gcn_take_constant(self, "neg_lo", 0) >> i & 1));
        values_push(unit, arguments, matrices[i]);
    }
    if (has_integers)
        values_push(unit, arguments, ir_integer(unit->i1, gcn_take(self, "clamp") != NULL));
    else if (!string_starts_with(self->name, "v_wmma_f32"))
        values_push(unit, arguments,
                    ir_integer(unit->i1, gcn_take_constant(self, "op_sel", 0) >> 2 & 1));
}

static void add_mfma_arguments(struct gcn_instruction *self, const LLVMValueRef *matrices,
                               struct values *arguments) {
    static const char *const modifiers[] = {"cbsz", "abid", "blgp"};
    for (unsigned i = 0; i < 3; i++) values_push(self->unit, arguments, matrices[i]);
    for (unsigned i = 0; i < 3; i++)
        values_push(self->unit, arguments,
                    ir_integer(self->unit->i32, gcn_take_constant(self, modifiers[i], 0)));
}

bool gcn_multiply_matrices(struct gcn_instruction *self) {
    struct unit *unit = self->unit;
    const bool is_wmma = string_starts_with(self->name, "v_wmma_");
    if (!is_wmma && !string_starts_with(self->name, "v_mfma_")) return false;
    if (!gcn_has_operands(self, 4)) return true;
    const LLVMValueRef matrices[] = {read_registers(self, 1, 1), read_registers(self, 2, 2),
                                     read_registers(self, 3, 0)};
    struct values arguments = {0};
    (is_wmma ? add_wmma_arguments : add_mfma_arguments)(self, matrices, &arguments);
    values_push(unit, &arguments, NULL);
    const char *builtin = unit_format(unit, NEUTRAL_BUILTIN_PREFIX "%s", self->name + strlen("v_"));
    assembly_write(self->reader, self->operands,
                   helper_call(unit, LLVMTypeOf(matrices[2]), builtin, arguments.items), false);
    return true;
}
