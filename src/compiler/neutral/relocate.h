/* Replaces globals by addresses that are known only when the code runs. */
#ifndef ANYHIP_COMPILER_NEUTRAL_RELOCATE_H
#define ANYHIP_COMPILER_NEUTRAL_RELOCATE_H

#include "compiler/ir/ir.h"

/* Builds a global's address at the builder's position, or returns the global if it stays. */
typedef LLVMValueRef relocate_address(void *context, LLVMValueRef global);

/* Computes at the function's entry each constant that is built from such an address. */
void relocate_globals(struct unit *unit, LLVMValueRef function, relocate_address *address_of,
                      void *context);

/* Nothing writes __constant__ memory while a kernel runs, so loads from it may move anywhere. This
 * says so for a variable that is about to be replaced. */
void relocate_mark_invariant(struct unit *unit, LLVMValueRef pointer);

#endif
