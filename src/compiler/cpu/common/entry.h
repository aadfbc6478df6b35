/* What a compiled kernel exports, and how it gets its arguments: see contract/cpu_abi.h. */
#ifndef ANYHIP_COMPILER_CPU_COMMON_ENTRY_H
#define ANYHIP_COMPILER_CPU_COMMON_ENTRY_H

#include "compiler/ir/unit.h"
#include "contract/cpu_abi.h"

/* Defines CPU_KERNEL_SYMBOL with the integers of `fields` and the unit's warp size. `function`
 * becomes run_blocks or run_thread, as the engine says. */
void cpu_define_kernel(struct unit *unit, const struct cpu_kernel *fields, LLVMValueRef function);

/* Reads the kernel's arguments from the packed `buffer` at the builder's position. Gives one value
 * for each parameter of unit->kernel: for a `byref` one, a pointer into the buffer. */
LLVMValueRef *cpu_load_arguments(struct unit *unit, LLVMValueRef buffer);

#endif
