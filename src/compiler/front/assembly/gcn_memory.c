/* AMD's loads, stores and atomic operations. The name gives the family, the action and the size.
 *
 *     global_load_ushort d, a, off offset:2    becomes    d = zext(load volatile i16, a + 2)
 *     ds_add_rtn_u32 d, a, v                   becomes    d = atomicrmw add (shared + a), v
 *
 * Programs write these out to pass by a cache, so accesses through a pointer are volatile. */
#include "compiler/front/assembly/gcn.h"
#include "compiler/front/buffers.h"

#include <string.h>

enum access_family { FAMILY_FLAT, FAMILY_GLOBAL, FAMILY_SHARED, FAMILY_SCALAR, FAMILY_BUFFER };

static const struct family_row {
    const char *prefix;
    enum access_family family;
} families[] = {
    {"flat_", FAMILY_FLAT},     {"global_", FAMILY_GLOBAL},   {"ds_", FAMILY_SHARED},
    {"buffer_", FAMILY_BUFFER}, {"s_buffer_", FAMILY_BUFFER}, {"s_", FAMILY_SCALAR},
};

/* Each has an old spelling, and one from gfx11 on. */
static const struct access_width {
    const char *names;
    unsigned bits;
    bool is_signed;
} widths[] = {
    {"byte ubyte b8 u8", 8, false},
    {"sbyte i8", 8, true},
    {"short ushort b16 u16", 16, false},
    {"sshort i16", 16, true},
    {"dword b32", 32, false},
    {"dwordx2 b64", 64, false},
    {"dwordx3 b96", 96, false},
    {"dwordx4 b128", 128, false},
    {"dwordx8 b256", 256, false},
    {"dwordx16 b512", 512, false},
};

struct gcn_access {
    struct gcn_instruction *instruction;
    struct assembly_reader *reader;
    struct unit *unit;
    enum access_family family;
    char *words;   /* the rest of the name, as "_load_dword_"; what is understood is blanked out */
    unsigned next; /* operand */
    bool is_coherent;
    LLVMValueRef pointer; /* null for a buffer */
    struct buffer_place place;
};

static bool take_word(struct gcn_access *self, const char *word) {
    char *at = strstr(self->words, unit_format(self->unit, "_%s_", word));
    if (at) memset(at + 1, '_', strlen(word));
    return at != NULL;
}

static const char *take_last_word(struct gcn_access *self) {
    char *start = self->words + strspn(self->words, "_");
    const size_t length = strcspn(start, "_");
    if (start[length + strspn(start + length, "_")] != '\0') assembly_fail(self->reader);
    return arena_copy(self->unit->arena, start, length);
}

static const struct assembly_operand *next_operand(struct gcn_access *self) {
    static const struct assembly_operand none = {0};
    if (self->next < self->instruction->count) return &self->instruction->operands[self->next++];
    assembly_fail(self->reader);
    return &none;
}

static LLVMValueRef read_next(struct gcn_access *self, LLVMTypeRef type) {
    return assembly_read(self->reader, next_operand(self), type);
}

static bool is_off(const struct assembly_operand *operand) {
    return !operand->variable && !operand->value && !operand->count;
}

static LLVMValueRef plus_unsigned(struct gcn_access *self, LLVMValueRef pointer,
                                  const struct assembly_operand *offset) {
    LLVMValueRef bytes = assembly_read(self->reader, offset, self->unit->i32);
    return assembly_offset(self->reader, pointer, bits_as(self->unit, bytes, self->unit->i64));
}

