/* Reads AMD's matrix builtins, whose names give their shapes and formats.
 *
 *     __amdgcn_mfma_f32_16x16x16f16(a, b, c, 0, 0, 0)    becomes    matrix(float(a), float(b), c)
 *
 * Needs a flat module that still has its target attributes. Leaves a builtin that it does not know
 * for the pass `unsupported`. */
#include "base/text.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/operations.h"
#include "compiler/matrix/instruction.h"
#include "compiler/matrix/passes.h"

#include <string.h>

struct amd_call {
    struct unit *unit;
    LLVMValueRef call;
    struct matrix_words words;
    const char *architecture;
    struct matrix_instruction instruction;
    struct matrix_product product;
};

/* Before CDNA 4, fp8 has no infinity and no negative zero. */
static const struct {
    const char *word, *format, *format_on_cdna3;
} amd_formats[] = {
    {"f64", "f64", NULL}, {"f32", "f32", NULL},        {"xf32", "tf32", NULL},
    {"f16", "f16", NULL}, {"bf16", "bf16", NULL},      {"fp8", "e4m3", "e4m3fnuz"},
    {"i32", "s32", NULL}, {"bf8", "e5m2", "e5m2fnuz"}, {"i8", "s8", NULL},
    {"iu8", "u8", NULL},  {"iu4", "u4", NULL},         {"f8f6f4", "e4m3", NULL},
};

static const struct number_format *format_of_word(const struct amd_call *read, const char *word) {
    const bool is_cdna3 = string_starts_with(read->architecture, "gfx94");
    for (size_t i = 0; i < COUNT_OF(amd_formats); i++)
        if (string_equals(word, amd_formats[i].word))
            return format_named(is_cdna3 && amd_formats[i].format_on_cdna3
                                    ? amd_formats[i].format_on_cdna3
                                    : amd_formats[i].format);
    return NULL;
}

/* The formats stand in the order D, A, B, and B's is left out if it is the same as A's. */
static bool read_name(struct amd_call *read) {
    struct matrix_instruction *instruction = &read->instruction;
    const struct number_format *formats[3] = {0};
    unsigned count = 0;
    for (unsigned i = 0; i < read->words.count && count < COUNT_OF(formats); i++) {
        const char *word = read->words.items[i];
        if (string_starts_with(word, "v")) break; /* the types of an overloaded intrinsic */
        const char *rest = matrix_read_shape(word, " xx", instruction);
        formats[count] = format_of_word(read, rest ? rest : word);
        count += formats[count] != NULL;
    }
    instruction->result_format = instruction->formats[MATRIX_C] = formats[0];
    instruction->formats[MATRIX_A] = formats[1];
    instruction->formats[MATRIX_B] = formats[2] ? formats[2] : formats[1];
    instruction->blocks = 1;
    return count >= 2 && instruction->m;
}

/* A letter for each parameter: r for registers, and c for a constant. */
static bool has_parameters(const struct amd_call *read, const char *kinds) {
    if (LLVMGetNumArgOperands(read->call) != strlen(kinds)) return false;
    for (unsigned i = 0; kinds[i]; i++)
        if (kinds[i] == 'c' && !LLVMIsAConstantInt(LLVMGetOperand(read->call, i))) return false;
    return true;
}

static unsigned constant_at(const struct amd_call *read, unsigned parameter) {
    return (unsigned)LLVMConstIntGetZExtValue(LLVMGetOperand(read->call, parameter));
}

static void take_registers(struct amd_call *read) {
    for (enum matrix_operand operand = 0; operand < MATRIX_OPERANDS; operand++)
        read->instruction.registers[operand] = LLVMGetOperand(read->call, operand);
}

static bool find_product(struct amd_call *read) {
    return matrix_find_product(read->unit, &read->instruction, &read->product);
}

static LLVMValueRef build(const struct amd_call *read) {
    return matrix_build(read->unit, &read->instruction, read->product);
}

/* Lane l takes the registers of lane `((l + add) & keep) | set`. */
struct lane_pattern {
    unsigned add, keep, set;
};

static void take_from_lanes(struct amd_call *read, enum matrix_operand operand,
                            struct lane_pattern pattern) {
    struct unit *unit = read->unit;
    LLVMValueRef lane = operation_call(unit, OP_LANE_ID, NULL);
    lane = LLVMBuildAdd(unit->builder, lane, ir_integer(unit->i32, pattern.add), "");
    lane = LLVMBuildAnd(unit->builder, lane, ir_integer(unit->i32, pattern.keep), "");
    lane = LLVMBuildOr(unit->builder, lane, ir_integer(unit->i32, pattern.set), "");
    LLVMValueRef *registers = &read->instruction.registers[operand];
    *registers = matrix_read_lane(unit, *registers, lane);
}

