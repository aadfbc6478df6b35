/* Defines the intrinsics that go through a buffer resource, for whatever type they are declared.
 *
 *     declare <2 x half> @__amdgcn_raw_buffer_load_v2f16(resource, offset, scalar_offset, policy)
 *         becomes a definition that returns the low 32 bits of __anyhip_buffer_load(..., 4)
 *
 * devlib/device/buffers.c has the rules for addresses and bounds. Needs a flat module, in which a
 * resource is four words. Leaves the accesses that convert a format for the pass `unsupported`. */
#include "compiler/front/buffers.h"

#include "base/text.h"
#include "compiler/front/bits.h"
#include "compiler/front/helpers.h"
#include "compiler/front/passes.h"
#include "compiler/ir/conventions.h"

#include <string.h>

enum { WIDEST_BITS = 128 };

static LLVMTypeRef four_words(const struct unit *unit) { return LLVMVectorType(unit->i32, 4); }

static LLVMValueRef bytes_in(struct unit *unit, LLVMTypeRef type) {
    return ir_integer(unit->i32, bits_in(unit, type) / 8);
}

/* `last` may be null. */
static LLVMValueRef call_with_place(struct unit *unit, LLVMTypeRef result, const char *name,
                                    const struct buffer_place *place, LLVMValueRef bytes,
                                    LLVMValueRef last) {
    return HELPER_CALL(unit, result, name, place->resource,
                       ir_integer(unit->i1, place->index != NULL),
                       place->index ? place->index : ir_integer(unit->i32, 0), place->offset,
                       place->scalar_offset, place->policy, bytes, last);
}

LLVMValueRef buffer_load(struct unit *unit, const struct buffer_place *place, LLVMTypeRef type) {
    LLVMValueRef words = call_with_place(unit, four_words(unit), "__anyhip_buffer_load", place,
                                         bytes_in(unit, type), NULL);
    if (bits_in(unit, type) <= 32)
        words = LLVMBuildExtractElement(unit->builder, words, ir_integer(unit->i32, 0), "");
    return bits_as(unit, words, type);
}

void buffer_store(struct unit *unit, const struct buffer_place *place, LLVMValueRef value) {
    call_with_place(unit, unit->void_type, "__anyhip_buffer_store", place,
                    bytes_in(unit, LLVMTypeOf(value)), bits_as(unit, value, four_words(unit)));
}

void buffer_load_to_shared(struct unit *unit, const struct buffer_place *place, LLVMValueRef target,
                           LLVMValueRef bytes) {
    call_with_place(unit, unit->void_type, "__anyhip_buffer_load_to_shared", place, bytes, target);
}

LLVMValueRef buffer_atomic(struct unit *unit, const struct buffer_place *place,
                           const struct named_atomic *atomic) {
    LLVMTypeRef type = LLVMTypeOf(atomic->value);
    LLVMValueRef address = call_with_place(unit, unit->ptr, "__anyhip_buffer_address", place,
                                           bytes_in(unit, type), NULL);
    LLVMBasicBlockRef blocks[] = {LLVMGetInsertBlock(unit->builder), NULL};
    LLVMBasicBlockRef after = helper_begin_if(unit, LLVMBuildIsNotNull(unit->builder, address, ""));
    LLVMValueRef values[] = {LLVMConstNull(type), atomic_build(unit, atomic, address)};
    blocks[1] = LLVMGetInsertBlock(unit->builder);
    helper_end_if(unit, after);
    LLVMValueRef old = LLVMBuildPhi(unit->builder, type, "");
    LLVMAddIncoming(old, values, blocks, 2);
    return old;
}

struct buffer_intrinsic {
    struct unit *unit;
    LLVMValueRef function;
    bool is_indexed;
    unsigned next; /* parameter */
};

static LLVMValueRef next_parameter(struct buffer_intrinsic *self) {
    return LLVMGetParam(self->function, self->next++);
}

/* Begins the definition, if there are that many parameters besides those of the place. */
static bool begin(struct buffer_intrinsic *self, unsigned others) {
    if (LLVMCountParams(self->function) != others + 4 + self->is_indexed) return false;
    helper_begin(self->unit, self->function);
    return true;
}

