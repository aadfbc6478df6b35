/* How often a branch or a selection goes each way, as LLVM's metadata says it. */
#ifndef ANYHIP_COMPILER_CPU_COMMON_WEIGHTS_H
#define ANYHIP_COMPILER_CPU_COMMON_WEIGHTS_H

#include "compiler/ir/unit.h"

/* Against 1. LLVM turns no such branch into a selection. */
enum { WEIGHT_NEARLY_ALWAYS = 2000 };

void weights_set(struct unit *unit, LLVMValueRef instruction, unsigned if_true, unsigned if_false);

/* Whether the condition is said to be `outcome` nearly always. */
bool weights_expect(struct unit *unit, LLVMValueRef instruction, bool outcome);

#endif