/* cbsz and abid give one block of A to a group of blocks, and blgp chooses lanes of B. */
static void apply_broadcasts(struct amd_call *read, unsigned cbsz, unsigned abid, unsigned blgp) {
    static const struct lane_pattern b_lanes[] = {{0, 63, 0},  {0, 31, 0}, {0, 31, 32},
                                                  {16, 63, 0}, {0, 15, 0}, {0, 15, 16},
                                                  {0, 15, 32}, {0, 15, 48}};
    const unsigned shared =
        ((1U << (cbsz % 8)) - 1) % read->instruction.blocks * read->instruction.m;
    if (shared)
        take_from_lanes(read, MATRIX_A,
                        (struct lane_pattern){0, ~shared, abid * read->instruction.m & shared});
    if (blgp % COUNT_OF(b_lanes))
        take_from_lanes(read, MATRIX_B, b_lanes[blgp % COUNT_OF(b_lanes)]);
}

/* For doubles, from CDNA 3 on, blgp has a bit for each operand that is negated. */
static void apply_negations(struct amd_call *read, unsigned blgp) {
    struct unit *unit = read->unit;
    for (enum matrix_operand operand = 0; operand < MATRIX_OPERANDS; operand++) {
        LLVMValueRef *registers = &read->instruction.registers[operand];
        if (blgp >> operand & 1)
            *registers = LLVMBuildFNeg(unit->builder, format_view(unit, *registers, unit->f64), "");
    }
}

static LLVMValueRef read_mfma(struct amd_call *read) {
    struct matrix_instruction *instruction = &read->instruction;
    if (!has_parameters(read, "rrrccc")) return NULL;
    take_registers(read);
    const bool is_cdna2 = string_equals(read->architecture, "gfx90a");
    instruction->family = FAMILY_CDNA;
    instruction->blocks = format_bits_of(read->unit, instruction->registers[MATRIX_C]) *
                          MATRIX_MAX_LANES /
                          (instruction->m * instruction->n * instruction->result_format->bits);
    instruction->flushes = is_cdna2 && instruction->formats[MATRIX_A]->bits == 16;
    if (!find_product(read)) return NULL;
    if (instruction->result_format->bits < 64)
        apply_broadcasts(read, constant_at(read, 3), constant_at(read, 4), constant_at(read, 5));
    else if (!is_cdna2)
        apply_negations(read, constant_at(read, 5));
    return build(read);
}

/* The parameters are A, B, C, the formats of A and B, and for each a byte's number and a word of
 * scales. ROCm's compiler takes two constant zeros for no scales at all. */
static LLVMValueRef read_scaled_mfma(struct amd_call *read) {
    static const char *const formats[] = {"e4m3", "e5m2", "e2m3", "e3m2", "e2m1"};
    struct unit *unit = read->unit;
    if (!has_parameters(read, "rrrcccrcr")) return NULL;
    take_registers(read);
    read->instruction.family = FAMILY_CDNA;
    const bool scales =
        !LLVMIsNull(LLVMGetOperand(read->call, 6)) || !LLVMIsNull(LLVMGetOperand(read->call, 8));
    for (enum matrix_operand operand = MATRIX_A; operand < MATRIX_C; operand++) {
        if (constant_at(read, 3 + operand) >= COUNT_OF(formats)) return NULL;
        read->instruction.formats[operand] = format_named(formats[constant_at(read, 3 + operand)]);
        if (!scales) continue;
        LLVMValueRef shift = ir_integer(unit->i32, 8ULL * (constant_at(read, 5 + 2 * operand) % 4));
        LLVMValueRef word =
            LLVMBuildLShr(unit->builder, LLVMGetOperand(read->call, 6 + 2 * operand), shift, "");
        read->instruction.scales[operand] = LLVMBuildTrunc(unit->builder, word, unit->i8, "");
    }
    return find_product(read) ? build(read) : NULL;
}

/* The word of positions has room for several sets of them, of which abid chooses one if cbsz is 0.
 */
static LLVMValueRef read_smfmac(struct amd_call *read) {
    struct unit *unit = read->unit;
    struct matrix_instruction *instruction = &read->instruction;
    if (!has_parameters(read, "rrrrcc")) return NULL;
    take_registers(read);
    instruction->family = FAMILY_CDNA_SPARSE;
    const unsigned set_bits = instruction->m * instruction->k / MATRIX_MAX_LANES;
    const unsigned shift = constant_at(read, 4) ? 0 : constant_at(read, 5) * set_bits % 32;
    instruction->positions = LLVMBuildLShr(unit->builder, LLVMGetOperand(read->call, 3),
                                           ir_integer(unit->i32, shift), "");
    return find_product(read) ? build(read) : NULL;
}

