/* Gives each kernel of the unit an entry with the parameters that contract/ptx_abi.h promises.
 *
 *     k(p, n) { body }    becomes    internal alwaysinline k_body(p, n) { body }
 *                                    ptx_kernel k(p, n, address, mark, workspace) { k_body(p, n); }
 *
 * The entry has the launch bounds, and with variant.bounded has them even if the source gave none.
 * Needs the manifest. Leaves unit->kernel null. */
#include "compiler/ir/conventions.h"
#include "compiler/ptx/passes.h"
#include "contract/limits.h"
#include "contract/ptx_abi.h"

#include <stdlib.h>
#include <string.h>

bool ptx_is_entry(LLVMValueRef function) {
    return LLVMGetFunctionCallConv(function) == LLVMPTXKernelCallConv;
}

void ptx_set_symbol(LLVMValueRef global, const char *name) {
    char *symbol = ptx_symbol(name);
    LLVMSetValueName2(global, symbol, strlen(symbol));
    free(symbol);
}

static bool belongs_to_unit(struct unit *unit, LLVMValueRef kernel,
                            const struct manifest_kernel *described) {
    if (!described || ir_string_attribute(unit, kernel, NEUTRAL_ERROR_ATTRIBUTE)) return false;
    return !unit->options.kernel || kernel == unit->kernel;
}

/* An aggregate stays in the launch's parameter memory, with no copy for each thread. */
static void pass_in_place(struct unit *unit, LLVMValueRef entry, unsigned index, LLVMTypeRef type) {
    static const char byval[] = "byval";
    static const char grid_constant[] = "nvvm.grid_constant";
    const unsigned kind = LLVMGetEnumAttributeKindForName(byval, sizeof byval - 1);
    LLVMAddAttributeAtIndex(entry, index, LLVMCreateTypeAttribute(unit->context, kind, type));
    LLVMAddAttributeAtIndex(
        entry, index,
        LLVMCreateStringAttribute(unit->context, grid_constant, sizeof grid_constant - 1, "", 0));
    ir_add_attribute(entry, index, "noalias", 0);
    ir_add_attribute(entry, index, "readonly", 0);
}

/* Both indices are those of attributes. */
static void describe_parameter(struct unit *unit, LLVMValueRef kernel, unsigned from,
                               LLVMValueRef entry, unsigned to) {
    static const char *const kept[] = {"noalias", "align"};
    for (size_t i = 0; i < COUNT_OF(kept); i++) {
        LLVMAttributeRef attribute = ir_attribute(kernel, from, kept[i]);
        if (attribute) LLVMAddAttributeAtIndex(entry, to, attribute);
    }
    LLVMAttributeRef byref = ir_attribute(kernel, from, "byref");
    if (!byref) return;
    pass_in_place(unit, entry, to, LLVMGetTypeAttributeValue(byref));
    ir_remove_attribute(kernel, from, "byref");
}

static LLVMTypeRef entry_type(struct unit *unit, LLVMValueRef kernel,
                              const struct manifest_kernel *described) {
    LLVMTypeRef *types = ARENA_NEW(unit->arena, LLVMTypeRef, described->argument_count + 3);
    unsigned count = 0;
    for (unsigned i = 0; i < described->argument_count; i++)
        if (described->arguments[i].size != 0) types[count++] = LLVMTypeOf(LLVMGetParam(kernel, i));
    types[count++] = unit->i64; /* where to leave the mark */
    types[count++] = unit->i64; /* the mark */
    types[count++] = unit->ptr; /* the grid's workspace */
    return LLVMFunctionType(unit->void_type, types, count, false);
}

static void set_launch_bounds(struct unit *unit, LLVMValueRef entry,
                              const struct manifest_kernel *described) {
    if (described->max_threads >= MAX_BLOCK_THREADS && described->min_waves == 0 &&
        !unit->variant.bounded)
        return;
    ir_set_string_attribute(entry, "nvvm.maxntid", unit_format(unit, "%u", described->max_threads));
    /* The second bound counts blocks in CUDA, as it does in HIP on NVIDIA's own platform. */
    if (described->min_waves != 0)
        ir_set_string_attribute(entry, "nvvm.minctasm",
                                unit_format(unit, "%u", described->min_waves));
}

static void add_entry(struct unit *unit, LLVMValueRef kernel,
                      const struct manifest_kernel *described) {
    LLVMValueRef entry = LLVMAddFunction(unit->module, "", entry_type(unit, kernel, described));
    ptx_set_symbol(entry, described->name);
    LLVMSetFunctionCallConv(entry, LLVMPTXKernelCallConv);
    ir_add_attribute(entry, IR_FUNCTION, "convergent", 0);
    ir_add_attribute(entry, IR_FUNCTION, "nounwind", 0);
    set_launch_bounds(unit, entry, described);

    LLVMValueRef *arguments = ARENA_NEW(unit->arena, LLVMValueRef, described->argument_count);
    for (unsigned i = 0, taken = 0; i < described->argument_count; i++) {
        if (described->arguments[i].size == 0) {
            arguments[i] = LLVMConstNull(LLVMTypeOf(LLVMGetParam(kernel, i)));
            continue;
        }
        arguments[i] = LLVMGetParam(entry, taken++);
        describe_parameter(unit, kernel, i + 1, entry, taken);
    }
    LLVMPositionBuilderAtEnd(unit->builder,
                             LLVMAppendBasicBlockInContext(unit->context, entry, ""));
    LLVMSetCurrentDebugLocation2(unit->builder, NULL);
    ir_call(unit, kernel, arguments, described->argument_count);
    LLVMBuildRetVoid(unit->builder);
}

bool ptx_entries(struct unit *unit) {
    if (!unit->manifest) return unit_error(unit, NULL, "entries need a manifest");
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (kernel, functions) {
        if (!neutral_is_kernel(kernel)) continue;
        const struct manifest_kernel *described =
            manifest_find_kernel(unit->manifest, ir_name(kernel));
        const char *body_name = unit_format(unit, "%s_body", ir_name(kernel));
        LLVMSetValueName2(kernel, body_name, strlen(body_name));
        LLVMSetLinkage(kernel, LLVMInternalLinkage);
        ir_remove_attribute(kernel, IR_FUNCTION, "noinline");
        ir_add_attribute(kernel, IR_FUNCTION, "alwaysinline", 0);
        if (belongs_to_unit(unit, kernel, described)) add_entry(unit, kernel, described);
    }
    unit->kernel = NULL; /* it is about to vanish into its entry */
    return true;
}
