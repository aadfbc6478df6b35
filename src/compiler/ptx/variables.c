/* Makes the kernel independent of the module's other kernels. A variable that exists once for the
 * module becomes a declaration, for ptx_bank and ptx_segment to place after the optimiser has run.
 * The address of a function becomes that of its slot in the data segment.
 *
 *     @n = global i32 7                     @n = external global i32
 *     store ptr @f, ptr %p       becomes    store ptr @anyhip.slot.f, ptr %p
 *     call void %q()                        call void @anyhip.dispatch(ptr %q)
 *
 * Other variables, such as strings, are the unit's own and move to global memory. */
#include "compiler/front/describe.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/reach.h"
#include "compiler/neutral/indirect.h"
#include "compiler/ptx/passes.h"
#include "contract/ptx_abi.h"

#define SLOT_PREFIX "anyhip.slot."

_Static_assert(DESCRIBE_GAP_BYTES % PTX_BANK_GRAIN == 0, "variables are aligned and padded so");

const struct manifest_variable *ptx_place_of(struct unit *unit, LLVMValueRef global) {
    if (!LLVMIsAGlobalVariable(global) ||
        LLVMGetDLLStorageClass(global) != LLVMDLLImportStorageClass)
        return NULL;
    const char *function = string_after(ir_name(global), SLOT_PREFIX);
    return manifest_find_variable(unit->manifest, function ? function : ir_name(global));
}

/* The address of an imported variable is known only when the code runs, so the optimiser puts it in
 * no table of its own. The optimiser may still read a value that never changes. */
static void import(LLVMValueRef variable) {
    const bool fixed = LLVMIsGlobalConstant(variable) && !LLVMIsDeclaration(variable);
    if (!fixed) LLVMSetInitializer(variable, NULL);
    LLVMSetLinkage(variable, fixed ? LLVMAvailableExternallyLinkage : LLVMExternalLinkage);
    LLVMSetDLLStorageClass(variable, LLVMDLLImportStorageClass);
    LLVMSetExternallyInitialized(variable, false);
    if (neutral_is_constant(variable)) LLVMSetGlobalConstant(variable, true);
}

static void give_slot(struct unit *unit, LLVMValueRef function) {
    LLVMValueRef slot = LLVMAddGlobal(unit->module, unit->i64,
                                      unit_format(unit, SLOT_PREFIX "%s", ir_name(function)));
    LLVMSetAlignment(slot, sizeof(uint64_t));
    import(slot);
    const struct values calls = ir_calls_to(unit, function);
    LLVMReplaceAllUsesWith(function, slot);
    VALUES_FOR_EACH (call, calls) LLVMSetOperand(call, LLVMGetNumArgOperands(call), function);
}

/* A table that never changes is there too if the manifest has it, so that it has one address. */
static bool is_in_segment(struct unit *unit, LLVMValueRef variable) {
    if (neutral_is_state(variable)) return true;
    /* A private name, such as a string's, may also come from a library. */
    return LLVMGetLinkage(variable) != LLVMPrivateLinkage &&
           manifest_find_variable(unit->manifest, ir_name(variable));
}

static void make_own(struct unit *unit, LLVMValueRef variable) {
    LLVMValueRef moved =
        LLVMAddGlobalInAddressSpace(unit->module, LLVMGlobalGetValueType(variable), "", PTX_GLOBAL);
    LLVMSetInitializer(moved, LLVMGetInitializer(variable));
    LLVMSetLinkage(moved, LLVMInternalLinkage);
    LLVMSetUnnamedAddress(moved, LLVMGetUnnamedAddress(variable));
    LLVMSetAlignment(moved, LLVMGetAlignment(variable));
    LLVMSetGlobalConstant(moved, LLVMIsGlobalConstant(variable));

    const char *name = unit_format(unit, "%s", ir_name(variable));
    LLVMReplaceAllUsesWith(variable, LLVMConstAddrSpaceCast(moved, unit->ptr));
    LLVMDeleteGlobal(variable);
    ptx_set_symbol(moved, name);
}

bool ptx_variables(struct unit *unit) {
    if (!unit->manifest) return unit_error(unit, NULL, "variables need a manifest");
    (void)indirect_to_dispatchers(unit);
    const struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (variable, variables) {
        if (neutral_is_shared(variable) || ir_name_starts_with(variable, "llvm.")) continue;
        if (!is_in_segment(unit, variable)) {
            make_own(unit, variable);
            continue;
        }
        import(variable);
        if (LLVMGetAlignment(variable) < PTX_BANK_GRAIN) LLVMSetAlignment(variable, PTX_BANK_GRAIN);
    }
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (reach_is_callable(function)) give_slot(unit, function);
    }
    return true;
}