static struct buffer_place read_place(struct buffer_intrinsic *self, LLVMValueRef resource) {
    struct buffer_place place = {.resource = resource, .policy = LLVMGetLastParam(self->function)};
    if (self->is_indexed) place.index = next_parameter(self);
    place.offset = next_parameter(self);
    place.scalar_offset = next_parameter(self);
    return place;
}

static bool fits(struct unit *unit, LLVMTypeRef type) {
    return bits_can_hold(type) && bits_in(unit, type) <= WIDEST_BITS;
}

static LLVMTypeRef result_of(LLVMValueRef function) {
    return LLVMGetReturnType(LLVMGlobalGetValueType(function));
}

static void define_load(struct buffer_intrinsic *self) {
    if (!fits(self->unit, result_of(self->function)) || !begin(self, 0)) return;
    const struct buffer_place place = read_place(self, next_parameter(self));
    LLVMBuildRet(self->unit->builder, buffer_load(self->unit, &place, result_of(self->function)));
}

static void define_store(struct buffer_intrinsic *self) {
    if (!fits(self->unit, LLVMTypeOf(LLVMGetParam(self->function, 0))) || !begin(self, 1)) return;
    LLVMValueRef value = next_parameter(self);
    const struct buffer_place place = read_place(self, next_parameter(self));
    buffer_store(self->unit, &place, value);
    LLVMBuildRetVoid(self->unit->builder);
}

/* The last offset moves both the source and the target. */
static void define_load_to_shared(struct buffer_intrinsic *self) {
    struct unit *unit = self->unit;
    if (!begin(self, 3)) return;
    LLVMValueRef resource = next_parameter(self);
    LLVMValueRef target = next_parameter(self);
    LLVMValueRef bytes = next_parameter(self);
    struct buffer_place place = read_place(self, resource);
    LLVMValueRef offset = next_parameter(self);
    place.offset = LLVMBuildAdd(unit->builder, place.offset, offset, "");
    buffer_load_to_shared(unit, &place,
                          LLVMBuildGEP2(unit->builder, unit->i8, target, &offset, 1, ""), bytes);
    LLVMBuildRetVoid(unit->builder);
}

static void define_atomic(struct buffer_intrinsic *self, const char *rest) {
    struct named_atomic atomic = {.name = arena_copy(self->unit->arena, rest, strcspn(rest, "_")),
                                  .ordering = LLVMAtomicOrderingMonotonic,
                                  .scope = "agent"};
    const bool compares = atomic_compares(atomic.name);
    if (!atomic_exists(atomic.name, result_of(self->function)) || !begin(self, 1 + compares))
        return;
    atomic.value = next_parameter(self);
    if (compares) atomic.expected = next_parameter(self);
    const struct buffer_place place = read_place(self, next_parameter(self));
    LLVMBuildRet(self->unit->builder, buffer_atomic(self->unit, &place, &atomic));
}

static bool skip(const char **text, const char *prefix) {
    const char *rest = string_after(*text, prefix);
    if (rest) *text = rest;
    return rest != NULL;
}

static void define(struct unit *unit, LLVMValueRef function) {
    const char *name = ir_name(function);
    struct buffer_intrinsic self = {.unit = unit, .function = function};
    self.is_indexed = skip(&name, NEUTRAL_BUILTIN_PREFIX "struct_");
    if (!self.is_indexed && !skip(&name, NEUTRAL_BUILTIN_PREFIX "raw_")) return;
    (void)skip(&name, "ptr_");
    if (!skip(&name, "buffer_") || strstr(name, "format") || !LLVMCountParams(function)) return;
    if (skip(&name, "load_lds"))
        define_load_to_shared(&self);
    else if (skip(&name, "load"))
        define_load(&self);
    else if (skip(&name, "store"))
        define_store(&self);
    else if (skip(&name, "atomic_"))
        define_atomic(&self, name);
}

bool front_buffers(struct unit *unit) {
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (LLVMIsDeclaration(function)) define(unit, function);
    }
    return true;
}