static void locate_in_buffer(struct gcn_access *self, const struct assembly_operand *address,
                             LLVMValueRef offset) {
    struct unit *unit = self->unit;
    const bool has_index = gcn_take(self->instruction, "idxen");
    const bool has_offset = gcn_take(self->instruction, "offen");
    struct buffer_place *place = &self->place;
    place->policy = ir_integer(unit->i32, self->is_coherent ? BUFFER_COHERENT : 0);
    place->scalar_offset = ir_integer(unit->i32, 0);
    LLVMValueRef added = place->scalar_offset;
    if (*self->instruction->name == 's') {
        place->resource = assembly_read(self->reader, address, LLVMVectorType(unit->i32, 4));
        added = read_next(self, unit->i32);
    } else {
        if (has_index) place->index = assembly_read(self->reader, address, unit->i32);
        if (has_offset) added = gcn_read_half(self->instruction, address, unit->i32, has_index);
        place->resource = read_next(self, LLVMVectorType(unit->i32, 4));
        place->scalar_offset = read_next(self, unit->i32);
    }
    place->offset = LLVMBuildAdd(unit->builder, added, offset, "");
}

/* Takes the operands that follow the address and the data. */
static void locate(struct gcn_access *self, const struct assembly_operand *address) {
    struct assembly_reader *reader = self->reader;
    LLVMValueRef offset = gcn_take_number(self->instruction, "offset", 0);
    if (self->family == FAMILY_BUFFER) {
        locate_in_buffer(self, address, offset);
        return;
    }
    if (self->family == FAMILY_SHARED) {
        self->pointer = assembly_shared_pointer(reader, address, offset);
        return;
    }
    const bool has_more = self->family != FAMILY_FLAT && self->next < self->instruction->count;
    const struct assembly_operand *other = has_more ? next_operand(self) : NULL;
    const bool other_is_base = other && self->family == FAMILY_GLOBAL && !is_off(other);
    LLVMValueRef pointer = assembly_read(reader, other_is_base ? other : address, self->unit->ptr);
    if (other) pointer = plus_unsigned(self, pointer, other_is_base ? address : other);
    self->pointer = assembly_offset(reader, pointer, offset);
}

/* C++ on AMD has no atomic access of 128 bits, so rocPRIM's scans publish a value and its flag by
 * one of these on an __int128. AMD asks a vector only for the alignment of a word. */
static LLVMTypeRef type_in_memory(struct gcn_access *self, const struct assembly_operand *data,
                                  unsigned bits) {
    struct unit *unit = self->unit;
    LLVMTypeRef integer = bits_type(unit, bits);
    if (bits <= 32 || !data->variable || !LLVMIsAAllocaInst(data->variable))
        return bits <= 32 ? integer : LLVMVectorType(unit->i32, bits / 32);
    LLVMTypeRef held = LLVMGetAllocatedType(data->variable);
    return bits_in(unit, held) == bits ? held : LLVMVectorType(unit->i32, bits / 32);
}

static LLVMValueRef qualify(struct gcn_access *self, LLVMValueRef access, LLVMTypeRef type) {
    const unsigned bytes = bits_in(self->unit, type) / 8;
    const bool is_whole = bytes == 16 && LLVMGetTypeKind(type) == LLVMIntegerTypeKind;
    LLVMSetAlignment(access, is_whole || bytes < 4 ? bytes : 4);
    LLVMSetVolatile(access, true);
    if (!is_whole) return access;
    LLVMSetOrdering(access, LLVMAtomicOrderingMonotonic);
    LLVMSetAtomicSyncScopeID(access, ir_scope(self->unit, "agent"));
    return access;
}

static LLVMValueRef load_from(struct gcn_access *self, LLVMValueRef pointer, LLVMTypeRef type) {
    if (pointer) return qualify(self, LLVMBuildLoad2(self->unit->builder, type, pointer, ""), type);
    if (bits_in(self->unit, type) <= 128) return buffer_load(self->unit, &self->place, type);
    assembly_fail(self->reader);
    return LLVMConstNull(type);
}

static void store_to(struct gcn_access *self, LLVMValueRef pointer, LLVMValueRef value) {
    if (pointer)
        qualify(self, LLVMBuildStore(self->unit->builder, value, pointer), LLVMTypeOf(value));
    else
        buffer_store(self->unit, &self->place, value);
}

