/* Makes a module one for the CPU. */
#ifndef ANYHIP_COMPILER_CPU_COMMON_RETARGET_H
#define ANYHIP_COMPILER_CPU_COMMON_RETARGET_H

#include "compiler/ir/unit.h"

/* May run again, for functions that have been added since. */
bool cpu_retarget(struct unit *unit);

/* Gives a function that an engine has made the target attributes that all others have. */
void cpu_set_function_target(struct unit *unit, LLVMValueRef function);

#endif
