#include "compiler/ir/pass.h"

#include "base/text.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/Support.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <stdio.h>

bool pass_verify(struct unit *unit, const char *after) {
    char *message = NULL;
    bool broken = LLVMVerifyModule(unit->module, LLVMReturnStatusAction, &message);
    if (broken) unit_error(unit, NULL, "the IR is malformed after %s:\n%s", after, message);
    LLVMDisposeMessage(message);
    return !broken;
}

static void dump(const struct unit *unit, const char *after) {
    char *text = LLVMPrintModuleToString(unit->module);
    (void)fprintf(stderr, "; *** after %s\n%s\n", after, text);
    LLVMDisposeMessage(text);
}

bool pass_run(struct unit *unit, const struct pass *pass) {
    bool go_on = pass->run(unit) && unit->status == UNIT_OK;
    if (unit->options.dump) dump(unit, pass->name);
    return go_on && (!unit->options.verify || pass_verify(unit, pass->name));
}

bool pass_run_table(struct unit *unit, const struct pass_table *table) {
    for (size_t i = 0; i < table->count; i++)
        if (!pass_run(unit, &table->passes[i])) return false;
    return true;
}

const struct pass *pass_find(const struct pass_table *table, const char *name) {
    for (size_t i = 0; i < table->count; i++)
        if (string_equals(table->passes[i].name, name)) return &table->passes[i];
    return NULL;
}

bool pass_run_llvm_on_function(struct unit *unit, LLVMValueRef function, const char *pipeline) {
    LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
    LLVMErrorRef error = function
                             ? LLVMRunPassesOnFunction(function, pipeline, unit->machine, options)
                             : LLVMRunPasses(unit->module, pipeline, unit->machine, options);
    LLVMDisposePassBuilderOptions(options);
    if (!error) return true;
    char *message = LLVMGetErrorMessage(error);
    unit_error(unit, NULL, "LLVM cannot run '%s': %s", pipeline, message);
    LLVMDisposeErrorMessage(message);
    return false;
}

bool pass_run_llvm(struct unit *unit, const char *pipeline) {
    return pass_run_llvm_on_function(unit, NULL, pipeline);
}

void pass_set_llvm_option(const char *option) {
    const char *const arguments[] = {"anyhip-kc", option};
    LLVMParseCommandLineOptions(COUNT_OF(arguments), arguments, NULL);
}
