/* Tables of passes, and LLVM's own pipelines. */
#ifndef ANYHIP_COMPILER_IR_PASS_H
#define ANYHIP_COMPILER_IR_PASS_H

#include "compiler/ir/unit.h"

struct pass {
    const char *name; /* unique over all tables: `anyhip-kc pass NAME` finds it */
    bool (*run)(struct unit *unit);
};

struct pass_table {
    const struct pass *passes;
    size_t count;
};

#define PASS_TABLE(array) {(array), sizeof(array) / sizeof *(array)}

/* LLVM's combiner in a pipeline's text. By default it aborts if one round leaves work undone. */
#define PASS_COMBINE "instcombine<no-verify-fixpoint>"

/* Runs the passes in order until one stops. */
bool pass_run_table(struct unit *unit, const struct pass_table *table);

/* Runs one pass, then dumps and verifies as the options ask. */
bool pass_run(struct unit *unit, const struct pass *pass);

/* Null if the table has no such pass. */
const struct pass *pass_find(const struct pass_table *table, const char *name);

/* Fails the unit, naming `after`, if the module is malformed. */
bool pass_verify(struct unit *unit, const char *after);

/* Runs a pipeline in the syntax of `opt -passes=` on the module, or on one function. Loops are
 * vectorised and unrolled only by passes that the text names or implies. */
bool pass_run_llvm(struct unit *unit, const char *pipeline);
bool pass_run_llvm_on_function(struct unit *unit, LLVMValueRef function, const char *pipeline);

/* Sets one of LLVM's command-line options, such as "-time-passes", for the whole process. */
void pass_set_llvm_option(const char *option);

#endif
