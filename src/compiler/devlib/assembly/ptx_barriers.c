/* PTX's barriers for a part of a block. Each is one word of shared memory, on which threads wait in
 * a loop: the arrivals so far, the number that ends a phase, and the number of phases so far. */
#include "ptx.h"

enum { EXPECTED_SHIFT = 20, PHASE_SHIFT = 40, COUNT_MASK = (1 << EXPECTED_SHIFT) - 1 };

#define IN_BLOCK __MEMORY_SCOPE_WRKGRP

static u64 add(u64 *barrier, u64 amount) {
    return __scoped_atomic_fetch_add(barrier, amount, __ATOMIC_ACQ_REL, IN_BLOCK);
}

static u64 phase_of(u64 *barrier) {
    return __scoped_atomic_load_n(barrier, __ATOMIC_ACQUIRE, IN_BLOCK) >> PHASE_SHIFT;
}

/* Gives the phase in which the thread arrived. `leaving` threads take no part in later phases. */
static u64 arrive(u64 *barrier, u32 count, u32 leaving) {
    const u64 change = (u64)(count - leaving) - ((u64)leaving << EXPECTED_SHIFT);
    const u64 state = add(barrier, change) + change;
    const u64 expected = state >> EXPECTED_SHIFT & COUNT_MASK;
    if ((state & COUNT_MASK) == expected) add(barrier, (1ULL << PHASE_SHIFT) - expected);
    return state >> PHASE_SHIFT;
}

DEFINE2(mbarrier_init_b64, void, u64 *, u32,
        __scoped_atomic_store_n(a, (u64)b << EXPECTED_SHIFT, __ATOMIC_RELAXED, IN_BLOCK))
DEFINE1(mbarrier_arrive_b64, u64, u64 *, arrive(a, 1, 0))
DEFINE2(mbarrier_arrive_b64_more, u64, u64 *, u32, arrive(a, b, 0))
DEFINE2(mbarrier_arrive_noComplete_b64, u64, u64 *, u32, arrive(a, b, 0))
DEFINE1(mbarrier_arrive_drop_b64, u64, u64 *, arrive(a, 1, 1))
DEFINE2(mbarrier_arrive_drop_b64_more, u64, u64 *, u32, arrive(a, b, b))

#define WAITS(name)                                                                                \
    DEFINE2(mbarrier_##name##_b64, bool, u64 *, u64, phase_of(a) != b)                             \
    DEFINE2(mbarrier_##name##_parity_b64, bool, u64 *, u32, (phase_of(a) ^ b) & 1)                 \
    DEFINE3(mbarrier_##name##_b64_more, bool, u64 *, u64, u32, phase_of(a) != b)                   \
    DEFINE3(mbarrier_##name##_parity_b64_more, bool, u64 *, u32, u32, (phase_of(a) ^ b) & 1)
WAITS(test_wait)
WAITS(try_wait)

/* The copies are done. Without ".noinc", the arrival only makes up for one more that is expected.
 */
DEFINE1(cp_async_mbarrier_arrive_b64, void, u64 *, 0)
DEFINE1(cp_async_mbarrier_arrive_noinc_b64, void, u64 *, arrive(a, 1, 0))

/* The block's 16 numbered barriers, which front/named_barriers.c provides. They count in the same
 * way, but each arrival says how many end the phase. */
u64 *__anyhip_named_barriers(void);

enum { NAMED_BARRIERS = 16, LANES = 32 };

/* A warp counts as full, so the block's last thread stands in for those that it lacks. */
static u32 weight_of_thread(void) {
    const u32 threads = __anyhip_block_dim(0) * __anyhip_block_dim(1) * __anyhip_block_dim(2);
    return __ockl_get_local_linear_id() == threads - 1 ? 1 + (-threads % LANES) : 1;
}

static u64 arrive_among(u64 *barrier, u32 count) {
    const u64 state = add(barrier, weight_of_thread()) + weight_of_thread();
    if ((state & COUNT_MASK) == count) add(barrier, (1ULL << PHASE_SHIFT) - count);
    return state >> PHASE_SHIFT;
}

DEFINE2(bar_arrive, void, u32, u32,
        arrive_among(__anyhip_named_barriers() + (a % NAMED_BARRIERS), b))

void __ptx_bar_more(u32 number, u32 count) {
    u64 *barrier = __anyhip_named_barriers() + (number % NAMED_BARRIERS);
    const u64 phase = arrive_among(barrier, count);
    while (phase_of(barrier) == phase) __anyhip_pause();
}
