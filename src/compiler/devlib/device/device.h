/* The device library defines AMD's builtins and support functions on top of the operations.
 *
 * It is built for AMD's target, so that its functions have the signatures that kernels call. The
 * intrinsic llvm.amdgcn.a.b arrives here as __amdgcn_a_b. */
#ifndef ANYHIP_COMPILER_DEVLIB_DEVICE_DEVICE_H
#define ANYHIP_COMPILER_DEVLIB_DEVICE_DEVICE_H

#include <stdbool.h>
#include <stdint.h>

uint32_t __anyhip_thread_id(uint32_t dimension);
uint32_t __anyhip_block_id(uint32_t dimension);
uint32_t __anyhip_block_dim(uint32_t dimension);
uint32_t __anyhip_grid_dim(uint32_t dimension);
uint32_t __anyhip_lane_id(void);
void __anyhip_barrier(void);
uint32_t __anyhip_barrier_count(uint32_t predicate);
uint64_t __anyhip_ballot(uint64_t mask, uint32_t predicate);
uint32_t __anyhip_shuffle(uint64_t mask, uint32_t value, uint32_t lane);
void __anyhip_warp_sync(uint64_t mask);
void *__anyhip_malloc(uint64_t size);
void __anyhip_free(void *address);
uint64_t __anyhip_clock(void);
uint64_t __anyhip_wall_clock(void);
void __anyhip_pause(void);
uint32_t __anyhip_multiprocessor_id(void);
uint32_t __anyhip_is_shared(const void *address);
uint32_t __anyhip_is_private(const void *address);
_Noreturn void __anyhip_trap(void);

static inline uint32_t read_lane(uint32_t value, uint32_t lane) {
    return __anyhip_shuffle(0, value, lane);
}
static inline uint64_t active_lanes(void) { return __anyhip_ballot(0, 1); }

#define IGNORED __attribute__((unused))

/* The compiler replaces it by a constant. */
#define WARP_SIZE __amdgcn_wavefrontsize()
uint32_t __amdgcn_wavefrontsize(void);

#endif
