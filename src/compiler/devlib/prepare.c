/* A build tool: turns modules for AMD's target into one of the compiler's libraries.
 *
 *   anyhip-prepare device|assembly|math OUTPUT INPUT...
 *
 * Of two definitions of a name, the first stays, and can call the second as NAME_original. The
 * result is flat and optimised, and a kernel takes from it only what it uses. */
#include "base/diagnostic.h"
#include "base/file.h"
#include "compiler/cpu/common/passes.h"
#include "compiler/cpu/isa/isa.h"
#include "compiler/front/load.h"
#include "compiler/front/passes.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/pass.h"
#include "compiler/neutral/fuse.h"
#include "compiler/neutral/passes.h"

#include <llvm-c/BitWriter.h>
#include <llvm-c/Linker.h>
#include <string.h>

static void set_linkage(LLVMValueRef global, LLVMLinkage linkage) {
    if (ir_is_local(global)) return;
    LLVMSetVisibility(global, LLVMDefaultVisibility);
    if (!LLVMIsDeclaration(global)) LLVMSetLinkage(global, linkage);
}

static void set_all_linkages(struct unit *unit, LLVMLinkage linkage) {
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) set_linkage(function, linkage);
    struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (variable, variables) set_linkage(variable, linkage);
}

static void rename_originals(struct unit *unit, LLVMModuleRef library) {
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        const char *name = unit_format(unit, "%s_original", ir_name(function));
        if (!LLVMIsDeclaration(function) && LLVMGetNamedFunction(library, name))
            LLVMSetValueName2(function, name, strlen(name));
    }
}

static bool add_input(struct unit *unit, const char *path, LLVMModuleRef library) {
    struct text contents = {0};
    bool added = (file_read(path, &contents) || unit_error(unit, NULL, "cannot read %s", path)) &&
                 load_module(unit, contents.data, contents.length) && front_flatten(unit);
    text_free(&contents);
    if (!added) return false;
    rename_originals(unit, library);
    set_all_linkages(unit, LLVMWeakAnyLinkage);
    LLVMModuleRef module = unit->module;
    unit->module = NULL;
    return !LLVMLinkModules2(library, module);
}

/* The calls of a builtin are there to be seen through, even by an engine that inlines nothing. */
static bool mark_for_inlining(struct unit *unit) {
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (!LLVMIsDeclaration(function) && !ir_attribute(function, IR_FUNCTION, "noinline"))
            ir_add_attribute(function, IR_FUNCTION, "alwaysinline", 0);
    }
    return true;
}

/* No math function takes part in a collective, whatever clang assumed. */
static bool drop_convergence(struct unit *unit) {
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        ir_remove_attribute(function, IR_FUNCTION, "convergent");
        struct values calls = ir_calls_to(unit, function);
        VALUES_FOR_EACH (call, calls) ir_remove_attribute(call, IR_FUNCTION, "convergent");
    }
    return true;
}

#define TIDY "sroa,early-cse,simplifycfg," PASS_COMBINE

/* Only inlines and tidies up: anything more is for the optimiser that sees the whole kernel. */
static bool optimise(struct unit *unit) {
    /* Lanes that differ run both sides of a branch anyway, so short ones become selections. */
    pass_set_llvm_option("-two-entry-phi-node-folding-threshold=24");
    pass_set_llvm_option("-phi-node-folding-threshold=12");
    pass_set_llvm_option("-instcombine-code-sinking=false");
    set_all_linkages(unit, LLVMExternalLinkage);
    return pass_run_llvm(unit,
                         "function(lower-expect,sroa,early-cse),ipsccp,"
                         "cgscc(inline,function(" TIDY "," TIDY "),function-attrs),globaldce");
}

static const struct pass device_steps[] = {
    {"attributes", neutral_attributes},
    {"optimise", optimise},
    {"mark", mark_for_inlining},
};

static const struct pass math_steps[] = {
    {"builtins", front_builtins},      {"attributes", neutral_attributes},
    {"fuse", fuse_products},           {"arithmetic", neutral_arithmetic},
    {"math-calls", cpu_math_calls},    {"conversions", cpu_conversions},
    {"convergence", drop_convergence}, {"optimise", optimise},
};

static bool prepare(struct unit *unit, int count, char **arguments) {
    static const struct pass_table device_table = PASS_TABLE(device_steps);
    static const struct pass_table math_table = PASS_TABLE(math_steps);
    LLVMModuleRef library = LLVMModuleCreateWithNameInContext(arguments[1], unit->context);
    bool linked = true;
    for (int i = 3; linked && i < count; i++) linked = add_input(unit, arguments[i], library);
    unit_set_module(unit, library);
    if (!linked ||
        !pass_run_table(unit, string_equals(arguments[1], "math") ? &math_table : &device_table))
        return false;
    set_all_linkages(unit, LLVMLinkOnceODRLinkage);
    return LLVMWriteBitcodeToFile(unit->module, arguments[2]) == 0 ||
           unit_error(unit, NULL, "cannot write %s", arguments[2]);
}

int main(int count, char **arguments) {
    diagnostic_set_program("anyhip-prepare");
    if (count < 4) {
        report("usage: anyhip-prepare device|assembly|math OUTPUT INPUT...");
        return 2;
    }
    struct unit unit;
    unit_init(&unit, &(struct variant){.target = TARGET_SIMD},
              &(struct unit_options){
                  .isa = isa_find(NULL), .has_fma = true, .verify = true, .warp_size = 32});
    bool prepared = prepare(&unit, count, arguments) || report_error("%s", unit.message);
    unit_destroy(&unit);
    return !prepared;
}
