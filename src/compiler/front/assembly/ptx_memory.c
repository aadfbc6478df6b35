/* PTX's loads, stores, atomic operations, fences and copies. An address in shared memory is an
 * offset, as __cvta_generic_to_shared gives it; in every other space it is the pointer itself.
 *
 *     ld.acquire.gpu.global.u32 d, [p]    becomes    d = load atomic i32 p, "agent" acquire */
#include "compiler/front/assembly/ptx.h"
#include "compiler/front/atomics.h"

#include <stdlib.h>

enum { WIDEST_ATOMIC_BITS = 128 };

bool ptx_take_shared(struct ptx_instruction *self) {
    const bool is_shared = ptx_take(self, "shared shared::cta shared::cluster");
    (void)ptx_take(self, "global const local");
    return is_shared;
}

LLVMValueRef ptx_pointer(struct ptx_instruction *self, unsigned index, bool is_shared) {
    struct assembly_reader *reader = self->reader;
    const struct assembly_operand *base = &self->operands[index];
    LLVMValueRef offset = self->offsets[index];
    if (!offset) {
        assembly_fail(reader);
        return LLVMConstNull(self->unit->ptr);
    }
    if (is_shared) return assembly_shared_pointer(reader, base, offset);
    return assembly_offset(reader, assembly_read(reader, base, self->unit->ptr), offset);
}

/* A cache's policy is the last operand. */
static void take_cache_hints(struct ptx_instruction *self) {
    if (ptx_take(self, "L2::cache_hint") && self->count > 0) self->count--;
    for (unsigned i = 0; i < self->modifier_count; i++) {
        const char *word = self->modifiers[i];
        if (word && (string_starts_with(word, "L1::") || string_starts_with(word, "L2::") ||
                     assembly_is_among(word, "weak nc ca cs lu wb noftz")))
            self->modifiers[i] = NULL;
    }
}

static const char *take_scope(struct ptx_instruction *self) {
    const char *scope = ptx_take(self, "cta cluster gpu gl sys");
    if (scope && string_equals(scope, "cta")) return "workgroup";
    return scope && string_equals(scope, "sys") ? "" : "agent";
}

static LLVMAtomicOrdering take_ordering(struct ptx_instruction *self,
                                        LLVMAtomicOrdering otherwise) {
    if (ptx_take(self, "relaxed")) return LLVMAtomicOrderingMonotonic;
    if (ptx_take(self, "acquire")) return LLVMAtomicOrderingAcquire;
    if (ptx_take(self, "release")) return LLVMAtomicOrderingRelease;
    if (ptx_take(self, "acq_rel")) return LLVMAtomicOrderingAcquireRelease;
    return otherwise;
}

static unsigned take_length(struct ptx_instruction *self) {
    const char *vector = ptx_take(self, "v2 v4 v8");
    return vector ? (unsigned)strtoul(vector + 1, NULL, 10) : 1;
}

struct ptx_access {
    LLVMTypeRef type;   /* in the registers */
    LLVMTypeRef stored; /* in memory */
    LLVMAtomicOrdering ordering;
    const char *scope;
    bool is_volatile;
};

/* A loop may wait on an access that passes by the nearest cache. And programs publish a value with
 * its flag in one volatile vector, which the hardware moves whole. */
static struct ptx_access describe_access(struct ptx_instruction *self) {
    struct unit *unit = self->unit;
    const unsigned length = take_length(self) * self->types[0].count;
    LLVMTypeRef element = ptx_llvm_type(unit, self->types);
    struct ptx_access access = {.type = length == 1 ? element : LLVMVectorType(element, length),
                                .ordering = take_ordering(self, LLVMAtomicOrderingNotAtomic),
                                .scope = take_scope(self),
                                .is_volatile = ptx_take(self, "volatile mmio") != NULL};
    const unsigned bits = bits_in(unit, access.type);
    if (access.is_volatile && length > 1 && bits <= WIDEST_ATOMIC_BITS)
        access.ordering = LLVMAtomicOrderingMonotonic;
    access.is_volatile |= ptx_take(self, "cg cv wt") && self->reader->is_volatile;
    const bool is_atomic = access.ordering != LLVMAtomicOrderingNotAtomic;
    if (bits < 8 || (is_atomic && bits > WIDEST_ATOMIC_BITS)) assembly_fail(self->reader);
    access.stored = is_atomic ? bits_type(unit, bits) : access.type;
    return access;
}

