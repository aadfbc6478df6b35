/* Stacks, and switching between them within one thread. */
#ifndef ANYHIP_HAL_CPU_FIBER_H
#define ANYHIP_HAL_CPU_FIBER_H

#include <stdbool.h>
#include <stddef.h>
#include <ucontext.h>

/* What a suspended fiber has pushed on its stack. */
struct cpu_fiber {
    void *r15, *r14, *r13, *r12, *rbx, *rbp;
    void (*resume)(void);
};

/* Returns the fiber that is to run after its own has ended. */
typedef struct cpu_fiber *cpu_fiber_function(void *argument);

/* Stacks of one size, each above a guard that faults. Zeroed, there are none. */
struct cpu_stacks {
    char *memory;
    size_t stride, count;
    size_t mappings; /* that the guards have cost the process */
};

/* Makes room for at least this many stacks of this size; none may be in use. Unless `essential`, it
 * refuses rather than take memory mappings that the program may need. */
bool cpu_stacks_reserve(struct cpu_stacks *stacks, size_t count, size_t bytes, bool essential);
void cpu_stacks_release(struct cpu_stacks *stacks);
bool cpu_stacks_in_guard(const struct cpu_stacks *stacks, const void *address);

/* On such a stack: faults now if there is too little room for the C library, where an overflow
 * could leave a lock held for ever. The distance is half a guard, so it cannot step over one. */
static inline void cpu_stack_probe(void) { __asm__ volatile("cmpb $0, -32768(%%rsp)" ::: "cc"); }

/* A suspended fiber on stack number `index`, which will call the function. */
struct cpu_fiber *cpu_fiber_create(const struct cpu_stacks *stacks, size_t index,
                                   cpu_fiber_function *function, void *argument);

/* Suspends the running code as `*suspended` and resumes `next`. */
__attribute__((visibility("hidden"))) void cpu_fiber_switch(struct cpu_fiber **suspended,
                                                            struct cpu_fiber *next);

/* Not to be called: the code that resumes the fiber at the stack pointer. */
__attribute__((visibility("hidden"))) void cpu_fiber_resume(void);

/* Makes a signal handler's return resume `next` instead of the interrupted code. */
void cpu_fiber_resume_after_signal(ucontext_t *context, struct cpu_fiber *next);

#endif
