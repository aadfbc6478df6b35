/* Moves device variables into the global or the constant address space, under their PTX names.
 *
 * AMD keeps __constant__ variables in ordinary memory, so programs size and index them freely.
 * NVIDIA's constant bank is small, and serves one address a cycle. A variable goes there only if
 * it fits and no index into it differs between threads; else it is read-only global memory. */
#include "compiler/common/neutral.h"
#include "compiler/ptx/passes.h"

#include <llvm-c/Target.h>

enum { CONSTANT_BANK_BYTES = 64 * 1024 };

/* Those that some load reads at an address that differs between threads. */
static void find_scattered_variables(struct unit *unit, struct map *scattered) {
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        struct map varying = {0};
        ptx_find_varying(unit, function, &varying);
        const struct values instructions = ir_instructions(unit, function);
        VALUES_FOR_EACH (instruction, instructions) {
            if (!LLVMIsALoadInst(instruction)) continue;
            LLVMValueRef address = LLVMGetOperand(instruction, 0);
            if (map_get(&varying, address)) map_put(scattered, ptx_base_of(address), address);
        }
        map_free(&varying);
    }
}

static void move(struct unit *unit, LLVMValueRef variable, enum ptx_space space) {
    LLVMValueRef moved =
        LLVMAddGlobalInAddressSpace(unit->module, LLVMGlobalGetValueType(variable), "", space);
    const bool host_writes = neutral_is_constant(variable) && !LLVMIsGlobalConstant(variable);
    LLVMSetInitializer(moved, LLVMGetInitializer(variable));
    LLVMSetLinkage(moved, LLVMGetLinkage(variable));
    LLVMSetUnnamedAddress(moved, LLVMGetUnnamedAddress(variable));
    LLVMSetAlignment(moved, LLVMGetAlignment(variable));
    LLVMSetGlobalConstant(moved, host_writes || LLVMIsGlobalConstant(variable));
    LLVMSetExternallyInitialized(moved, !LLVMIsGlobalConstant(variable));

    const char *name = unit_format(unit, "%s", ir_name(variable));
    LLVMReplaceAllUsesWith(variable, LLVMConstAddrSpaceCast(moved, unit->ptr));
    LLVMDeleteGlobal(variable);
    ptx_set_symbol(moved, name);
}

bool ptx_variables(struct unit *unit) {
    LLVMTargetDataRef layout = LLVMGetModuleDataLayout(unit->module);
    struct map scattered = {0};
    find_scattered_variables(unit, &scattered);
    uint64_t bank_used = 0;
    const struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (variable, variables) {
        if (LLVMTypeOf(variable) != unit->ptr || LLVMIsDeclaration(variable) ||
            ir_name_starts_with(variable, "llvm."))
            continue;
        const uint64_t end = align_up(bank_used, LLVMPreferredAlignmentOfGlobal(layout, variable)) +
                             LLVMABISizeOfType(layout, LLVMGlobalGetValueType(variable));
        const bool in_bank = neutral_is_constant(variable) && !map_get(&scattered, variable) &&
                             end <= CONSTANT_BANK_BYTES;
        if (in_bank) bank_used = end;
        move(unit, variable, in_bank ? PTX_CONSTANT : PTX_GLOBAL);
    }
    map_free(&scattered);
    return true;
}
