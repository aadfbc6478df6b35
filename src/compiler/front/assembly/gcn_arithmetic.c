/* AMD's instructions that compute. devlib/assembly/gcn.h says how the library spells them.
 *
 *     v_add_f32 d, -a, |b| clamp    becomes    d = saturate(__gcn_v_add_f32(-a, fabs(b)))
 *     v_pk_add_f16 d, a, b          becomes    __gcn_v_add_f16, once for each half */
#include "compiler/front/assembly/gcn.h"

#include <string.h>

enum { FIRST_WITH_KEPT_HALVES = 0x1000, LOWEST_INLINE = -16, HIGHEST_INLINE = 64 };

struct gcn_meaning {
    LLVMValueRef function;
    LLVMValueRef flag;    /* gives the carry or scc, or is null */
    bool is_tied;         /* the target is also a source */
    LLVMValueRef setting; /* the modifier that is the last argument, or null */
    unsigned sources;     /* that operands give */
};

static bool is_vector(const struct gcn_instruction *self) { return *self->name == 'v'; }

static bool find_form(struct gcn_instruction *self, const char *name, struct gcn_meaning *meaning) {
    static const char *const settings[] = {"op_sel", "neg_lo", "bitop3", "byte_sel"};
    meaning->function = assembly_find(self->reader, "__gcn_%s", name);
    for (size_t i = 0; i < COUNT_OF(settings) && !meaning->function; i++) {
        meaning->function = assembly_find(self->reader, "__gcn_%s_with_%s", name, settings[i]);
        if (meaning->function) meaning->setting = gcn_take_number(self, settings[i], 0);
    }
    return meaning->function != NULL;
}

static bool find_meaning(struct gcn_instruction *self, const char *name,
                         struct gcn_meaning *meaning) {
    *meaning = (struct gcn_meaning){.flag = assembly_find(self->reader, "__gcn_%s_flag", name)};
    if (!find_form(self, name, meaning)) {
        meaning->is_tied = true;
        if (!find_form(self, unit_format(self->unit, "%s_tied", name), meaning)) return false;
    }
    if (!bits_are_real(assembly_result_type(meaning->function)) && gcn_take(self, "clamp"))
        meaning->function = assembly_find(self->reader, "%s_clamp", ir_name(meaning->function));
    if (!meaning->function) return false;
    meaning->sources =
        LLVMCountParams(meaning->function) - meaning->is_tied - (meaning->setting != NULL);
    return true;
}

/* A byte or a word of a register, as sub-dword addressing (SDWA) selects it. */
static LLVMTypeRef selected_part(struct gcn_instruction *self, const char *modifier,
                                 unsigned *offset) {
    const struct gcn_modifier *selection = gcn_take(self, modifier);
    if (!selection || string_equals(selection->word, "DWORD")) return NULL;
    if (!assembly_is_among(selection->word, "BYTE_0 BYTE_1 BYTE_2 BYTE_3 WORD_0 WORD_1")) {
        assembly_fail(self->reader);
        return NULL;
    }
    const unsigned bits = *selection->word == 'B' ? 8 : 16;
    *offset = bits * (unsigned)(selection->word[strlen("BYTE_")] - '0');
    return bits_type(self->unit, bits);
}

/* A literal has 32 bits, which are the high ones of a double. */
static bool is_high_word(struct unit *unit, const struct assembly_operand *operand,
                         LLVMTypeRef type) {
    if (type != unit->f64 || !operand->is_literal || !LLVMIsAConstantInt(operand->value))
        return false;
    const long long number = LLVMConstIntGetSExtValue(operand->value);
    return number >= INT32_MIN && number <= UINT32_MAX &&
           (number < LOWEST_INLINE || number > HIGHEST_INLINE);
}