static const struct access_width *take_width(struct gcn_access *self) {
    const char *name = take_last_word(self);
    for (size_t i = 0; i < COUNT_OF(widths); i++)
        if (assembly_is_among(name, widths[i].names)) return &widths[i];
    assembly_fail(self->reader);
    return &widths[0];
}

/* m0 says where the warp's values go. */
static void load_to_shared(struct gcn_access *self) {
    struct unit *unit = self->unit;
    LLVMValueRef bytes = ir_integer(unit->i32, take_width(self)->bits / 8);
    locate(self, next_operand(self));
    const struct assembly_operand m0 = gcn_special_register(self->reader, "m0");
    LLVMValueRef target =
        assembly_shared_pointer(self->reader, &m0, gcn_take_number(self->instruction, "offset", 0));
    LLVMValueRef zero = ir_integer(unit->i32, 0);
    if (self->pointer)
        HELPER_CALL(unit, unit->void_type, NEUTRAL_BUILTIN_PREFIX "global_load_lds", self->pointer,
                    target, bytes, zero, zero);
    else
        buffer_load_to_shared(unit, &self->place, target, bytes);
}

/* With d16, the access is to one half of the register. */
static void load(struct gcn_access *self) {
    struct unit *unit = self->unit;
    const bool is_half = take_word(self, "d16");
    const bool is_high = take_word(self, "hi");
    const struct access_width *width = take_width(self);
    const struct assembly_operand *target = next_operand(self);
    locate(self, next_operand(self));
    LLVMValueRef value = load_from(self, self->pointer, type_in_memory(self, target, width->bits));
    if (is_half)
        gcn_write_part(self->instruction, target, is_high ? 16 : 0,
                       (width->is_signed ? bits_as_signed : bits_as)(unit, value, unit->i16));
    else
        assembly_write(self->reader, target, value, width->is_signed);
}

static bool names_data_first(const struct gcn_access *self) {
    return self->family == FAMILY_BUFFER || self->family == FAMILY_SCALAR;
}

static void store(struct gcn_access *self) {
    (void)take_word(self, "d16");
    const bool is_high = take_word(self, "hi");
    const unsigned bits = take_width(self)->bits;
    const struct assembly_operand *first = next_operand(self);
    const struct assembly_operand *second = next_operand(self);
    const struct assembly_operand *data = names_data_first(self) ? first : second;
    locate(self, names_data_first(self) ? second : first);
    LLVMTypeRef type = type_in_memory(self, data, bits);
    LLVMValueRef value = assembly_read(self->reader, data, is_high ? self->unit->i32 : type);
    store_to(self, self->pointer, bits_field(self->unit, value, is_high ? 16 : 0, type));
}

/* ds_read2 and ds_write2 have two offsets, which count elements, or rows of 64 of them. */
static void access_two(struct gcn_access *self, bool stores, unsigned stride) {
    struct unit *unit = self->unit;
    const unsigned bits = take_width(self)->bits;
    LLVMTypeRef type = bits_type(unit, bits);
    const struct assembly_operand *target = stores ? NULL : next_operand(self);
    const struct assembly_operand *address = next_operand(self);
    LLVMValueRef values[2];
    for (unsigned i = 0; i < 2; i++) {
        LLVMValueRef offset = LLVMBuildMul(
            unit->builder, gcn_take_number(self->instruction, i ? "offset1" : "offset0", 0),
            ir_integer(unit->i32, stride * bits / 8), "");
        LLVMValueRef pointer = assembly_shared_pointer(self->reader, address, offset);
        if (stores)
            store_to(self, pointer, read_next(self, type));
        else
            values[i] = load_from(self, pointer, type);
    }
    if (!stores)
        assembly_write(self->reader, target,
                       ir_build_aggregate(unit, LLVMVectorType(type, 2), values, 2), false);
}

