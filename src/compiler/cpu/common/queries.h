/* How the code of one thread finds its place in the launch. */
#ifndef ANYHIP_COMPILER_CPU_COMMON_QUERIES_H
#define ANYHIP_COMPILER_CPU_COMMON_QUERIES_H

#include "compiler/ir/unit.h"

/* Turns every QUERY operation in the function into loads through anyhip_current_thread. */
void cpu_lower_queries(struct unit *unit, LLVMValueRef function);

/* Loads anyhip_current_thread at the builder's position. */
LLVMValueRef cpu_current_thread(struct unit *unit);

#endif