static LLVMValueRef read_source(struct gcn_instruction *self, const struct assembly_operand *source,
                                unsigned position, LLVMTypeRef type) {
    struct unit *unit = self->unit;
    unsigned offset = 0;
    LLVMTypeRef part = selected_part(self, unit_format(unit, "src%u_sel", position), &offset);
    LLVMValueRef value = NULL;
    if (part) {
        value = bits_field(unit, assembly_read(self->reader, source, unit->i32), offset, part);
        value = (source->sign_extended ? bits_as_signed : bits_as)(unit, value, type);
    } else if (is_high_word(unit, source, type)) {
        value = LLVMBuildShl(unit->builder, source->value, ir_integer(unit->i64, 32), "");
        value = bits_as(unit, value, type);
    } else {
        const bool high =
            bits_in(unit, type) == 16 && (gcn_take_constant(self, "op_sel", 0) >> position & 1);
        value = gcn_read_half(self, source, type, high);
    }
    return gcn_with_signs(self, source, value, false);
}

/* Where no operand names a flag, it is vcc or scc. */
static LLVMValueRef read_flag(struct gcn_instruction *self, unsigned index) {
    if (index < self->count) return gcn_read_flag(self->reader, &self->operands[index]);
    const struct assembly_operand implied =
        gcn_special_register(self->reader, is_vector(self) ? "vcc" : "scc");
    return is_vector(self) ? gcn_read_flag(self->reader, &implied)
                           : assembly_read(self->reader, &implied, self->unit->i1);
}

static void write_flag(struct gcn_instruction *self, const struct assembly_operand *target,
                       LLVMValueRef flag) {
    const struct assembly_operand named =
        target ? *target : gcn_special_register(self->reader, is_vector(self) ? "vcc" : "scc");
    if (self->enabled) flag = LLVMBuildAnd(self->unit->builder, flag, self->enabled, "");
    if (is_vector(self))
        gcn_write_flag(self->reader, &named, flag);
    else
        assembly_write(self->reader, &named, flag, false);
}

static bool read_arguments(struct gcn_instruction *self, const struct gcn_meaning *meaning,
                           unsigned first, LLVMValueRef *arguments) {
    LLVMValueRef function = meaning->function;
    unsigned count = meaning->sources;
    const bool ends_in_flag =
        count > 0 && assembly_parameter_type(function, count - 1) == self->unit->i1;
    const bool flag_is_implied = ends_in_flag && self->count == first + count - 1;
    if (!gcn_has_operands(self, first + count - flag_is_implied)) return false;
    if (is_vector(self) && count > 0)
        gcn_fetch_across_lanes(self, &self->operands[first], assembly_parameter_type(function, 0));
    for (unsigned i = 0; i < count; i++) {
        LLVMTypeRef type = assembly_parameter_type(function, i);
        arguments[i] = type == self->unit->i1
                           ? read_flag(self, first + i)
                           : read_source(self, &self->operands[first + i], i, type);
    }
    if (meaning->is_tied) {
        arguments[count] =
            assembly_read(self->reader, self->operands, assembly_parameter_type(function, count));
        count++;
    }
    arguments[count] = meaning->setting;
    return true;
}

static LLVMValueRef scale_and_clamp(struct gcn_instruction *self, LLVMValueRef value) {
    LLVMTypeRef type = LLVMTypeOf(value);
    if (!bits_are_real(type) || type != ir_scalar_type(type)) return value;
    const double factor =
        (double)gcn_take_constant(self, "mul", 1) / gcn_take_constant(self, "div", 1);
    if (factor != 1)
        value = LLVMBuildFMul(self->unit->builder, value, LLVMConstReal(type, factor), "");
    return gcn_take(self, "clamp") ? assembly_adjust(self->reader, "saturate", value) : value;
}

static void write_selected_part(struct gcn_instruction *self, LLVMValueRef part, unsigned offset,
                                const char *rest) {
    struct unit *unit = self->unit;
    if (string_equals(rest, "UNUSED_PRESERVE")) {
        gcn_write_part(self, self->operands, offset, part);
        return;
    }
    LLVMValueRef word =
        (string_equals(rest, "UNUSED_SEXT") ? bits_as_signed : bits_as)(unit, part, unit->i32);
    gcn_write(self, self->operands,
              LLVMBuildShl(unit->builder, word, ir_integer(unit->i32, offset), ""));
}