static LLVMTypeRef take_atomic_type(struct gcn_access *self, bool *is_signed) {
    struct unit *unit = self->unit;
    *is_signed = strstr(self->words, "_i32_") || strstr(self->words, "_i64_");
    if (take_word(self, "pk")) {
        if (take_word(self, "f16")) return LLVMVectorType(bits_real_type(unit, 16), 2);
        if (take_word(self, "bf16"))
            return LLVMVectorType(LLVMBFloatTypeInContext(unit->context), 2);
    }
    const bool is_real =
        strstr(self->words, "_fm") || strstr(self->words, "_f32_") || strstr(self->words, "_f64_");
    static const char *const suffixes[] = {"b32", "u32", "i32", "f32", "b64",
                                           "u64", "i64", "f64", "x2"};
    unsigned bits = 32;
    for (size_t i = 0; i < COUNT_OF(suffixes); i++)
        if (take_word(self, suffixes[i]) && !strstr(suffixes[i], "32")) bits = 64;
    return is_real ? bits_real_type(unit, bits) : bits_type(unit, bits);
}

/* A comparison and swap has the new value first, except in ds_cmpst. */
static void read_atomic_data(struct gcn_access *self, const struct assembly_operand *data,
                             LLVMTypeRef type, struct named_atomic *atomic) {
    atomic->value = assembly_read(self->reader, data, type);
    if (!atomic_compares(atomic->name)) return;
    if (self->family != FAMILY_SHARED) {
        LLVMValueRef pair = assembly_read(self->reader, data, LLVMVectorType(type, 2));
        atomic->value = bits_field(self->unit, pair, 0, type);
        atomic->expected = bits_field(self->unit, pair, bits_in(self->unit, type), type);
    } else if (string_equals(atomic->name, "cmpst")) {
        atomic->expected = atomic->value;
        atomic->value = read_next(self, type);
    } else {
        atomic->expected = read_next(self, type);
    }
}

static bool returns_old_value(struct gcn_access *self) {
    if (self->family == FAMILY_SHARED) return take_word(self, "rtn");
    const struct gcn_modifier *hint = gcn_take(self->instruction, "th");
    return gcn_take(self->instruction, "glc") || gcn_take(self->instruction, "sc0") ||
           (hint && strstr(hint->word, "RETURN"));
}

static void update(struct gcn_access *self) {
    struct named_atomic atomic = {.ordering = LLVMAtomicOrderingMonotonic,
                                  .scope = self->family == FAMILY_SHARED ? "workgroup" : ""};
    const bool returns = returns_old_value(self);
    LLVMTypeRef type = take_atomic_type(self, &atomic.is_signed);
    atomic.name = take_last_word(self);
    if (!atomic_exists(atomic.name, type) || self->family == FAMILY_SCALAR) {
        assembly_fail(self->reader);
        return;
    }
    const bool in_buffer = self->family == FAMILY_BUFFER;
    const struct assembly_operand *target = returns || in_buffer ? next_operand(self) : NULL;
    const struct assembly_operand *address = next_operand(self);
    read_atomic_data(self, in_buffer ? target : next_operand(self), type, &atomic);
    locate(self, address);
    LLVMValueRef old = in_buffer ? buffer_atomic(self->unit, &self->place, &atomic)
                                 : atomic_build(self->unit, &atomic, self->pointer);
    if (!returns) return;
    if (in_buffer && atomic.expected)
        old = ir_build_aggregate(self->unit, LLVMVectorType(type, 2),
                                 (LLVMValueRef[]){old, atomic.expected}, 2);
    assembly_write(self->reader, target, old, false);
}

/* These go through the shared memory's crossbar, but touch no memory. */
static bool exchange(struct gcn_access *self) {
    struct unit *unit = self->unit;
    const char *name = self->instruction->name;
    if (!assembly_is_among(name, "ds_swizzle_b32 ds_permute_b32 ds_bpermute_b32")) return false;
    const char *builtin = unit_format(unit, NEUTRAL_BUILTIN_PREFIX "%.*s",
                                      (int)(strlen(name) - strlen("_b32")), name);
    const struct assembly_operand *target = next_operand(self);
    LLVMValueRef first = read_next(self, unit->i32);
    LLVMValueRef second = gcn_take_number(self->instruction, "offset", 0);
    if (!string_equals(name, "ds_swizzle_b32")) {
        first = LLVMBuildAdd(unit->builder, first, second, "");
        second = read_next(self, unit->i32);
    }
    assembly_write(self->reader, target, HELPER_CALL(unit, unit->i32, builtin, first, second),
                   false);
    return true;
}

