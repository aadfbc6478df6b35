/* AMD's assembly, line by line: names, labels, branches, waits, and the mask of enabled lanes.
 *
 * A statement may switch lanes off in exec if it switches them on again. Every lane then still runs
 * every instruction, but a vector instruction has no effect in a lane whose bit is clear. */
#include "compiler/front/assembly/gcn.h"

#include "compiler/ir/operations.h"

#include <string.h>

static bool starts_with_any(const char *text, const char *const *prefixes) {
    for (; *prefixes; prefixes++)
        if (string_starts_with(text, *prefixes)) return true;
    return false;
}

bool gcn_appears_in(const char *text) {
    static const char *const families[] = {"v_",     "s_",       "ds_",      "flat_",   "global_",
                                           "image_", "scratch_", ".p2align", "buffer_", NULL};
    for (; *text; text = strchrnul(text, '\n')) {
        text += strspn(text, " \t\r\n");
        if (starts_with_any(text, families) && text[strcspn(text, ": \t\n")] != ':') return true;
    }
    return false;
}

/* Memory is always in order here, and nothing is scheduled. */
static bool does_nothing(const char *name) {
    static const char *const prefixes[] = {
        "s_wait",           "s_nop",           "v_nop",
        "ds_nop",           "s_setprio",       "s_clause",
        "s_delay_alu",      "s_inst_prefetch", "s_set_inst_prefetch",
        "s_prefetch",       "s_icache_inv",    "s_incperflevel",
        "s_decperflevel",   "s_ttracedata",    "s_wakeup",
        "s_barrier_signal", "v_pipeflush",     ".p2align",
        ".align",           ".balign",         NULL};
    return starts_with_any(name, prefixes) && !strstr(name, "isfirst");
}

static bool flushes_a_cache(const char *name) {
    static const char *const prefixes[] = {"buffer_wb",  "buffer_inv", "buffer_gl", "global_wb",
                                           "global_inv", "s_dcache_",  "s_gl1_inv", NULL};
    return starts_with_any(name, prefixes);
}

/* Later generations renamed many instructions. The library has the names of gfx9. */
static const struct gcn_rename {
    const char *from, *to;
} renames[] = {
    {"v_dual_", "v_"},
    {"_e32", ""},
    {"_e64", ""},
    {"_dpp", ""},
    {"_sdwa", ""},
    {"_nc_", "_"},
    {"_num_", "_"},
    {"_not1_", "n2_"},
    {"_add_co_ci_", "_addc_co_"},
    {"_sub_co_ci_", "_subb_co_"},
    {"_subrev_co_ci_", "_subbrev_co_"},
    {"v_addc_u32", "v_addc_co_u32"},
    {"v_subb_u32", "v_subb_co_u32"},
    {"s_add_co_", "s_add_"},
    {"s_sub_co_", "s_sub_"},
    {"s_addc_co_", "s_addc_"},
    {"s_subb_co_", "s_subb_"},
    {"v_mad_co_", "v_mad_"},
    {"_mad_mix", "_fma_mix"},
    {"acc_f32_f16", "c_f32_f16"},
    {"v_accvgpr_read_b32", "v_mov_b32"},
    {"v_accvgpr_write_b32", "v_mov_b32"},
    {"v_accvgpr_mov_b32", "v_mov_b32"},
    {"v_accvgpr_read", "v_mov_b32"},
    {"v_accvgpr_write", "v_mov_b32"},
    {"v_clz_i32_u32", "v_ffbh_u32"},
    {"v_ctz_i32_b32", "v_ffbl_b32"},
    {"v_cls_i32", "v_ffbh_i32"},
    {"s_clz_i32_u", "s_flbit_i32_b"},
    {"s_ctz_i32", "s_ff1_i32"},
    {"_pk_rtz_", "_pkrtz_"},
    {"_pk_norm_", "_pknorm_"},
    {"_dx9_zero_", "_legacy_"},
    {"v_xor_add_u32", "v_xad_u32"},
};

static const char *usual_name(struct unit *unit, const char *name) {
    for (size_t i = 0; i < COUNT_OF(renames); i++) {
        const char *at = strstr(name, renames[i].from);
        if (at)
            name = unit_format(unit, "%.*s%s%s", (int)(at - name), name, renames[i].to,
                               at + strlen(renames[i].from));
    }
    return name;
}

static bool branch(struct assembly_reader *reader, const char *name) {
    const char *test = string_after(name, "s_cbranch_");
    if (!test && !string_equals(name, "s_branch")) return false;
    LLVMValueRef condition = NULL;
    if (test) {
        if (!assembly_is_among(test, "scc0 scc1 vccz vccnz execz execnz")) return false;
        const struct assembly_operand tested = gcn_special_register(
            reader, arena_copy(reader->unit->arena, test, strcspn(test, "01nz")));
        LLVMValueRef bits = assembly_read(reader, &tested,
                                          bits_type(reader->unit, reader->unit->options.warp_size));
        const bool if_set = string_ends_with(test, "1") || string_ends_with(test, "nz");
        condition = (if_set ? LLVMBuildIsNotNull : LLVMBuildIsNull)(reader->builder, bits, "");
    }
    assembly_branch(reader, assembly_word(reader), condition);
    return true;
}