/* Up to gfx9, most instructions of 16 bits clear the other half of their target. */
static void write_result(struct gcn_instruction *self, LLVMValueRef value, unsigned sources) {
    struct unit *unit = self->unit;
    value = scale_and_clamp(self, value);
    unsigned offset = 0;
    LLVMTypeRef part = selected_part(self, "dst_sel", &offset);
    const struct gcn_modifier *rest = gcn_take(self, "dst_unused");
    if (part)
        write_selected_part(self, bits_as(unit, value, part), offset,
                            rest ? rest->word : "UNUSED_PRESERVE");
    else if (bits_in(unit, LLVMTypeOf(value)) == 16 &&
             (gcn_take(self, "op_sel") || front_architecture(unit) >= FIRST_WITH_KEPT_HALVES))
        gcn_write_part(self, self->operands,
                       16 * (gcn_take_constant(self, "op_sel", 0) >> sources & 1), value);
    else
        gcn_write(self, self->operands, value);
}

/* v_cmpx also narrows exec, and from gfx10 on does nothing else. */
static void compare(struct gcn_instruction *self, const struct gcn_meaning *meaning,
                    bool narrows_exec) {
    LLVMValueRef arguments[ASSEMBLY_MOST_OPERANDS];
    const bool has_target = self->count > meaning->sources;
    if (!read_arguments(self, meaning, has_target, arguments)) return;
    LLVMValueRef flag = assembly_call(self->reader, meaning->function, arguments);
    if (narrows_exec) {
        const struct assembly_operand exec = gcn_special_register(self->reader, "exec");
        write_flag(self, &exec, flag);
        if (has_target ? self->operands[0].variable == exec.variable
                       : front_architecture(self->unit) >= FIRST_WITH_KEPT_HALVES)
            return;
    }
    write_flag(self, has_target ? self->operands : NULL, flag);
}

/* A scalar register gets its value in all lanes, also in those that are off. */
static void read_one_lane(struct gcn_instruction *self) {
    if (self->enabled && string_equals(self->name, "v_readfirstlane_b32"))
        assembly_fail(self->reader);
    self->enabled = NULL;
}

static void compute_one(struct gcn_instruction *self, const struct gcn_meaning *meaning) {
    LLVMValueRef arguments[ASSEMBLY_MOST_OPERANDS];
    const bool has_result = assembly_result_type(meaning->function) != self->unit->void_type;
    const bool names_flag = meaning->flag && self->count == meaning->sources + 2;
    if (string_starts_with(self->name, "v_read")) read_one_lane(self);
    if (!read_arguments(self, meaning, has_result + names_flag, arguments)) return;
    LLVMValueRef result = assembly_call(self->reader, meaning->function, arguments);
    if (has_result) write_result(self, result, meaning->sources);
    if (meaning->flag)
        write_flag(self, names_flag ? &self->operands[1] : NULL,
                   assembly_call(self->reader, meaning->flag, arguments));
}