static bool load_transposed(struct gcn_access *self) {
    const char *bits = string_after(self->instruction->name, "ds_read_b64_tr_b");
    if (!bits || !assembly_is_among(bits, "8 16")) return false;
    struct unit *unit = self->unit;
    const bool has_shorts = string_equals(bits, "16");
    const struct assembly_operand *target = next_operand(self);
    locate(self, next_operand(self));
    const char *builtin = unit_format(unit, NEUTRAL_BUILTIN_PREFIX "ds_read_tr%s_b64_%s", bits,
                                      has_shorts ? "v4i16" : "v2i32");
    LLVMTypeRef type = has_shorts ? LLVMVectorType(unit->i16, 4) : LLVMVectorType(unit->i32, 2);
    assembly_write(self->reader, target, HELPER_CALL(unit, type, builtin, self->pointer), false);
    return true;
}

static bool take_either(struct gcn_access *self, const char *word, const char *other) {
    return take_word(self, word) || take_word(self, other);
}

static void perform(struct gcn_access *self) {
    if (exchange(self) || load_transposed(self)) return;
    if (take_either(self, "read2", "load_2addr"))
        access_two(self, false, take_word(self, "stride64") ? 64 : 1);
    else if (take_either(self, "write2", "store_2addr"))
        access_two(self, true, take_word(self, "stride64") ? 64 : 1);
    else if (take_either(self, "read2st64", "write2st64"))
        access_two(self, strstr(self->instruction->name, "write") != NULL, 64);
    else if (take_either(self, "store", "write"))
        store(self);
    else if (!take_either(self, "load", "read"))
        update(self);
    else if (take_word(self, "lds") || gcn_take(self->instruction, "lds"))
        load_to_shared(self);
    else
        load(self);
}

static bool take_cache_hints(struct gcn_instruction *instruction) {
    static const char *const coherent[] = {"glc", "dlc", "sc0", "sc1", "scc", "scope"};
    static const char *const others[] = {"slc", "nt", "th", "nv"};
    bool is_coherent = false;
    for (size_t i = 0; i < COUNT_OF(coherent); i++)
        is_coherent |= gcn_take(instruction, coherent[i]) != NULL;
    for (size_t i = 0; i < COUNT_OF(others); i++) (void)gcn_take(instruction, others[i]);
    return is_coherent;
}

static const struct family_row *family_of(const char *name) {
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        const char *rest = string_after(name, families[i].prefix);
        if (rest && (*name != 's' || string_starts_with(rest, "load_") ||
                     string_starts_with(rest, "store_")))
            return &families[i];
    }
    return NULL;
}

bool gcn_access_memory(struct gcn_instruction *instruction) {
    const struct family_row *row = family_of(instruction->name);
    if (!row) return false;
    struct assembly_reader *reader = instruction->reader;
    struct gcn_access self = {
        .instruction = instruction,
        .reader = reader,
        .unit = reader->unit,
        .family = row->family,
        .words = unit_format(reader->unit, "_%s_", instruction->name + strlen(row->prefix)),
        .is_coherent = take_cache_hints(instruction),
    };
    (void)take_word(&self, "atomic");
    LLVMBasicBlockRef after = NULL;
    if (instruction->enabled) {
        after = helper_begin_if(self.unit, instruction->enabled);
        reader->may_skip = true;
    }
    perform(&self);
    if (after) helper_end_if(self.unit, after);
    (void)gcn_has_operands(instruction, self.next);
    return true;
}
