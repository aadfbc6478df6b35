// What kernels whose lanes meet through memory start with. On a device the macros are the plain
// accesses. On the host each access first waits for the lanes that are behind (host_grid.h), at a
// site that __COUNTER__ numbers in the order of the source.
#pragma once

#include "fuzz/program/prelude.h"

#ifdef __HIP__
#define WARP u32(__AMDGCN_WAVEFRONT_SIZE)
#define LOAD(cell) (cell)
#define STORE(cell, value) (cell) = (value)
#define ATOMIC(operation) operation
#define ATOMIC_LOAD(cell) __hip_atomic_load(&(cell), __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)
#define ACQUIRE(cell) __hip_atomic_load(&(cell), __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_AGENT)
#define ATOMIC_STORE(cell, value)                                                                  \
    __hip_atomic_store(&(cell), value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)
#define FENCED_LOAD(cell) (__threadfence(), (cell))
#define ORDER(separator) separator
#define VOTE(condition) __ballot(condition)
#define CALL(call) call
#define ROUND (void)0
#else
// A call, or one round of a loop: its sites are nested in one site, and its lanes rejoin at its
// end.
struct host_nest {
    explicit host_nest(u32 site) { host_enter(site); }
    ~host_nest() { host_leave(); }
};

template <class T> inline T loaded(u32 site, const volatile T &cell) {
    host_meet(site);
    return cell;
}
template <class T> inline void store(u64 value, u32 site, volatile T &cell) {
    host_meet(site);
    cell = T(value);
}

#define WARP fuzz_warp_size
#define LOAD(cell) loaded(__COUNTER__, cell)
#define STORE(cell, value) store(value, __COUNTER__, cell)
#define ATOMIC(operation) (host_meet(__COUNTER__), operation)
#define ATOMIC_LOAD LOAD
#define ACQUIRE LOAD
#define ATOMIC_STORE STORE
#define FENCED_LOAD LOAD
#define ORDER(separator) (void)0
#define VOTE(condition) (host_meet(__COUNTER__), __ballot(condition))
#define CALL(call) (host_nest(__COUNTER__), call)
#define ROUND const host_nest round(__COUNTER__)
#endif

#define LOCKSTEP_PARAMETERS                                                                        \
    const fuzz_input *in, fuzz_output *out, u32 p0, u32 few, u32 count, bool never
#define LOCKSTEP_ARGUMENTS in, out, p0, few, count, never

// Grids have one dimension.
#define TEAM_INDICES(team_width, own_cell)                                                         \
    const u32 tx = threadIdx.x, ty = threadIdx.y, threads = blockDim.x * blockDim.y * blockDim.z;  \
    const u32 tid = (threadIdx.z * blockDim.y + ty) * blockDim.x + tx;                             \
    const u32 bid = blockIdx.x, gid = bid * threads + tid;                                         \
    const u32 warp = tid / WARP, warps = (threads + WARP - 1) / WARP;                              \
    const u32 width = team_width, lane = tid % width, t = own_cell, base = t - lane

DEVICE void mix(u32 &x, u32 value) { x = (x * 33) + value; }

DEVICE void add_then_unlock(u32 *lock, u32 *guarded, u32 value) {
    ORDER(__threadfence());
    STORE(*guarded, LOAD(*guarded) + value);
    ORDER(__threadfence());
    ATOMIC(atomicExch(lock, 0U));
}

// The work after the calls keeps these two from becoming loops.
DEVICE u32 lock_at_depth(u32 *lock, u32 depth) {
    if (depth > 0) {
        const u32 below = CALL(lock_at_depth(lock, depth - 1));
        return (below * below) + depth;
    }
    while (ATOMIC(atomicCAS(lock, 0U, 1U)) != 0) {
        ROUND;
    }
    return 2;
}

DEVICE u32 wait_at_depth(u32 *flag, u32 depth, u32 tries) {
    if (depth > 0) {
        const u32 below = CALL(wait_at_depth(flag, depth - 1, tries));
        return (below * below) + depth;
    }
    u32 seen = 0;
    for (; tries > 0 && seen == 0; tries--) {
        ROUND;
        seen = ATOMIC_LOAD(*flag);
    }
    return seen;
}

[[maybe_unused]] NOINLINE u32 look_at(u32 *flag) { return ATOMIC_LOAD(*flag); }

// Each operation adds the step that it made in the bits of the sum. If the operations happen in
// some order, the steps cancel, as the last one leaves the sum at zero.
DEVICE void add_in_chain(f32 *sum, u32 *steps, f32 term) {
    const f32 before = ATOMIC(atomicAdd(sum, term));
    const f32 taken = ATOMIC(atomicExch(sum, 0.0F));
    atomicAdd(steps, u32(bits_of(before + term) - bits_of(before) - bits_of(taken)));
}
