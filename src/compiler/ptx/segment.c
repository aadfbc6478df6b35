/* Replaces the module's variables by their places in the data segment.
 *
 *     load i32, ptr @n    becomes    %segment = load ptr addrspace(1), ptr @__anyhip_segment
 *                                    load i32, ptr (%segment + 128)
 *
 * NVIDIA's assembler reads a variable's address from the constant bank too, so this costs nothing.
 * Needs: ptx_variables. */
#include "compiler/front/describe.h"
#include "compiler/neutral/relocate.h"
#include "compiler/ptx/passes.h"
#include "contract/ptx_abi.h"

struct segment_placement {
    struct unit *unit;
    LLVMValueRef segment; /* within one function; null until needed */
};

static LLVMValueRef segment_variable(struct unit *unit) {
    LLVMValueRef variable = LLVMGetNamedGlobal(unit->module, PTX_SEGMENT_SYMBOL);
    if (variable) return variable;
    LLVMValueRef bank = LLVMGetNamedGlobal(unit->module, PTX_BANK_SYMBOL);
    /* The assembler chooses the order, so the padding is counted at its worst. */
    const bool has_room = !bank || describe_size(bank) + LLVMGetAlignment(bank) <= PTX_BANK_BYTES;
    LLVMTypeRef type = LLVMPointerTypeInContext(unit->context, PTX_GLOBAL);
    variable = LLVMAddGlobalInAddressSpace(unit->module, type, PTX_SEGMENT_SYMBOL,
                                           has_room ? PTX_CONSTANT : PTX_GLOBAL);
    LLVMSetInitializer(variable, LLVMConstNull(type));
    LLVMSetExternallyInitialized(variable, true);
    LLVMSetGlobalConstant(variable, true);
    return variable;
}

static LLVMValueRef address_of(void *context, LLVMValueRef global) {
    struct segment_placement *placement = context;
    struct unit *unit = placement->unit;
    const struct manifest_variable *place = ptx_place_of(unit, global);
    if (!place) return global;
    if (!placement->segment) {
        LLVMValueRef variable = segment_variable(unit);
        LLVMValueRef address =
            LLVMBuildLoad2(unit->builder, LLVMGlobalGetValueType(variable), variable, "");
        placement->segment = LLVMBuildAddrSpaceCast(unit->builder, address, unit->ptr, "segment");
    }
    return ir_offset(unit, placement->segment, place->offset);
}

bool ptx_segment(struct unit *unit) {
    struct values imported = {0};
    const struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (variable, variables) {
        if (LLVMGetDLLStorageClass(variable) != LLVMDLLImportStorageClass) continue;
        values_push(unit, &imported, variable);
        if (LLVMIsGlobalConstant(variable)) relocate_mark_invariant(unit, variable);
    }
    if (imported.count == 0) return true;
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions)
        relocate_globals(unit, function, address_of, &(struct segment_placement){.unit = unit});
    VALUES_FOR_EACH (variable, imported) {
        if (ir_is_used(variable))
            return unit_error(unit, NULL, "'%s' has no place in the data segment",
                              ir_name(variable));
        LLVMReplaceAllUsesWith(variable, LLVMGetPoison(unit->ptr));
        LLVMDeleteGlobal(variable);
    }
    return true;
}