static void qualify(struct ptx_instruction *self, const struct ptx_access *access,
                    LLVMValueRef instruction, LLVMAtomicOrdering allowed) {
    if (self->reader->failed) return;
    LLVMSetAlignment(instruction, bits_in(self->unit, access->stored) / 8);
    LLVMSetVolatile(instruction, access->is_volatile);
    if (access->ordering == LLVMAtomicOrderingNotAtomic) return;
    if (access->ordering != LLVMAtomicOrderingMonotonic && access->ordering != allowed)
        assembly_fail(self->reader);
    LLVMSetOrdering(instruction, access->ordering);
    LLVMSetAtomicSyncScopeID(instruction, ir_scope(self->unit, access->scope));
}

static void load(struct ptx_instruction *self) {
    if (!ptx_has(self, 2, 1)) return;
    const struct ptx_access access = describe_access(self);
    LLVMValueRef pointer = ptx_pointer(self, 1, ptx_take_shared(self));
    LLVMValueRef value = LLVMBuildLoad2(self->unit->builder, access.stored, pointer, "");
    qualify(self, &access, value, LLVMAtomicOrderingAcquire);
    assembly_write(self->reader, self->operands, bits_as(self->unit, value, access.type),
                   self->types[0].kind == 's');
}

static void store(struct ptx_instruction *self) {
    if (!ptx_has(self, 2, 1)) return;
    const struct ptx_access access = describe_access(self);
    LLVMValueRef pointer = ptx_pointer(self, 0, ptx_take_shared(self));
    LLVMValueRef value = bits_as(
        self->unit, assembly_read(self->reader, &self->operands[1], access.type), access.stored);
    qualify(self, &access, LLVMBuildStore(self->unit->builder, value, pointer),
            LLVMAtomicOrderingRelease);
}

/* red is atom without a target. Each element of a vector is updated on its own. */
static void update(struct ptx_instruction *self) {
    struct unit *unit = self->unit;
    const unsigned address = string_equals(self->opcode, "atom");
    const unsigned length = take_length(self);
    struct named_atomic atomic = {.name = ptx_take(self, "add min max and or xor inc dec exch cas"),
                                  .is_signed = self->types[0].kind == 's',
                                  .ordering = take_ordering(self, LLVMAtomicOrderingMonotonic),
                                  .scope = take_scope(self)};
    if (!atomic.name || self->types[0].bits < 16) assembly_fail(self->reader);
    const bool compares = atomic.name && atomic_compares(atomic.name);
    if (!ptx_has(self, address + 2 + compares, 1)) return;
    LLVMTypeRef type = ptx_llvm_type(unit, self->types);
    if (self->types[0].count > 1) type = LLVMVectorType(type, 2);
    const struct assembly_operand *data = &self->operands[self->count - 1];
    if (!atomic_exists(atomic.name, type) || (length > 1 && data->count != length)) {
        assembly_fail(self->reader);
        return;
    }
    LLVMValueRef pointer = ptx_pointer(self, address, ptx_take_shared(self));
    if (compares) atomic.expected = assembly_read(self->reader, data - 1, type);
    LLVMTypeRef word = bits_type(unit, bits_in(unit, type));
    LLVMValueRef old[8] = {0};
    for (unsigned i = 0; i < length; i++) {
        atomic.value = assembly_read(self->reader, length > 1 ? &data->parts[i] : data, type);
        LLVMValueRef offset = ir_integer(unit->i64, i * bits_in(unit, type) / 8);
        old[i] = bits_as(
            unit, atomic_build(unit, &atomic, assembly_offset(self->reader, pointer, offset)),
            word);
    }
    if (length > 1) old[0] = ir_build_aggregate(unit, LLVMVectorType(word, length), old, length);
    if (address) assembly_write(self->reader, self->operands, old[0], false);
}

