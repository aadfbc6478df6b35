/* All that depends on the host's processor. One subfolder, such as x86_64/, implements this header;
 * CMake chooses that folder by the processor's name. */
#ifndef ANYHIP_HAL_CPU_ARCH_H
#define ANYHIP_HAL_CPU_ARCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <ucontext.h>

/* Hidden, so that calls are direct and assembly may define a function. */
#pragma GCC visibility push(hidden)

enum { CPU_PAGE_BYTES = 4096, CPU_CACHE_LINE_BYTES = 64 };

/* The processor's name, cut to fit. */
void cpu_read_model(char *model, size_t capacity);

/* Tells the processor that the thread is spinning. */
void cpu_relax(void);

/* Makes the thread round to nearest, keep denormals and trap on nothing. Returns the former mode.
 */
uint64_t cpu_float_mode_reset(void);
void cpu_float_mode_restore(uint64_t mode);

/* ---- Fibers: stacks that take turns within one thread */

/* A suspended fiber, whose address is its stack pointer: gdb_commands.py relies on that. */
struct cpu_fiber;

/* Returns the fiber that is to run once the function's own fiber has ended. */
typedef struct cpu_fiber *cpu_fiber_function(void *argument);

/* A suspended fiber that will call the function. `stack_top` is aligned to 16 bytes. */
struct cpu_fiber *cpu_fiber_create(char *stack_top, cpu_fiber_function *function, void *argument);

/* Suspends the running code as `*suspended` and resumes `next`. */
void cpu_fiber_switch(struct cpu_fiber **suspended, struct cpu_fiber *next);

/* Not to be called: the code that resumes the fiber at the stack pointer. */
void cpu_fiber_resume(void);

/* Reads this far below the stack pointer. So a stack that has too little room for the C library
 * faults now, and not later while the library holds a lock. */
enum { CPU_STACK_PROBE_BYTES = 32 << 10 };
void cpu_stack_probe(void);

/* ---- The code that a signal has interrupted */

uintptr_t cpu_context_instruction(const ucontext_t *context);

/* After SIGSEGV: whether the faulting access was a write. */
bool cpu_context_was_writing(const ucontext_t *context);

/* While stepping, the interrupted code raises SIGTRAP with TRAP_TRACE after each instruction. */
void cpu_context_set_stepping(ucontext_t *context, bool stepping);

/* Makes the handler's return resume `next` instead of the interrupted code. */
void cpu_context_resume_fiber(ucontext_t *context, struct cpu_fiber *next);

#pragma GCC visibility pop

#endif
