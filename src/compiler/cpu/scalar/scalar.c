/* The scalar engine's passes, and the entry through which the back end runs one GPU thread. */
#include "compiler/cpu/scalar/scalar.h"

#include "compiler/cpu/common/entry.h"
#include "compiler/cpu/common/lockstep.h"
#include "compiler/cpu/common/passes.h"
#include "compiler/cpu/common/queries.h"
#include "compiler/cpu/common/retarget.h"
#include "compiler/cpu/common/waits.h"
#include "compiler/cpu/scalar/passes.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/pass.h"
#include "compiler/warp/leavers.h"
#include "contract/cpu_abi.h"

/* lockstep_simplify, unless the debugger or the checker must see every function, variable and
 * access as it was written. Then only `alwaysinline` functions go: most are our headers'
 * wrappers. */
static bool simplify(struct unit *unit) {
    if (unit->options.debug || unit->variant.check)
        return pass_run_llvm(unit, "always-inline,globaldce") && leavers_go_first(unit, false);
    return lockstep_simplify(unit);
}

/* Adds meetings again, since simplifying may have swapped the sides of a branch:
 *
 *     if (c) s[t] = 1; else x = s[0];    becomes    if (c) s[t] = 1; else { meet; x = s[0]; }
 *
 * The checker has added meetings itself, for all memory. */
static bool add_meetings(struct unit *unit) {
    return unit->variant.check || lockstep_add_meetings(unit);
}

static bool lower_queries(struct unit *unit) {
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (!LLVMIsDeclaration(function)) cpu_lower_queries(unit, function);
    }
    return true;
}

/* Adds the function that runs one thread, and exports it in a `struct cpu_kernel`:
 *
 *     kernel(int *p, int n)    gains    anyhip_run_thread(buffer) { kernel(buffer.p, buffer.n);
 * } */
static bool define_entry(struct unit *unit) {
    if (!unit->kernel) return unit_error(unit, NULL, "no kernel was named");
    LLVMTypeRef type = LLVMFunctionType(unit->void_type, &unit->ptr, 1, false);
    LLVMValueRef entry = LLVMAddFunction(unit->module, SCALAR_ENTRY_SYMBOL, type);
    LLVMSetLinkage(entry, LLVMInternalLinkage);
    cpu_set_function_target(unit, entry);
    LLVMPositionBuilderAtEnd(unit->builder,
                             LLVMAppendBasicBlockInContext(unit->context, entry, ""));
    LLVMSetCurrentDebugLocation2(unit->builder, NULL);
    ir_call(unit, unit->kernel, cpu_load_arguments(unit, LLVMGetParam(entry, 0)),
            LLVMCountParams(unit->kernel));
    LLVMBuildRetVoid(unit->builder);

    /* Profilers and debuggers find the kernel by its own name. */
    ir_remove_attribute(unit->kernel, IR_FUNCTION, "alwaysinline");
    ir_add_attribute(unit->kernel, IR_FUNCTION, "noinline", 0);
    struct cpu_kernel fields = {
        .engine = CPU_ENGINE_SCALAR,
        .width = 1,
        .flags = scalar_meeting_flags(unit),
    };
    /* A debugger tells threads apart by their stacks. */
    if (scalar_has_debug_information(unit)) fields.flags |= CPU_KERNEL_MEETS;
    if (unit->is_cuda) fields.flags |= CPU_KERNEL_LANES_APART;
    cpu_define_kernel(unit, &fields, entry);
    return true;
}

/* LLVM's -O2, unless the kernel is built for the debugger or only stands in for better code. */
static bool optimize(struct unit *unit) {
    return unit->options.debug || unit->variant.quick ||
           (pass_run_llvm(unit, "default<O2>") && cpu_tame_large_kernel(unit));
}

/* No GPU needs more for any access, so programs cast such addresses to wider vectors. A CPU would
 * fault on them. */
static bool trust_less_alignment(struct unit *unit) {
    enum { GPU_ALIGNMENT = 16 };
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (access, instructions) {
        if ((LLVMIsALoadInst(access) || LLVMIsAStoreInst(access)) &&
            LLVMGetAlignment(access) > GPU_ALIGNMENT)
            LLVMSetAlignment(access, GPU_ALIGNMENT);
        for (unsigned i = 1; LLVMIsAMemIntrinsic(access) && i <= 2; i++) {
            LLVMAttributeRef stated = ir_attribute(access, i, "align");
            if (stated && LLVMGetEnumAttributeValue(stated) > GPU_ALIGNMENT)
                ir_add_attribute(access, i, "align", GPU_ALIGNMENT);
        }
    }
    return true;
}

static const struct pass passes[] = {
    {"scalar-simplify", simplify}, /* so that both engines see the same loops */
    {"scalar-exchanges", add_meetings},
    {"scalar-waits", waits_slow_down},
    {"scalar-matrices", scalar_hand_over_matrices},
    {"scalar-meetings", scalar_place_meetings}, /* from here on, any change keeps lockstep */
    {"scalar-queries", lower_queries},
    {"scalar-entry", define_entry}, /* needs to know which meeting points there are */
    {"scalar-debug", scalar_describe_for_debugger},
    {"scalar-optimize", optimize},
    {"scalar-alignment", trust_less_alignment}, /* the optimiser would raise it again */
};

const struct pass_table scalar_passes = PASS_TABLE(passes);

bool scalar_compile(struct unit *unit) { return pass_run_table(unit, &scalar_passes); }