static void fence(struct ptx_instruction *self) {
    const bool is_total = ptx_take(self, "sc") || string_equals(self->opcode, "membar");
    const LLVMAtomicOrdering ordering =
        take_ordering(self, is_total ? LLVMAtomicOrderingSequentiallyConsistent
                                     : LLVMAtomicOrderingAcquireRelease);
    if (ordering == LLVMAtomicOrderingMonotonic) assembly_fail(self->reader);
    if (ptx_has(self, 0, 0))
        LLVMBuildFenceSyncScope(self->unit->builder, ordering,
                                ir_scope(self->unit, take_scope(self)), "");
}

static void convert_address(struct ptx_instruction *self) {
    struct assembly_reader *reader = self->reader;
    struct unit *unit = self->unit;
    if (!ptx_has(self, 2, 1)) return;
    const bool from_generic = ptx_take(self, "to");
    const bool is_shared = ptx_take_shared(self);
    LLVMValueRef address =
        is_shared && !from_generic
            ? assembly_shared_pointer(reader, &self->operands[1], ir_integer(unit->i64, 0))
            : assembly_read(reader, &self->operands[1], unit->ptr);
    if (is_shared && from_generic)
        address = HELPER_CALL(unit, unit->i32, "__anyhip_narrow_shared", address,
                              assembly_shared_origin(reader));
    assembly_write(reader, self->operands, address, false);
}

/* The last operand is how many bytes to read, or a predicate that says to read none. */
static void copy_to_shared(struct ptx_instruction *self) {
    struct assembly_reader *reader = self->reader;
    struct unit *unit = self->unit;
    (void)ptx_take(self, "async");
    (void)ptx_take(self, "cg");
    LLVMValueRef function = assembly_find(reader, "__ptx_copy_to_shared");
    if (!function || !ptx_take_shared(self)) assembly_fail(reader);
    if (!ptx_has(self, self->count == 4 ? 4 : 3, 0)) return;
    LLVMValueRef size = assembly_read(reader, &self->operands[2], unit->i32);
    const struct assembly_operand *last = &self->operands[self->count - 1];
    LLVMValueRef available =
        assembly_is_predicate(reader, last)
            ? LLVMBuildSelect(unit->builder, assembly_read(reader, last, unit->i1),
                              ir_integer(unit->i32, 0), size, "")
            : assembly_read(reader, last, unit->i32);
    assembly_call(
        reader, function,
        (LLVMValueRef[]){ptx_pointer(self, 0, true), ptx_pointer(self, 1, false), size, available});
}

/* A policy only steers the caches, so any value will do. */
static void create_policy(struct ptx_instruction *self) {
    (void)ptx_take_rest(self);
    assembly_write(self->reader, self->operands, ir_integer(self->unit->i64, 0), false);
}

bool ptx_access_memory(struct ptx_instruction *self) {
    static const struct {
        const char *opcodes;
        void (*perform)(struct ptx_instruction *self);
    } kinds[] = {
        {"ld ldu", load},
        {"st", store},
        {"atom red", update},
        {"fence membar", fence},
        {"cvta", convert_address},
        {"cp", copy_to_shared},
        {"createpolicy", create_policy},
    };
    if (string_starts_with(self->name, "cp.async.mbarrier")) return false;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (!assembly_is_among(self->opcode, kinds[i].opcodes)) continue;
        take_cache_hints(self);
        kinds[i].perform(self);
        return true;
    }
    return false;
}
