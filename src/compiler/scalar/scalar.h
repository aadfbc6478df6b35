/* The scalar engine: code for one GPU thread, which the back end runs on a fiber of its own. */
#ifndef ANYHIP_COMPILER_SCALAR_SCALAR_H
#define ANYHIP_COMPILER_SCALAR_SCALAR_H

#include "compiler/common/pass.h"

extern const struct pass_table scalar_passes;

/* Takes the module after cpu_passes and leaves it ready for code generation. */
bool scalar_compile(struct unit *unit);

/* Turns every QUERY operation in the function into loads through anyhip_current_thread. */
void scalar_lower_queries(struct unit *unit, LLVMValueRef function);

/* Loads anyhip_current_thread at the builder's position. */
LLVMValueRef scalar_current_thread(struct unit *unit);

#endif
