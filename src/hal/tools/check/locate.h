/* Finds the memory and the shadow behind an address in a kernel or copy, and reports bad addresses.
 * After a report the program goes on: such a read gives zeros, and such a write is dropped. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_LOCATE_H
#define ANYHIP_HAL_TOOLS_CHECK_LOCATE_H

#include "hal/tools/check/block.h"
#include "hal/tools/check/shadow.h"

enum target_kind {
    TARGET_SHADOWED,
    TARGET_PLAIN,   /* valid but not followed: private memory, constants, or the host's in a copy */
    TARGET_REFUSED, /* reported */
};

struct check_target {
    enum target_kind kind;
    char *data; /* if refused, a harmless buffer of CHECK_STAND_IN_BYTES */
    uint64_t offset;
    bool any_written, all_written;
};

/* Checks that the whole range exists and is aligned. */
struct check_target locate(struct check_thread *thread, const struct check_site *site,
                           char *address, uint64_t size);

/* Reports a read of a shadowed target of which nothing was written. */
void locate_check_written(const struct check_thread *thread, const struct check_site *site,
                          const struct check_target *target, uint64_t size);

static inline bool window_holds(const struct window *window, const char *address) {
    return (uintptr_t)address - (uintptr_t)window->start < window->size;
}

/* Whether the memory is not that of a device to which the job has no access. */
SHADOW_INLINE bool locate_is_reachable(const struct check_block *block, uint64_t offset) {
    return !block->unreachable || offset >= SPACE_HOST_START ||
           !(block->unreachable &
             atomic_load_explicit(&space.pages[offset / PAGE_BYTES], memory_order_relaxed));
}

/* The part of `locate` that knows the space and shared memory. Checks nothing. */
SHADOW_INLINE bool locate_quickly(const struct check_block *block, char *address, uint64_t *offset,
                                  char **data) {
    *offset = space_offset(address);
    if (*offset < SPACE_BYTES) {
        *data = space.open_view + *offset;
        return true;
    }
    *offset = block->shared.offset + ((uintptr_t)address - (uintptr_t)block->shared.start);
    *data = address;
    return window_holds(&block->shared, address);
}

#endif
