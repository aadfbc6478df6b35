/* The stacks on which kernels run. */
#ifndef ANYHIP_HAL_CPU_STACKS_H
#define ANYHIP_HAL_CPU_STACKS_H

#include <stdbool.h>
#include <stddef.h>

/* Stacks of one size, each above a guard that faults. Zeroed, there are none. */
struct cpu_stacks {
    char *memory;
    size_t stride, count;
    size_t mappings; /* how many of the process's mappings the guards take */
};

/* Makes room for at least this many stacks of this size; none may be in use. Unless `essential`,
 * fails rather than take memory mappings that the program may need. */
bool cpu_stacks_reserve(struct cpu_stacks *stacks, size_t count, size_t bytes, bool essential);
void cpu_stacks_release(struct cpu_stacks *stacks);
bool cpu_stacks_in_guard(const struct cpu_stacks *stacks, const void *address);

/* Where the first frame of stack number `index` goes. */
char *cpu_stacks_top(const struct cpu_stacks *stacks, size_t index);

#endif
