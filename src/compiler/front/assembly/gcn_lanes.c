/* Where a vector instruction takes its sources from, and which lanes get its result. */
#include "compiler/front/assembly/gcn.h"

static const struct dpp_pattern {
    const char *name;
    unsigned control; /* to which the modifier's number is added, if it counts */
    bool counts;
} patterns[] = {
    {"quad_perm", 0, true},        {"row_shl", 0x100, true},          {"row_shr", 0x110, true},
    {"row_ror", 0x120, true},      {"wave_shl", 0x130, false},        {"wave_rol", 0x134, false},
    {"wave_shr", 0x138, false},    {"wave_ror", 0x13c, false},        {"row_mirror", 0x140, false},
    {"row_share", 0x150, true},    {"row_half_mirror", 0x141, false}, {"row_xmask", 0x160, true},
    {"row_newbcast", 0x150, true},
};

static LLVMValueRef take_control(struct gcn_instruction *self) {
    enum { BROADCAST_15 = 0x142, BROADCAST_31 = 0x143 };
    struct unit *unit = self->unit;
    if (gcn_take(self, "row_bcast")) {
        const bool is_15 = gcn_take_constant(self, "row_bcast", 0) == 15;
        return ir_integer(unit->i32, is_15 ? BROADCAST_15 : BROADCAST_31);
    }
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        if (!gcn_take(self, patterns[i].name)) continue;
        LLVMValueRef control = ir_integer(unit->i32, patterns[i].control);
        if (!patterns[i].counts) return control;
        return LLVMBuildAdd(unit->builder, control, gcn_take_number(self, patterns[i].name, 0), "");
    }
    return NULL;
}

static LLVMValueRef update_dpp(struct unit *unit, LLVMValueRef old, LLVMValueRef value,
                               LLVMValueRef control, LLVMValueRef rows, LLVMValueRef banks,
                               bool zero_fill) {
    LLVMTypeRef type = LLVMTypeOf(value);
    const char *name =
        unit_format(unit, NEUTRAL_BUILTIN_PREFIX "update_dpp_i%u", bits_in(unit, type));
    return HELPER_CALL(unit, type, name, old, value, control, rows, banks,
                       ir_integer(unit->i1, zero_fill));
}

/* Each lane offers a 0, and the lanes that may write get one. "bound_ctrl:0" also sets the bit. */
static void disable_lanes_without_source(struct gcn_instruction *self, LLVMValueRef control) {
    struct unit *unit = self->unit;
    LLVMBuilderRef builder = unit->builder;
    const bool zero_fill = gcn_take(self, "bound_ctrl") != NULL;
    LLVMValueRef offered = ir_integer(unit->i32, 0);
    if (self->enabled && !zero_fill)
        offered = bits_as(unit, LLVMBuildNot(builder, self->enabled, ""), unit->i32);
    LLVMValueRef received = update_dpp(unit, ir_integer(unit->i32, 1), offered, control,
                                       gcn_take_number(self, "row_mask", 0xf),
                                       gcn_take_number(self, "bank_mask", 0xf), zero_fill);
    LLVMValueRef writes = LLVMBuildIsNull(builder, received, "");
    self->enabled = self->enabled ? LLVMBuildAnd(builder, self->enabled, writes, "") : writes;
}

void gcn_fetch_across_lanes(struct gcn_instruction *self, struct assembly_operand *source,
                            LLVMTypeRef type) {
    struct unit *unit = self->unit;
    LLVMValueRef control = take_control(self);
    if (!control && !gcn_take(self, "dpp8")) return;
    /* Reading lanes that are not active would need their registers. */
    if (gcn_take_constant(self, "fi", 0) != 0) assembly_fail(self->reader);
    LLVMTypeRef word = control && bits_in(unit, type) == 64 ? unit->i64 : unit->i32;
    LLVMValueRef zero = LLVMConstNull(word);
    LLVMValueRef value = assembly_read(self->reader, source, word);
    if (self->enabled) value = LLVMBuildSelect(unit->builder, self->enabled, value, zero, "");
    if (control) {
        LLVMValueRef all = ir_integer(unit->i32, 0xf);
        value = update_dpp(unit, zero, value, control, all, all, true);
        disable_lanes_without_source(self, control);
    } else {
        value = HELPER_CALL(unit, word, NEUTRAL_BUILTIN_PREFIX "mov_dpp8_i32", value,
                            gcn_take_number(self, "dpp8", 0));
    }
    *source = (struct assembly_operand){
        .value = value, .negated = source->negated, .absolute = source->absolute};
}

LLVMValueRef gcn_with_signs(struct gcn_instruction *self, const struct assembly_operand *operand,
                            LLVMValueRef value, bool negate) {
    struct unit *unit = self->unit;
    LLVMTypeRef type = LLVMTypeOf(value);
    negate ^= operand->negated;
    if (!negate && !operand->absolute) return value;
    LLVMTypeRef real = bits_real_type(unit, bits_in(unit, type));
    value = bits_as(unit, value, real);
    if (operand->absolute) value = ir_call_intrinsic(unit, "llvm.fabs", &real, 1, &value, 1);
    if (negate) value = LLVMBuildFNeg(unit->builder, value, "");
    return bits_as(unit, value, type);
}

LLVMValueRef gcn_read_half(struct gcn_instruction *self, const struct assembly_operand *operand,
                           LLVMTypeRef type, bool high) {
    if (!high) return assembly_read(self->reader, operand, type);
    LLVMValueRef pair = assembly_read(self->reader, operand, LLVMVectorType(type, 2));
    return LLVMBuildExtractElement(self->unit->builder, pair, ir_integer(self->unit->i32, 1), "");
}

void gcn_write(struct gcn_instruction *self, const struct assembly_operand *target,
               LLVMValueRef value) {
    struct unit *unit = self->unit;
    if (self->enabled) {
        if (bits_in(unit, LLVMTypeOf(value)) < 32) value = bits_as(unit, value, unit->i32);
        LLVMValueRef old = assembly_read(self->reader, target, LLVMTypeOf(value));
        value = LLVMBuildSelect(unit->builder, self->enabled, value, old, "");
    }
    assembly_write(self->reader, target, value, false);
}

void gcn_write_part(struct gcn_instruction *self, const struct assembly_operand *target,
                    unsigned offset, LLVMValueRef value) {
    LLVMValueRef old = assembly_read(self->reader, target, self->unit->i32);
    gcn_write(self, target, bits_with_field(self->unit, old, offset, value));
}
