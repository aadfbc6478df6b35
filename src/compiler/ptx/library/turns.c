/* What a kernel calls whose lanes take turns (../turns.c). */
#include "contract/ptx_abi.h"

#include <stdbool.h>

/* Unlike __syncthreads(), these let the lanes of a warp arrive from different places. */
uint32_t count_at_barrier(uint32_t barrier, bool yes) __asm__("llvm.nvvm.barrier.cta.red.popc.all");
void __anyhip_barrier_apart(void) { __nvvm_barrier_sync(0); }
uint32_t __anyhip_barrier_count_apart(uint32_t predicate) {
    return count_at_barrier(0, predicate != 0);
}

/* The lanes with the lowest turn. `last` is the highest that there can be. */
static uint32_t find_first_lanes(uint32_t turn, uint32_t last) {
    uint32_t lanes = __nvvm_vote_ballot_sync(UINT32_MAX, true);
#pragma nounroll
    for (uint32_t bit = 1U << (31 - __builtin_clz(last)); bit; bit >>= 1) {
        const uint32_t lower = lanes & __nvvm_vote_ballot_sync(UINT32_MAX, !(turn & bit));
        if (lower) lanes = lower;
    }
    return lanes;
}

/* Returns the lanes that share the turn. */
__attribute__((always_inline)) uint64_t __anyhip_wait_for_turn(uint32_t turn, uint32_t last) {
    for (;;) {
        int all_agree;
        uint32_t lanes = __nvvm_match_all_sync_i32p(UINT32_MAX, turn, &all_agree);
        if (__builtin_expect(all_agree, true)) return lanes;
        lanes = find_first_lanes(turn, last);
        const uint32_t first =
            __nvvm_shfl_sync_idx_i32(UINT32_MAX, (int)turn, __builtin_ctz(lanes), 31);
        if (first == turn) return lanes;
        if (first % PTX_TURN_KINDS == PTX_TURN_BARRIER) __anyhip_barrier_apart();
        if (first % PTX_TURN_KINDS == PTX_TURN_BARRIER_COUNT) __anyhip_barrier_count_apart(0);
    }
}
