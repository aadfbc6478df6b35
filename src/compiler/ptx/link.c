/* Defines the operations and the math functions: first from our library (library/), then from
 * NVIDIA's libdevice, which is read only if that leaves something undefined.
 *
 *     declare @__anyhip_lane_id    becomes    a definition that reads the register %laneid
 *
 * Needs every warp operation to have a mask (ptx_lockstep). Leaves the new functions internal. */
#include "compiler/front/load.h"
#include "compiler/ir/operations.h"
#include "compiler/ptx/passes.h"
#include "contract/parts.h"
#include "contract/ptx_abi.h"

#include <string.h>

static LLVMValueRef find_undefined(struct unit *unit, const char *prefix) {
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (LLVMIsDeclaration(function) && ir_name_starts_with(function, prefix) &&
            ir_is_used(function))
            return function;
    }
    return NULL;
}

static bool link_libdevice(struct unit *unit) {
    if (unit->options.libdevice) return load_library_file(unit, unit->options.libdevice);
    return unit_error(
        unit, NULL,
        "its math functions need NVIDIA's libdevice, which was not found. Set CUDA_HOME, or %s",
        part_advice(PART_LIBDEVICE).text);
}

/* libdevice says where rounding matters by intrinsics, and expects the rest to be fused. */
static void allow_fusing(struct unit *unit, LLVMValueRef function) {
    const struct values instructions = ir_instructions(unit, function);
    VALUES_FOR_EACH (instruction, instructions) {
        const LLVMOpcode opcode = LLVMGetInstructionOpcode(instruction);
        if (opcode == LLVMFMul || opcode == LLVMFAdd || opcode == LLVMFSub)
            LLVMSetFastMathFlags(instruction, LLVMFastMathAllowContract);
    }
}

/* The libraries' own choice of target would keep them from being inlined. */
static void adopt(struct unit *unit, LLVMValueRef function) {
    static const char *const foreign[] = {"target-cpu", "target-features", "frame-pointer",
                                          "no-builtins"};
    for (size_t i = 0; i < COUNT_OF(foreign); i++)
        LLVMRemoveStringAttributeAtIndex(function, IR_FUNCTION, foreign[i],
                                         (unsigned)strlen(foreign[i]));
    if (LLVMIsDeclaration(function) || ptx_is_entry(function)) return;
    LLVMSetLinkage(function, LLVMInternalLinkage);
    if (ir_name_starts_with(function, "__nv_") || ir_name_starts_with(function, "__internal_"))
        allow_fusing(unit, function);
}

/* The library only declares these, so that a unit has none that it does not need. */
static void define_services(struct unit *unit) {
    static const char *const symbols[] = {PTX_PRINTER_SYMBOL, PTX_HEAP_SYMBOL, PTX_CULPRIT_SYMBOL};
    for (size_t i = 0; i < COUNT_OF(symbols); i++) {
        LLVMValueRef variable = LLVMGetNamedGlobal(unit->module, symbols[i]);
        if (!variable) continue;
        LLVMSetInitializer(variable, LLVMConstNull(LLVMGlobalGetValueType(variable)));
        LLVMSetExternallyInitialized(variable, true);
    }
}

/* Only the host learns the length of the text, so a printf waits for the host only if its result is
 * used. */
static void choose_printf(struct unit *unit) {
    const struct values calls = ir_calls_to(unit, operation_find(unit, OP_PRINTF));
    VALUES_FOR_EACH (call, calls) {
        if (!LLVMGetFirstUse(call)) continue;
        LLVMSetOperand(
            call, LLVMGetNumArgOperands(call),
            ir_declare(unit, "__anyhip_counted_printf", LLVMGetCalledFunctionType(call)));
    }
}

bool ptx_link_library(struct unit *unit) {
    if (!load_library(unit, "ptx")) return false;
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) adopt(unit, function);
    return true;
}

bool ptx_link(struct unit *unit) {
    choose_printf(unit);
    if (!load_library(unit, "ptx")) return false;
    if (find_undefined(unit, "__nv_") && !link_libdevice(unit)) return false;
    LLVMValueRef missing = find_undefined(unit, "__ocml_");
    if (!missing) missing = find_undefined(unit, "__nv_");
    if (missing)
        return unit_error(unit, NULL, "%s is not available on NVIDIA GPUs", ir_name(missing));
    define_services(unit);
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) adopt(unit, function);
    return true;
}
