#include "hal/cpu/stacks.h"

#include "base/memory.h"
#include "hal/cpu/advice.h"
#include "hal/cpu/arch.h"

#include <sanitizer/asan_interface.h>
#include <stdatomic.h>
#include <stdint.h>
#include <sys/mman.h>

#ifndef MADV_GUARD_INSTALL
#define MADV_GUARD_INSTALL 102 /* Linux 6.13: a guard that does not split the mapping */
#endif

enum {
    /* Kernels probe every page of a large frame; the C library's frames are smaller than this. */
    GUARD_BYTES = 2 * CPU_STACK_PROBE_BYTES,
    /* Above the first frame, so that reading a little past a private array does not fault. */
    HEADROOM_BYTES = 8 << 10,
    /* Spreads the stacks' tops over the cache's sets. */
    STAGGER_BYTES = 5 * CPU_CACHE_LINE_BYTES,
    /* Linux allows a process 65530 by default. */
    MAPPING_BUDGET = 40000,
};

static atomic_size_t guard_mappings; /* of all stacks; any thread */

char *cpu_stacks_top(const struct cpu_stacks *stacks, size_t index) {
    return stacks->memory + ((index + 1) * stacks->stride) - HEADROOM_BYTES -
           (index * STAGGER_BYTES % CPU_PAGE_BYTES);
}

void cpu_stacks_release(struct cpu_stacks *stacks) {
    if (stacks->memory) {
        /* A fault abandons frames without unwinding them. */
        ASAN_UNPOISON_MEMORY_REGION(stacks->memory, stacks->stride * stacks->count);
        munmap(stacks->memory, stacks->stride * stacks->count);
    }
    atomic_fetch_sub(&guard_mappings, stacks->mappings);
    *stacks = (struct cpu_stacks){0};
}

static bool install_guards(struct cpu_stacks *stacks, bool essential) {
    bool light =
        madvise(stacks->memory, GUARD_BYTES, MADV_GUARD_INSTALL) == 0 && cpu_advice_is_heeded();
    if (!light) {
        stacks->mappings = 2 * stacks->count;
        size_t total = atomic_fetch_add(&guard_mappings, stacks->mappings) + stacks->mappings;
        if (total > MAPPING_BUDGET && !essential) return false;
    }
    for (size_t i = 0; i < stacks->count; i++) {
        char *guard = stacks->memory + (i * stacks->stride);
        if (light ? madvise(guard, GUARD_BYTES, MADV_GUARD_INSTALL)
                  : mprotect(guard, GUARD_BYTES, PROT_NONE))
            return false;
    }
    return true;
}

bool cpu_stacks_reserve(struct cpu_stacks *stacks, size_t count, size_t bytes, bool essential) {
    /* An odd number of pages spreads the stacks over the sets of the TLB. */
    size_t stride =
        align_up(bytes + GUARD_BYTES + HEADROOM_BYTES + CPU_PAGE_BYTES, CPU_PAGE_BYTES) |
        CPU_PAGE_BYTES;
    if (count <= stacks->count && stride <= stacks->stride) return true;
    if (count < stacks->count) count = stacks->count;
    if (stride < stacks->stride) stride = stacks->stride;
    cpu_stacks_release(stacks);

    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK;
    char *memory = mmap(NULL, stride * count, PROT_READ | PROT_WRITE, flags, -1, 0);
    if (memory == MAP_FAILED) return false;
    (void)madvise(memory, stride * count, MADV_NOHUGEPAGE);
    *stacks = (struct cpu_stacks){.memory = memory, .stride = stride, .count = count};
    if (install_guards(stacks, essential)) return true;
    cpu_stacks_release(stacks);
    return false;
}

bool cpu_stacks_in_guard(const struct cpu_stacks *stacks, const void *address) {
    uintptr_t offset = (uintptr_t)address - (uintptr_t)stacks->memory;
    return offset < stacks->stride * stacks->count && offset % stacks->stride < GUARD_BYTES;
}
