/* What both CPU engines share.
 *
 * After cpu_passes the module is for the CPU, unit->machine is set, and
 * - it holds one kernel and the internal functions that it calls, math included;
 * - it has no variables but true constants: the others are offsets from __anyhip_globals() and
 *   __anyhip_shared(), listed in unit->globals and unit->shared;
 * - it has no indirect or variadic call, no invoke and no barrier_count;
 * - atomics and fences have either the scope "singlethread" (the block or less) or none;
 * - multiplications and additions are fused wherever they ever will be;
 * - unless it is for the debugger or the checker, small functions are inlined and locals are in
 *   registers; nothing else is optimised, and the block_dim calls are still there.
 *
 * An engine then lowers the operations, optimises, and calls cpu_define_kernel. The frame only
 * generates code and links. Of the C library, code may call what LLVM's back end calls by itself.
 */
#ifndef ANYHIP_COMPILER_CPU_CPU_H
#define ANYHIP_COMPILER_CPU_CPU_H

#include "compiler/common/pass.h"
#include "contract/cpu_abi.h"

extern const struct pass_table cpu_passes;

/* Defines CPU_KERNEL_SYMBOL with the integers of `fields` and the unit's warp size. `function`
 * becomes run_blocks or run_thread, as the engine says. */
void cpu_define_kernel(struct unit *unit, const struct cpu_kernel *fields, LLVMValueRef function);

/* Reads the kernel's arguments from the packed `buffer` at the builder's position. Gives one value
 * for each parameter of unit->kernel: for a `byref` one, a pointer into the buffer. */
LLVMValueRef *cpu_load_arguments(struct unit *unit, LLVMValueRef buffer);

/* Gives a function that an engine has made the target attributes that all others have. */
void cpu_set_function_target(struct unit *unit, LLVMValueRef function);

/* An engine's last pass. */
bool cpu_tame_large_kernel(struct unit *unit);

/* Appends the module as a shared object, or as assembly text. */
bool cpu_emit(struct unit *unit, bool assembly, struct text *output);

/* The passes of the table, a file each. */
bool cpu_retarget(struct unit *unit);
bool cpu_inline_small(struct unit *unit);
bool cpu_ordering(struct unit *unit);
bool cpu_place(struct unit *unit);
bool cpu_math_calls(struct unit *unit);
bool cpu_conversions(struct unit *unit);
bool cpu_math_library(struct unit *unit);

#endif
