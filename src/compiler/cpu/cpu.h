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

#include "compiler/ir/pass.h"

extern const struct pass_table cpu_passes;

#endif
