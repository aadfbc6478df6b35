/* Replaces variables by offsets, so that a kernel's code holds no state.
 *
 *     load @tile  (__shared__)   becomes   load (__anyhip_shared() + 64)
 *     load @n     (__device__)   becomes   load (__anyhip_globals() + 128)
 *
 * The address of a function becomes that of its slot in the data segment. A constant that is built
 * from any such address is computed at the entry of each function that uses it. Needs the manifest
 * and direct calls only. Leaves the offsets in unit->shared and unit->globals. */
#include "compiler/cpu/common/passes.h"
#include "compiler/front/describe.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/operations.h"
#include "compiler/ir/pass.h"
#include "compiler/ir/reach.h"
#include "compiler/neutral/relocate.h"

#include <string.h>

struct variable_placement {
    struct unit *unit;
    struct map places; /* from a global to its struct placed_variable */
    struct map bases;  /* within one function: from an operation to its result */
};

static LLVMMetadataRef debug_info_of(struct unit *unit, LLVMValueRef variable) {
    size_t count = 0;
    LLVMValueMetadataEntry *entries = LLVMGlobalCopyAllMetadata(variable, &count);
    unsigned kind = LLVMGetMDKindIDInContext(unit->context, "dbg", strlen("dbg"));
    LLVMMetadataRef found = NULL;
    for (unsigned i = 0; i < count; i++)
        if (LLVMValueMetadataEntriesGetKind(entries, i) == kind)
            found = LLVMValueMetadataEntriesGetMetadata(entries, i);
    LLVMDisposeValueMetadataEntries(entries);
    return found;
}

static void place_at(struct variable_placement *placement, struct placed_variables *list,
                     LLVMValueRef global, uint64_t offset, uint64_t size) {
    struct unit *unit = placement->unit;
    struct placed_variable *place = &list->items[list->count++];
    *place = (struct placed_variable){
        .name = arena_string(unit->arena, ir_name(global)),
        .offset = offset,
        .size = size,
        .debug = LLVMIsAGlobalVariable(global) ? debug_info_of(unit, global) : NULL,
    };
    map_put(&placement->places, global, place);
}

static bool place_in_segment(struct variable_placement *placement, LLVMValueRef global) {
    struct unit *unit = placement->unit;
    const struct manifest_variable *entry = manifest_find_variable(unit->manifest, ir_name(global));
    if (!entry) return unit_error(unit, NULL, "the manifest lacks '%s'", ir_name(global));
    place_at(placement, &unit->globals, global, entry->offset, entry->size);
    return true;
}

static uint64_t lowest_shared_offset(const struct unit *unit) {
    uint64_t lowest = unit->entry->dynamic_shared_offset;
    for (size_t i = 0; i < unit->shared.count; i++)
        if (unit->shared.items[i].offset < lowest) lowest = unit->shared.items[i].offset;
    return lowest;
}

static bool choose_places(struct variable_placement *placement) {
    struct unit *unit = placement->unit;
    struct values variables = ir_variables(unit);
    struct values functions = ir_functions(unit);
    unit->shared.items = ARENA_NEW(unit->arena, struct placed_variable, variables.count);
    unit->globals.items =
        ARENA_NEW(unit->arena, struct placed_variable, variables.count + functions.count);
    LLVMValueRef origin = LLVMGetNamedGlobal(unit->module, NEUTRAL_SHARED_ORIGIN);
    uint64_t end = 0;
    VALUES_FOR_EACH (variable, variables) {
        if (!neutral_is_shared(variable)) {
            if (neutral_is_state(variable) && !place_in_segment(placement, variable)) return false;
        } else if (variable == origin) {
            continue;
        } else if (LLVMIsDeclaration(variable)) {
            place_at(placement, &unit->shared, variable, unit->entry->dynamic_shared_offset, 0);
        } else {
            place_at(placement, &unit->shared, variable, describe_place(variable, &end),
                     describe_size(variable));
        }
    }
    if (origin) place_at(placement, &unit->shared, origin, lowest_shared_offset(unit), 0);
    VALUES_FOR_EACH (function, functions) {
        if (reach_is_callable(function) && !place_in_segment(placement, function)) return false;
    }
    return true;
}

static LLVMValueRef address_of(void *context, LLVMValueRef global) {
    struct variable_placement *placement = context;
    const struct placed_variable *place = map_get(&placement->places, global);
    if (!place) return global;
    struct unit *unit = placement->unit;
    bool shared = LLVMIsAGlobalVariable(global) && neutral_is_shared(global);
    LLVMValueRef operation = operation_declare(unit, shared ? OP_SHARED : OP_GLOBALS);
    LLVMValueRef base = map_get(&placement->bases, operation);
    if (!base) {
        base = ir_call(unit, operation, NULL, 0);
        /* So that a load from a variable may be hoisted out of a branch, as it could before. */
        ir_add_attribute(base, LLVMAttributeReturnIndex, "dereferenceable",
                         shared ? unit->entry->dynamic_shared_offset
                                : unit->manifest->segment_bytes);
        map_put(&placement->bases, operation, base);
    }
    return ir_offset(unit, base, place->offset);
}

bool cpu_place(struct unit *unit) {
    if (!pass_run_llvm(unit, "globaldce")) return false;
    struct variable_placement placement = {.unit = unit};
    bool placed = choose_places(&placement);
    struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (variable, variables) {
        if (!map_get(&placement.places, variable)) continue;
        if (neutral_is_constant(variable)) relocate_mark_invariant(unit, variable);
        if (!LLVMIsDeclaration(variable)) LLVMSetLinkage(variable, LLVMInternalLinkage);
    }
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (placed) relocate_globals(unit, function, address_of, &placement);
        map_free(&placement.bases);
    }
    map_free(&placement.places);
    return placed && pass_run_llvm(unit, "globaldce");
}
