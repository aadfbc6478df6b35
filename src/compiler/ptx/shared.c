/* Moves __shared__ variables into the shared address space.
 *
 *     @tile = global [64 x i32]       becomes    an addrspace(3) global
 *     @rest = external global ...     becomes    @__anyhip_dynamic_shared
 *
 * Every dynamic array becomes the same one, so that the optimiser knows that they overlap. A kernel
 * may have more static shared memory on AMD than NVIDIA allows; its variables are then laid out at
 * the start of the dynamic part, and a comment in the PTX tells the back end how much to add. Needs
 * the entries. */
#include "compiler/front/assembly.h"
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

struct shared_placement {
    struct unit *unit;
    struct entry_needs *entries;
    size_t entry_count;
    LLVMValueRef dynamic; /* made on demand */
};

static uint64_t size_of(const struct shared_placement *placement, LLVMValueRef variable) {
    if (LLVMIsDeclaration(variable)) return 0;
    return LLVMABISizeOfType(LLVMGetModuleDataLayout(placement->unit->module),
                             LLVMGlobalGetValueType(variable));
}

static unsigned alignment_of(const struct shared_placement *placement, LLVMValueRef variable) {
    return LLVMPreferredAlignmentOfGlobal(LLVMGetModuleDataLayout(placement->unit->module),
                                          variable);
}

static void add_static_size(struct shared_placement *placement, LLVMValueRef variable) {
    struct map users = {0};
    ptx_find_dependents(variable, &users);
    for (size_t i = 0; i < placement->entry_count; i++) {
        struct entry_needs *needs = &placement->entries[i];
        /* The assembler chooses the order, so the padding is counted at its worst. */
        if (map_get(&users, needs->entry))
            needs->static_bytes += align_up(size_of(placement, variable), DYNAMIC_ALIGNMENT);
    }
    map_free(&users);
}

static bool serves_oversized_entry(const struct shared_placement *placement,
                                   const struct map *users) {
    for (size_t i = 0; i < placement->entry_count; i++)
        if (placement->entries[i].static_bytes > STATIC_LIMIT &&
            map_get(users, placement->entries[i].entry))
            return true;
    return false;
}

/* Takes the first offset that is free in all of the users. */
static uint64_t reserve(struct shared_placement *placement, const struct map *users, uint64_t size,
                        unsigned alignment) {
    uint64_t offset = 0;
    for (size_t i = 0; i < placement->entry_count; i++)
        if (map_get(users, placement->entries[i].entry) &&
            placement->entries[i].reserved_bytes > offset)
            offset = placement->entries[i].reserved_bytes;
    offset = align_up(offset, alignment);
    for (size_t i = 0; i < placement->entry_count; i++)
        if (map_get(users, placement->entries[i].entry))
            placement->entries[i].reserved_bytes = offset + size;
    return offset;
}

static void replace(struct shared_placement *placement, LLVMValueRef variable,
                    LLVMValueRef address) {
    LLVMReplaceAllUsesWith(variable, LLVMConstAddrSpaceCast(address, placement->unit->ptr));
    LLVMDeleteGlobal(variable);
}

static void place_in_dynamic(struct shared_placement *placement, LLVMValueRef variable,
                             uint64_t offset) {
    struct unit *unit = placement->unit;
    if (!placement->dynamic) {
        placement->dynamic = LLVMAddGlobalInAddressSpace(unit->module, LLVMArrayType2(unit->i8, 0),
                                                         "__anyhip_dynamic_shared", PTX_SHARED);
        LLVMSetAlignment(placement->dynamic, DYNAMIC_ALIGNMENT);
    }
    if (alignment_of(placement, variable) > LLVMGetAlignment(placement->dynamic))
        LLVMSetAlignment(placement->dynamic, alignment_of(placement, variable));
    LLVMValueRef index = ir_integer(unit->i32, offset);
    replace(placement, variable, LLVMConstGEP2(unit->i8, placement->dynamic, &index, 1));
}

static void keep_static(struct shared_placement *placement, LLVMValueRef variable) {
    LLVMTypeRef type = LLVMGlobalGetValueType(variable);
    LLVMValueRef moved = LLVMAddGlobalInAddressSpace(placement->unit->module, type, "", PTX_SHARED);
    const char *name = unit_format(placement->unit, "%s.shared", ir_name(variable));
    ptx_set_symbol(moved, name);
    LLVMSetInitializer(moved, LLVMGetUndef(type));
    LLVMSetLinkage(moved, LLVMInternalLinkage);
    LLVMSetAlignment(moved, alignment_of(placement, variable));
    replace(placement, variable, moved);
}

static void place_static(struct shared_placement *placement, LLVMValueRef variable) {
    struct map users = {0};
    ptx_find_dependents(variable, &users);
    if (serves_oversized_entry(placement, &users))
        place_in_dynamic(placement, variable,
                         reserve(placement, &users, size_of(placement, variable),
                                 alignment_of(placement, variable)));
    else
        keep_static(placement, variable);
    map_free(&users);
}

static void place_dynamic(struct shared_placement *placement, const struct values *arrays) {
    struct map users = {0};
    unsigned alignment = DYNAMIC_ALIGNMENT;
    VALUES_FOR_EACH (array, *arrays) {
        ptx_find_dependents(array, &users);
        if (alignment_of(placement, array) > alignment) alignment = alignment_of(placement, array);
    }
    const uint64_t offset = reserve(placement, &users, 0, alignment);
    VALUES_FOR_EACH (array, *arrays) place_in_dynamic(placement, array, offset);
    map_free(&users);
}

/* A kernel with only dynamic shared memory finds that at address 0, as on AMD. But a program's own
 * PTX needs the hardware's addresses. */
static void place_origin(struct shared_placement *placement, LLVMValueRef origin,
                         bool has_statics) {
    if (has_statics || assembly_is_passed_on(placement->unit))
        replace(placement, origin,
                LLVMConstNull(LLVMPointerTypeInContext(placement->unit->context, PTX_SHARED)));
    else
        place_in_dynamic(placement, origin, 0);
}

static void announce_reservations(const struct shared_placement *placement) {
    for (size_t i = 0; i < placement->entry_count; i++) {
        const struct entry_needs *needs = &placement->entries[i];
        if (needs->reserved_bytes == 0) continue;
        const char *line =
            unit_format(placement->unit, PTX_RESERVE_COMMENT "%s %llu", ir_name(needs->entry),
                        (unsigned long long)needs->reserved_bytes);
        LLVMAppendModuleInlineAsm(placement->unit->module, line, strlen(line));
    }
}

bool ptx_shared(struct unit *unit) {
    const struct values functions = ir_functions(unit);
    struct shared_placement placement = {
        .unit = unit, .entries = ARENA_NEW(unit->arena, struct entry_needs, functions.count)};
    VALUES_FOR_EACH (function, functions) {
        if (ptx_is_entry(function)) placement.entries[placement.entry_count++].entry = function;
    }
    struct values statics = {0};
    struct values dynamics = {0};
    LLVMValueRef origin = LLVMGetNamedGlobal(unit->module, NEUTRAL_SHARED_ORIGIN);
    const struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (variable, variables) {
        if (neutral_is_shared(variable) && variable != origin)
            values_push(unit, LLVMIsDeclaration(variable) ? &dynamics : &statics, variable);
    }
    VALUES_FOR_EACH (variable, statics) add_static_size(&placement, variable);
    VALUES_FOR_EACH (variable, statics) place_static(&placement, variable);
    place_dynamic(&placement, &dynamics);
    if (origin) place_origin(&placement, origin, statics.count > 0);
    announce_reservations(&placement);
    return true;
}