static bool compute_packed(struct gcn_instruction *self, const char *name) {
    struct gcn_meaning meaning;
    if (!find_meaning(self, unit_format(self->unit, "v_%s", name), &meaning) || meaning.setting ||
        meaning.flag || !gcn_has_operands(self, meaning.sources + 1))
        return false;
    const unsigned selections[] = {gcn_take_constant(self, "op_sel", 0),
                                   gcn_take_constant(self, "op_sel_hi", 7)};
    const unsigned negations[] = {gcn_take_constant(self, "neg_lo", 0),
                                  gcn_take_constant(self, "neg_hi", 0)};
    LLVMValueRef halves[2];
    for (unsigned half = 0; half < 2; half++) {
        LLVMValueRef arguments[ASSEMBLY_MOST_OPERANDS];
        for (unsigned i = 0; i < LLVMCountParams(meaning.function); i++) {
            const bool is_target = i == meaning.sources;
            const struct assembly_operand *source = &self->operands[is_target ? 0 : i + 1];
            LLVMValueRef value =
                gcn_read_half(self, source, assembly_parameter_type(meaning.function, i),
                              is_target ? half : selections[half] >> i & 1);
            arguments[i] = gcn_with_signs(self, source, value, negations[half] >> i & 1);
        }
        halves[half] =
            scale_and_clamp(self, assembly_call(self->reader, meaning.function, arguments));
    }
    gcn_write(self, self->operands,
              ir_build_aggregate(self->unit, LLVMVectorType(LLVMTypeOf(halves[0]), 2), halves, 2));
    return true;
}

/* Each source is a float, or under op_sel_hi the half that op_sel picks. */
static void compute_mixed(struct gcn_instruction *self) {
    struct unit *unit = self->unit;
    LLVMTypeRef half = bits_real_type(unit, 16);
    if (!gcn_has_operands(self, 4)) return;
    LLVMValueRef arguments[3];
    for (unsigned i = 0; i < 3; i++) {
        const struct assembly_operand *source = &self->operands[i + 1];
        const bool is_half = gcn_take_constant(self, "op_sel_hi", 0) >> i & 1;
        const bool high = gcn_take_constant(self, "op_sel", 0) >> i & 1;
        LLVMValueRef value =
            gcn_read_half(self, source, is_half ? half : unit->f32, is_half && high);
        arguments[i] = gcn_with_signs(self, source,
                                      LLVMBuildFPCast(unit->builder, value, unit->f32, ""), false);
    }
    LLVMValueRef result =
        scale_and_clamp(self, ir_call_intrinsic(unit, "llvm.fma", &unit->f32, 1, arguments, 3));
    if (string_ends_with(self->name, "f32"))
        gcn_write(self, self->operands, result);
    else
        gcn_write_part(self, self->operands, strstr(self->name, "mixhi") ? 16 : 0,
                       LLVMBuildFPTrunc(unit->builder, result, half, ""));
}

/* Both operands are sources and targets. */
static bool swap(struct gcn_instruction *self) {
    LLVMValueRef function = assembly_find(self->reader, "__gcn_%s_both", self->name);
    if (!function || !gcn_has_operands(self, 2)) return false;
    LLVMValueRef arguments[] = {assembly_read(self->reader, &self->operands[0], self->unit->i32),
                                assembly_read(self->reader, &self->operands[1], self->unit->i32)};
    const struct assembly_operand both = {.parts = self->operands, .count = 2};
    gcn_write(self, &both, assembly_call(self->reader, function, arguments));
    return true;
}

static const char *library_name(const struct gcn_instruction *self) {
    const char *comparison = string_after(self->name, "v_cmpx_");
    if (comparison) return unit_format(self->unit, "v_cmp_%s", comparison);
    /* On gfx8 these have a carry. */
    if (self->count == 4 && assembly_is_among(self->name, "v_add_u32 v_sub_u32 v_subrev_u32"))
        return unit_format(self->unit, "%.*sco_u32", (int)strlen(self->name) - 3, self->name);
    return self->name;
}

bool gcn_compute(struct gcn_instruction *self) {
    struct gcn_meaning meaning;
    if (assembly_is_among(self->name, "v_fma_mix_f32 v_fma_mixlo_f16 v_fma_mixhi_f16")) {
        compute_mixed(self);
    } else if (!find_meaning(self, library_name(self), &meaning)) {
        const char *packed = string_after(self->name, "v_pk_");
        return packed ? compute_packed(self, packed) : swap(self);
    } else if (assembly_result_type(meaning.function) == self->unit->i1) {
        compare(self, &meaning, string_starts_with(self->name, "v_cmpx_"));
    } else {
        compute_one(self, &meaning);
    }
    return true;
}