/* RDNA 3 keeps a 16-bit C and D in one half of each register. The other half stays as it is. */
static LLVMValueRef build_in_halves(struct amd_call *read, unsigned half) {
    struct unit *unit = read->unit;
    LLVMValueRef *c = &read->instruction.registers[MATRIX_C];
    LLVMValueRef all = format_view(unit, *c, unit->i16);
    const unsigned count = LLVMGetVectorSize(LLVMTypeOf(all));
    unsigned *picks = unit_alloc(unit, count, sizeof *picks);
    for (unsigned i = 0; i < count / 2; i++) picks[i] = 2 * i + half;
    *c = format_pick(unit, all, NULL, picks, count / 2);
    if (!find_product(read)) return NULL;
    for (unsigned i = 0; i < count; i++) picks[i] = i / 2;
    LLVMValueRef spread =
        format_pick(unit, format_view(unit, build(read), unit->i16), NULL, picks, count);
    for (unsigned i = 0; i < count; i++) picks[i] = i % 2 == half ? count + i : i;
    return format_pick(unit, all, spread, picks, count);
}

/* Integer forms say before each of A and B whether it is signed, and at the end whether to clamp.
 */
static bool take_integer_parameters(struct amd_call *read, bool is_sparse) {
    struct matrix_instruction *instruction = &read->instruction;
    if (!has_parameters(read, is_sparse ? "crcrrrc" : "crcrrc")) return false;
    for (enum matrix_operand operand = MATRIX_A; operand < MATRIX_C; operand++) {
        instruction->registers[operand] = LLVMGetOperand(read->call, 2 * operand + 1);
        instruction->formats[operand] =
            format_named(unit_format(read->unit, "%c%u", constant_at(read, 2 * operand) ? 's' : 'u',
                                     instruction->formats[operand]->bits));
    }
    instruction->registers[MATRIX_C] = LLVMGetOperand(read->call, 4);
    instruction->saturates = constant_at(read, is_sparse ? 6 : 5);
    return true;
}

static LLVMValueRef read_wmma(struct amd_call *read) {
    struct unit *unit = read->unit;
    struct matrix_instruction *instruction = &read->instruction;
    const bool is_sparse = matrix_has_word(&read->words, "swmmac");
    const bool is_rdna3 = string_starts_with(read->architecture, "gfx11");
    const bool of_integers = format_is_integer(instruction->result_format);
    const bool chooses_half = !is_sparse && instruction->result_format->bits == 16;
    if (string_starts_with(read->architecture, "gfx125")) return NULL;
    instruction->family = is_rdna3 ? FAMILY_RDNA3 : FAMILY_RDNA4;
    if (of_integers) {
        if (!take_integer_parameters(read, is_sparse)) return NULL;
    } else {
        if (!has_parameters(read, chooses_half ? "rrrc" : &"rrrr"[!is_sparse])) return NULL;
        take_registers(read);
    }
    if (is_sparse) {
        instruction->family = FAMILY_RDNA4_SPARSE;
        instruction->positions = LLVMBuildIntCast2(
            unit->builder, LLVMGetOperand(read->call, of_integers ? 5 : 3), unit->i32, false, "");
    }
    if (is_rdna3 && chooses_half) return build_in_halves(read, constant_at(read, 3));
    return find_product(read) ? build(read) : NULL;
}

static const struct amd_reader {
    const char *prefix;
    LLVMValueRef (*read)(struct amd_call *read); /* null for a form that it does not know */
} readers[] = {
    {NEUTRAL_BUILTIN_PREFIX "mfma_scale_", read_scaled_mfma},
    {NEUTRAL_BUILTIN_PREFIX "mfma_", read_mfma},
    {NEUTRAL_BUILTIN_PREFIX "smfmac_", read_smfmac},
    {NEUTRAL_BUILTIN_PREFIX "wmma_", read_wmma},
    {NEUTRAL_BUILTIN_PREFIX "swmmac_", read_wmma},
};

static void replace_call(struct unit *unit, const struct amd_reader *reader, LLVMValueRef call) {
    const char *architecture = ir_string_attribute(
        unit, LLVMGetBasicBlockParent(LLVMGetInstructionParent(call)), "target-cpu");
    struct amd_call read = {.unit = unit,
                            .call = call,
                            .words = matrix_split_name(unit, ir_name(ir_callee(call))),
                            .architecture = architecture ? architecture : ""};
    ir_position_before(unit, call);
    LLVMValueRef result = read_name(&read) ? reader->read(&read) : NULL;
    if (result) ir_replace(call, LLVMBuildBitCast(unit->builder, result, LLVMTypeOf(call), ""));
}

bool matrix_read_amd(struct unit *unit) {
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        const struct amd_reader *reader = readers, *end = readers + COUNT_OF(readers);
        while (reader < end && !ir_name_starts_with(function, reader->prefix)) reader++;
        if (reader == end) continue;
        struct values calls = ir_calls_to(unit, function);
        VALUES_FOR_EACH (call, calls) replace_call(unit, reader, call);
    }
    return true;
}
