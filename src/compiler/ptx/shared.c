/* Moves __shared__ variables into the shared address space.
 *
 * Every dynamic array becomes the same one, so that the optimiser knows that they overlap. A kernel
 * may have more static shared memory on AMD than NVIDIA allows; its variables are then laid out at
 * the start of the dynamic part, and a comment in the PTX tells the back end how much to add. */
#include "compiler/ir/conventions.h"
#include "compiler/ptx/passes.h"
#include "contract/ptx_abi.h"

#include <llvm-c/Target.h>
#include <string.h>

enum { STATIC_LIMIT = 48 * 1024, DYNAMIC_ALIGNMENT = 16 };

struct entry_needs {
    LLVMValueRef entry;
    uint64_t static_bytes, reserved_bytes;
};

struct layout {
    struct unit *unit;
    struct entry_needs *entries;
    size_t entry_count;
    LLVMValueRef dynamic; /* made on demand */
};

static uint64_t size_of(const struct layout *layout, LLVMValueRef variable) {
    if (LLVMIsDeclaration(variable)) return 0;
    return LLVMABISizeOfType(LLVMGetModuleDataLayout(layout->unit->module),
                             LLVMGlobalGetValueType(variable));
}

static unsigned alignment_of(const struct layout *layout, LLVMValueRef variable) {
    return LLVMPreferredAlignmentOfGlobal(LLVMGetModuleDataLayout(layout->unit->module), variable);
}

static void add_static_size(struct layout *layout, LLVMValueRef variable) {
    struct map users = {0};
    ptx_find_dependents(variable, &users);
    for (size_t i = 0; i < layout->entry_count; i++) {
        struct entry_needs *needs = &layout->entries[i];
        /* The assembler chooses the order, so the padding is counted at its worst. */
        if (map_get(&users, needs->entry))
            needs->static_bytes += align_up(size_of(layout, variable), DYNAMIC_ALIGNMENT);
    }
    map_free(&users);
}

static bool serves_oversized_entry(const struct layout *layout, const struct map *users) {
    for (size_t i = 0; i < layout->entry_count; i++)
        if (layout->entries[i].static_bytes > STATIC_LIMIT &&
            map_get(users, layout->entries[i].entry))
            return true;
    return false;
}

/* Takes the first offset that is free in all of the users. */
static uint64_t reserve(struct layout *layout, const struct map *users, uint64_t size,
                        unsigned alignment) {
    uint64_t offset = 0;
    for (size_t i = 0; i < layout->entry_count; i++)
        if (map_get(users, layout->entries[i].entry) && layout->entries[i].reserved_bytes > offset)
            offset = layout->entries[i].reserved_bytes;
    offset = align_up(offset, alignment);
    for (size_t i = 0; i < layout->entry_count; i++)
        if (map_get(users, layout->entries[i].entry))
            layout->entries[i].reserved_bytes = offset + size;
    return offset;
}

static void replace(struct layout *layout, LLVMValueRef variable, LLVMValueRef address) {
    LLVMReplaceAllUsesWith(variable, LLVMConstAddrSpaceCast(address, layout->unit->ptr));
    LLVMDeleteGlobal(variable);
}

static void place_in_dynamic(struct layout *layout, LLVMValueRef variable, uint64_t offset) {
    struct unit *unit = layout->unit;
    if (!layout->dynamic) {
        layout->dynamic = LLVMAddGlobalInAddressSpace(unit->module, LLVMArrayType2(unit->i8, 0),
                                                      "__anyhip_dynamic_shared", PTX_SHARED);
        LLVMSetAlignment(layout->dynamic, DYNAMIC_ALIGNMENT);
    }
    if (alignment_of(layout, variable) > LLVMGetAlignment(layout->dynamic))
        LLVMSetAlignment(layout->dynamic, alignment_of(layout, variable));
    LLVMValueRef index = ir_integer(unit->i32, offset);
    replace(layout, variable, LLVMConstGEP2(unit->i8, layout->dynamic, &index, 1));
}

static void keep_static(struct layout *layout, LLVMValueRef variable) {
    LLVMTypeRef type = LLVMGlobalGetValueType(variable);
    LLVMValueRef moved = LLVMAddGlobalInAddressSpace(layout->unit->module, type, "", PTX_SHARED);
    const char *name = unit_format(layout->unit, "%s.shared", ir_name(variable));
    ptx_set_symbol(moved, name);
    LLVMSetInitializer(moved, LLVMGetUndef(type));
    LLVMSetLinkage(moved, LLVMInternalLinkage);
    LLVMSetAlignment(moved, alignment_of(layout, variable));
    replace(layout, variable, moved);
}

static void place_static(struct layout *layout, LLVMValueRef variable) {
    struct map users = {0};
    ptx_find_dependents(variable, &users);
    if (serves_oversized_entry(layout, &users))
        place_in_dynamic(
            layout, variable,
            reserve(layout, &users, size_of(layout, variable), alignment_of(layout, variable)));
    else
        keep_static(layout, variable);
    map_free(&users);
}

static void place_dynamic(struct layout *layout, const struct values *arrays) {
    struct map users = {0};
    unsigned alignment = DYNAMIC_ALIGNMENT;
    VALUES_FOR_EACH (array, *arrays) {
        ptx_find_dependents(array, &users);
        if (alignment_of(layout, array) > alignment) alignment = alignment_of(layout, array);
    }
    const uint64_t offset = reserve(layout, &users, 0, alignment);
    VALUES_FOR_EACH (array, *arrays) place_in_dynamic(layout, array, offset);
    map_free(&users);
}

/* A kernel with only dynamic shared memory finds that at address 0, as on AMD. */
static void place_origin(struct layout *layout, LLVMValueRef origin, bool has_statics) {
    if (has_statics)
        replace(layout, origin,
                LLVMConstNull(LLVMPointerTypeInContext(layout->unit->context, PTX_SHARED)));
    else
        place_in_dynamic(layout, origin, 0);
}

static void announce_reservations(const struct layout *layout) {
    for (size_t i = 0; i < layout->entry_count; i++) {
        const struct entry_needs *needs = &layout->entries[i];
        if (needs->reserved_bytes == 0) continue;
        const char *line =
            unit_format(layout->unit, PTX_RESERVE_COMMENT "%s %llu", ir_name(needs->entry),
                        (unsigned long long)needs->reserved_bytes);
        LLVMAppendModuleInlineAsm(layout->unit->module, line, strlen(line));
    }
}

bool ptx_shared(struct unit *unit) {
    const struct values functions = ir_functions(unit);
    struct layout layout = {.unit = unit,
                            .entries = ARENA_NEW(unit->arena, struct entry_needs, functions.count)};
    VALUES_FOR_EACH (function, functions) {
        if (ptx_is_entry(function)) layout.entries[layout.entry_count++].entry = function;
    }
    struct values statics = {0};
    struct values dynamics = {0};
    LLVMValueRef origin = LLVMGetNamedGlobal(unit->module, NEUTRAL_SHARED_ORIGIN);
    const struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (variable, variables) {
        if (neutral_is_shared(variable) && variable != origin)
            values_push(unit, LLVMIsDeclaration(variable) ? &dynamics : &statics, variable);
    }
    VALUES_FOR_EACH (variable, statics) add_static_size(&layout, variable);
    VALUES_FOR_EACH (variable, statics) place_static(&layout, variable);
    place_dynamic(&layout, &dynamics);
    if (origin) place_origin(&layout, origin, statics.count > 0);
    announce_reservations(&layout);
    return true;
}