/* s_and_saveexec_b64 d, s is s_mov_b64 d, exec and then s_and_b64 exec, s, exec. */
static void expand_saveexec(struct gcn_instruction *self) {
    const char *at = strstr(self->name, "_saveexec");
    if (!at || !gcn_has_operands(self, 2)) return;
    struct assembly_reader *reader = self->reader;
    self->name = unit_format(self->unit, "%.*s%s", (int)(at - self->name), self->name,
                             at + strlen("_saveexec"));
    const struct assembly_operand exec = gcn_special_register(reader, "exec");
    self->operands[1] = (struct assembly_operand){
        .value = assembly_read(reader, &self->operands[1], self->unit->i64)};
    assembly_write(reader, &self->operands[0], assembly_read(reader, &exec, self->unit->i64),
                   false);
    self->operands[0] = self->operands[self->count++] = exec;
}

static struct gcn_instruction parse(struct assembly_reader *reader, const char *name,
                                    bool uses_exec) {
    struct gcn_instruction self = {
        .reader = reader, .unit = reader->unit, .name = usual_name(reader->unit, name)};
    gcn_parse_operands(&self);
    if (uses_exec && !string_starts_with(name, "s_")) {
        const struct assembly_operand exec = gcn_special_register(reader, "exec");
        self.enabled = gcn_read_flag(reader, &exec);
    }
    return self;
}

static void perform(struct gcn_instruction *self) {
    if (self->reader->failed) return;
    expand_saveexec(self);
    if (!gcn_access_memory(self) && !gcn_multiply_matrices(self) && !gcn_compute(self))
        assembly_fail(self->reader);
    for (unsigned i = 0; i < self->modifier_count; i++)
        if (!self->modifiers[i].is_taken) assembly_fail(self->reader);
}

/* In "v_dual_X ... :: v_dual_Y ...", both read their sources before either writes. */
static void perform_dual(struct assembly_reader *reader, const char *name, bool uses_exec) {
    const char *separator = strstr(reader->at, "::");
    if (!separator) {
        assembly_fail(reader);
        return;
    }
    reader->at = arena_copy(reader->unit->arena, reader->at, (size_t)(separator - reader->at));
    struct gcn_instruction first = parse(reader, name, uses_exec);
    reader->at = separator + strlen("::");
    struct gcn_instruction second = parse(reader, assembly_word(reader), uses_exec);
    for (unsigned i = 1; i < second.count; i++) {
        struct assembly_operand *source = &second.operands[i];
        if (source->variable)
            *source = (struct assembly_operand){
                .value = assembly_read(reader, source, reader->unit->i32)};
    }
    perform(&first);
    perform(&second);
}

static void read_line(struct assembly_reader *reader, const char *line, bool uses_exec) {
    reader->at = line;
    if (assembly_peek(reader) == '\0' || *reader->at == '#') return;
    reader->instruction = line;
    const char *name = assembly_word(reader);
    while (*name && assembly_accept(reader, ":")) {
        assembly_place_label(reader, name);
        if (assembly_peek(reader) == '\0') return;
        name = assembly_word(reader);
    }
    if (does_nothing(name) || branch(reader, name)) return;
    if (flushes_a_cache(name)) {
        LLVMBuildFenceSyncScope(reader->builder, LLVMAtomicOrderingAcquireRelease,
                                ir_scope(reader->unit, ""), "");
    } else if (string_starts_with(name, "v_dual_")) {
        perform_dual(reader, name, uses_exec);
    } else {
        struct gcn_instruction instruction = parse(reader, name, uses_exec);
        perform(&instruction);
    }
}

static unsigned count_writes(struct assembly_reader *reader, LLVMValueRef variable) {
    unsigned count = 0;
    const struct values instructions = ir_instructions(reader->unit, reader->function);
    VALUES_FOR_EACH (instruction, instructions)
        count += LLVMIsAStoreInst(instruction) && ir_address_of(instruction) == variable;
    return count;
}

/* The compiler's own code after the statement would have to run without the lanes that are off. */
static void check_exec(struct assembly_reader *reader, const struct assembly_operand *exec) {
    const unsigned changes = count_writes(reader, exec->variable) - 1;
    if (changes == 0 || reader->failed) return;
    if (changes == 1) {
        reader->problem = "is in a statement that changes exec and does not restore it";
        assembly_fail(reader);
    }
    LLVMValueRef is_off = LLVMBuildNot(reader->builder, gcn_read_flag(reader, exec), "");
    LLVMBasicBlockRef after = helper_begin_if(reader->unit, is_off);
    operation_call(reader->unit, OP_TRAP, NULL);
    helper_end_if(reader->unit, after);
}

void gcn_read_statement(struct assembly_reader *reader, char *text) {
    const bool uses_exec = strstr(text, "exec") || strstr(text, "v_cmpx_");
    struct assembly_operand exec = {0};
    if (uses_exec) {
        exec = gcn_special_register(reader, "exec");
        gcn_write_flag(reader, &exec, LLVMConstAllOnes(reader->unit->i1));
    }
    for (char *line = NULL; !reader->failed && (line = strsep(&text, "\n"));)
        read_line(reader, strsep(&line, ";"), uses_exec);
    if (uses_exec) check_exec(reader, &exec);
}
