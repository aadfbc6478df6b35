/* cvt. The source is first widened exactly, to f32, f64, s64 or u64, and the library goes on from
 * those.
 *
 *     cvt.rmi.s16.f16 d, a    becomes    d = __ptx_cvt_s16_f32(__ptx_cvt_rmi_f32(fpext a)) */
#include "compiler/front/assembly/ptx.h"

struct ptx_conversion {
    struct ptx_instruction *instruction;
    struct ptx_type to, from;
    const char *rounding, *integer_rounding; /* null if there is none */
    bool flushes, saturates, rectifies, stays_finite;
};

static LLVMValueRef apply(const struct ptx_conversion *self, LLVMValueRef value, const char *step,
                          const char *from) {
    struct assembly_reader *reader = self->instruction->reader;
    LLVMValueRef function = assembly_find(reader, "__ptx_cvt_%s_%s", step, from);
    if (!function) {
        assembly_fail(reader);
        return value;
    }
    value = bits_as(reader->unit, value, assembly_parameter_type(function, 0));
    return assembly_call(reader, function, &value);
}

static const char *rounding_to_target(const struct ptx_conversion *self) {
    return unit_format(self->instruction->unit, "%s_%s", self->rounding ? self->rounding : "rn",
                       self->to.name);
}

static LLVMValueRef convert_integer(const struct ptx_conversion *self, LLVMValueRef value) {
    struct unit *unit = self->instruction->unit;
    const bool is_signed = self->from.kind == 's';
    const char *wide = is_signed ? "s64" : "u64";
    value = (is_signed ? bits_as_signed : bits_as)(unit, value, unit->i64);
    if (self->to.kind == 'f') return apply(self, value, rounding_to_target(self), wide);
    if (self->saturates)
        value = apply(self, value, unit_format(unit, "sat_%s", self->to.name), wide);
    return bits_as(unit, value, bits_type(unit, self->to.bits));
}

static LLVMValueRef convert_real(const struct ptx_conversion *self, LLVMValueRef value) {
    struct assembly_reader *reader = self->instruction->reader;
    const char *wide = self->from.bits == 64 ? "f64" : "f32";
    if (self->from.bits < 32)
        value = apply(self, value, wide, self->from.name);
    else if (self->flushes && self->from.bits == 32)
        value = assembly_adjust(reader, "flush", value);
    if (self->integer_rounding) value = apply(self, value, self->integer_rounding, wide);
    if (self->to.kind != 'f') return apply(self, value, self->to.name, wide);
    if (self->rectifies) value = assembly_adjust(reader, "rectify", value);
    return string_equals(self->to.name, wide) ? value
                                              : apply(self, value, rounding_to_target(self), wide);
}

static LLVMValueRef convert(const struct ptx_conversion *self, LLVMValueRef value) {
    struct assembly_reader *reader = self->instruction->reader;
    value = self->from.kind == 'f' ? convert_real(self, value) : convert_integer(self, value);
    if (self->to.kind != 'f' || self->to.bits == 8 || reader->failed) return value;
    if (self->flushes && self->to.bits == 32) value = assembly_adjust(reader, "flush", value);
    if (self->saturates) value = assembly_adjust(reader, "saturate", value);
    if (self->stays_finite) value = apply(self, value, "finite", self->to.name);
    return value;
}

/* Two sources fill a pair from the high half down. */
static LLVMValueRef convert_pair(const struct ptx_conversion *self) {
    struct ptx_instruction *instruction = self->instruction;
    struct unit *unit = instruction->unit;
    LLVMTypeRef type = ptx_llvm_type(unit, &self->from);
    LLVMValueRef halves[2];
    for (unsigned i = 0; i < 2; i++) {
        LLVMValueRef source = NULL;
        if (self->from.count == 1) {
            source = assembly_read(instruction->reader, &instruction->operands[2 - i], type);
        } else {
            source = assembly_read(instruction->reader, &instruction->operands[1], unit->i64);
            source = bits_field(unit, source, i * self->from.bits, type);
        }
        halves[i] = convert(self, source);
    }
    return ir_build_aggregate(unit, LLVMVectorType(LLVMTypeOf(halves[0]), 2), halves, 2);
}

bool ptx_convert(struct ptx_instruction *instruction) {
    if (!string_equals(instruction->opcode, "cvt") || instruction->type_count != 2 ||
        string_starts_with(instruction->name, "cvt.pack."))
        return false;
    const struct ptx_conversion self = {
        .instruction = instruction,
        .to = instruction->types[0],
        .from = instruction->types[1],
        .rounding = ptx_take(instruction, "rn rna rz rm rp"),
        .integer_rounding = ptx_take(instruction, "rni rzi rmi rpi"),
        .flushes = ptx_take(instruction, "ftz") != NULL,
        .saturates = ptx_take(instruction, "sat") != NULL,
        .rectifies = ptx_take(instruction, "relu") != NULL,
        .stays_finite = ptx_take(instruction, "satfinite") != NULL,
    };
    if (!ptx_has(instruction, 2 + self.to.count - self.from.count, 2)) return true;
    LLVMValueRef result =
        self.to.count == 2
            ? convert_pair(&self)
            : convert(&self, assembly_read(instruction->reader, &instruction->operands[1],
                                           ptx_llvm_type(instruction->unit, &self.from)));
    assembly_write(instruction->reader, instruction->operands, result, self.to.kind == 's');
    return true;
}
