/* What both levels of the shadow do with cells. job.h has their layout. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_CELL_H
#define ANYHIP_HAL_TOOLS_CHECK_CELL_H

#include "hal/tools/check/block.h"
#include "hal/tools/check/space.h"

#define SHADOW_INLINE static inline __attribute__((always_inline))

SHADOW_INLINE uint64_t cell_load(const _Atomic uint64_t *cell) {
    return atomic_load_explicit(cell, memory_order_acquire);
}
SHADOW_INLINE void cell_store(_Atomic uint64_t *cell, uint64_t value) {
    atomic_store_explicit(cell, value, memory_order_release);
}
SHADOW_INLINE uint8_t state_load(uint64_t granule) {
    return atomic_load_explicit(&space.states[granule], memory_order_acquire);
}

/* Without flags or bytes. */
SHADOW_INLINE uint64_t cell_for(const struct check_thread *thread, const struct check_site *site) {
    return thread->block->now | thread->identity | (uint64_t)site->index << CELL_SITE_SHIFT;
}

/* True for a cell below the horizon, from before the block's last barrier, or of the same warp. */
SHADOW_INLINE bool cell_surely_precedes(const struct check_thread *thread, uint64_t cell) {
    const struct check_block *block = thread->block;
    uint64_t own = cell - block->base;
    return cell < block->horizon || own < block->settled ||
           (own < block->span && !((own ^ thread->identity) & block->warp_bits));
}

#endif
