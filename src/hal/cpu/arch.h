/* All that depends on the host's processor. A subfolder with the processor's name implements this
 * header. */
#ifndef ANYHIP_HAL_CPU_ARCH_H
#define ANYHIP_HAL_CPU_ARCH_H

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <ucontext.h>

/* Hidden, so that calls are direct and assembly may define a function. */
#pragma GCC visibility push(hidden)

enum { CPU_CACHE_LINE_BYTES = 64, CPU_SMALLEST_PAGE_BYTES = 4096 };

/* On some processors, the size of a page and of the address space are Linux's choice. */
#ifdef CPU_ADDRESSES_VARY
extern unsigned cpu_page_bits, cpu_address_bits; /* written once, as the library is loaded */
#define CPU_PAGE_BYTES ((size_t)1 << cpu_page_bits)
#define CPU_ADDRESS_BITS cpu_address_bits
#else
#define CPU_PAGE_BYTES CPU_SMALLEST_PAGE_BYTES
#define CPU_ADDRESS_BITS 47
#endif

/* The processor's name, cut to fit. */
void cpu_read_model(char *model, size_t capacity);

/* Tells the processor that the thread is spinning. */
void cpu_relax(void);

/* Makes the thread round to nearest, trap on nothing, and keep or flush subnormal floats and
 * doubles. Returns the former mode. */
uint64_t cpu_float_mode_reset(bool flushes);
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

/* After SIGSEGV: makes the code raise SIGTRAP once the faulting instruction has run. False if that
 * cannot be done. */
bool cpu_context_begin_step(ucontext_t *context);
/* Whether the signal ends a step. If so, the code goes on freely. */
bool cpu_context_end_step(const siginfo_t *info, ucontext_t *context);

/* After SIGTRAP: whether the cause was a breakpoint for a debugger. If so, the code goes on. */
bool cpu_context_pass_breakpoint(ucontext_t *context);

/* Makes the handler's return resume `next` instead of the interrupted code. */
void cpu_context_resume_fiber(ucontext_t *context, struct cpu_fiber *next);

#pragma GCC visibility pop

#endif
