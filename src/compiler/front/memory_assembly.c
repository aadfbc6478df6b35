/* Turns inline assembly that holds one load or store, and waits for memory, into a plain access.
 *
 *     asm("flat_load_dword $0, $1 glc; s_waitcnt 0")    becomes    $0 = load volatile i32, $1
 *     asm("global_store_dwordx4 $0, $1 off")            becomes    store atomic i128 $1, $0
 *
 * Libraries write these instructions out to pass by a cache, and because C++ on AMD has no atomic
 * access of 128 bits: rocPRIM's scans publish a value and its flag in one. Needs a flat module.
 * Leaves offsets and other instructions for the pass `unsupported`. */
#include "base/array.h"
#include "base/text.h"
#include "compiler/front/assembly.h"
#include "compiler/front/passes.h"

#include <llvm-c/Target.h>
#include <string.h>

enum { WORD_BYTES = 4, WIDEST_BITS = 128 };

static const struct access_family {
    const char *prefix;
    bool stores;
} families[] = {
    {"flat_load_", false}, {"global_load_", false}, {"ds_read_", false}, {"ds_load_", false},
    {"flat_store_", true}, {"global_store_", true}, {"ds_write_", true}, {"ds_store_", true},
};

/* Each has an old spelling, and one from gfx11 on. */
static const struct access_width {
    const char *suffix;
    unsigned bits;
    bool is_signed;
} widths[] = {
    {"byte", 8, false},    {"b8", 8, false},        {"ubyte", 8, false},    {"u8", 8, false},
    {"sbyte", 8, true},    {"i8", 8, true},         {"short", 16, false},   {"b16", 16, false},
    {"ushort", 16, false}, {"u16", 16, false},      {"sshort", 16, true},   {"i16", 16, true},
    {"dword", 32, false},  {"b32", 32, false},      {"dwordx2", 64, false}, {"b64", 64, false},
    {"b128", 128, false},  {"dwordx4", 128, false},
};

struct assembly_access {
    const struct access_width *width; /* null if the assembly only waits */
    bool stores;
    size_t address, data; /* numbers of operands */
};

static char *next_word(char **rest) { return strtok_r(NULL, " ,\t\r", rest); }

static bool parse_mnemonic(const char *word, struct assembly_access *access) {
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        const char *suffix = string_after(word, families[i].prefix);
        for (size_t j = 0; suffix && j < COUNT_OF(widths); j++) {
            if (!string_equals(suffix, widths[j].suffix)) continue;
            access->width = &widths[j];
            access->stores = families[i].stores;
            return true;
        }
    }
    return false;
}

/* A volatile access passes by every cache, so none of these asks for more. */
static bool only_steers_caches(const char *word) {
    static const char *const modifiers[] = {"off", "glc", "slc", "dlc", "sc0", "sc1", "nt"};
    for (size_t i = 0; i < COUNT_OF(modifiers); i++)
        if (string_equals(word, modifiers[i])) return true;
    return string_starts_with(word, "scope:") || string_starts_with(word, "th:");
}

static bool parse_access(char *line, struct values operands, struct assembly_access *access) {
    char *rest = line;
    if (access->width || !parse_mnemonic(next_word(&rest), access)) return false;
    size_t *first = access->stores ? &access->address : &access->data;
    size_t *second = access->stores ? &access->data : &access->address;
    if (!assembly_parse_operand(next_word(&rest), operands, first) ||
        !assembly_parse_operand(next_word(&rest), operands, second))
        return false;
    for (const char *word = next_word(&rest); word; word = next_word(&rest))
        if (!only_steers_caches(word)) return false;
    return true;
}

static bool parse(char *text, struct values operands, struct assembly_access *access) {
    bool waits = false;
    for (char *line = strsep(&text, "\n"); line; line = strsep(&text, "\n")) {
        line += strspn(line, " ,\t\r");
        if (string_starts_with(line, "s_waitcnt") || string_starts_with(line, "s_wait_"))
            waits = true;
        else if (*line && !parse_access(line, operands, access))
            return false;
    }
    return waits || access->width;
}

/* A byte or a short travels in a wider integer. */
static bool operands_fit(struct unit *unit, const struct assembly_access *access,
                         struct values operands) {
    LLVMTypeRef type = LLVMTypeOf(operands.items[access->data]);
    if (LLVMTypeOf(operands.items[access->address]) != unit->ptr ||
        LLVMGetTypeKind(type) == LLVMStructTypeKind)
        return false;
    const uint64_t bits = LLVMSizeOfTypeInBits(LLVMGetModuleDataLayout(unit->module), type);
    return bits == access->width->bits || (LLVMGetTypeKind(type) == LLVMIntegerTypeKind &&
                                           bits > access->width->bits && access->width->bits < 32);
}

/* AMD asks a vector only for the alignment of a word. A scalar has that of its C++ type. */
static void qualify(struct unit *unit, LLVMValueRef instruction, LLVMTypeRef type, unsigned bits) {
    const bool is_vector = LLVMGetTypeKind(type) == LLVMVectorTypeKind;
    LLVMSetAlignment(instruction, is_vector && bits / 8 > WORD_BYTES ? WORD_BYTES : bits / 8);
    LLVMSetVolatile(instruction, true);
    if (is_vector || bits != WIDEST_BITS) return;
    LLVMSetOrdering(instruction, LLVMAtomicOrderingMonotonic);
    LLVMSetAtomicSyncScopeID(instruction, ir_scope(unit, "agent"));
}

static void perform(struct unit *unit, const struct assembly_access *access,
                    struct values operands) {
    LLVMBuilderRef builder = unit->builder;
    LLVMValueRef address = operands.items[access->address];
    LLVMValueRef *data = &operands.items[access->data];
    const unsigned bits = access->width->bits;
    LLVMTypeRef held = LLVMTypeOf(*data);
    const bool is_integer = LLVMGetTypeKind(held) == LLVMIntegerTypeKind;
    LLVMTypeRef stored = is_integer ? LLVMIntTypeInContext(unit->context, bits) : held;
    if (access->stores) {
        LLVMValueRef value = LLVMBuildTruncOrBitCast(builder, *data, stored, "");
        qualify(unit, LLVMBuildStore(builder, value, address), stored, bits);
        return;
    }
    LLVMValueRef value = LLVMBuildLoad2(builder, stored, address, "");
    qualify(unit, value, stored, bits);
    *data =
        is_integer ? LLVMBuildIntCast2(builder, value, held, access->width->is_signed, "") : value;
}

bool front_memory_assembly(struct unit *unit) {
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (call, instructions) {
        char *text = assembly_text(unit, call);
        if (!text) continue;
        struct values operands = assembly_operands(unit, call);
        struct assembly_access access = {0};
        if (!parse(text, operands, &access)) continue;
        if (access.width && !operands_fit(unit, &access, operands)) continue;
        ir_position_before(unit, call);
        if (access.width) perform(unit, &access, operands);
        assembly_replace(unit, call, operands);
    }
    return true;
}
