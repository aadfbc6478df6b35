// As much of HIP as generated kernels use, for their host build, on top of host_grid.h.
#pragma once

#include "fuzz/program/host_grid.h"

#include <hip/hip_vector_types.h>

#undef __shared__
#define __shared__ static
#define threadIdx host_place.thread
#define blockIdx host_place.block
#define blockDim host_place.launch.block
#define gridDim host_place.launch.grid
#define warpSize i32(fuzz_warp_size)

inline u32 __lane_id() { return host_place.lane; }

inline void __syncthreads() { host_barrier(false); }
inline int __syncthreads_count(bool vote) { return int(host_barrier(vote)); }
inline int __syncthreads_or(bool vote) { return int(host_barrier(vote) != 0); }
inline int __syncthreads_and(bool vote) { return int(host_barrier(!vote) == 0); }

inline u64 __ballot(bool vote) { return host_exchange(u64(vote), 0).ballot; }
inline u64 __activemask() { return __ballot(true); }
inline int __any(bool vote) { return int(__ballot(vote) != 0); }
inline int __all(bool vote) { return int(__ballot(!vote) == 0); }
inline void __syncwarp() { __ballot(true); }

template <class T> T __shfl(T value, u32 lane, u32 width) {
    u64 bits = 0;
    __builtin_memcpy(&bits, &value, sizeof value);
    bits = host_exchange(bits, (__lane_id() & ~(width - 1)) + (lane % width)).value;
    __builtin_memcpy(&value, &bits, sizeof value);
    return value;
}

template <class T> T __shfl_up(T value, u32 delta, u32 width) {
    const u32 self = __lane_id() % width;
    return __shfl(value, delta <= self ? self - delta : self, width);
}

template <class T> T __shfl_down(T value, u32 delta, u32 width) {
    const u32 self = __lane_id() % width;
    return __shfl(value, self + delta < width ? self + delta : self, width);
}

// The mask is below the width.
template <class T> T __shfl_xor(T value, u32 mask, u32 width) {
    return __shfl(value, __lane_id() ^ mask, width);
}

// Only one fiber runs at a time, so these need nothing to be atomic.
template <class T> T atomicExch(T *target, T value) {
    const T old = *target;
    *target = value;
    return old;
}
template <class T> T atomicAdd(T *target, T value) { return atomicExch(target, *target + value); }
template <class T> T atomicSub(T *target, T value) { return atomicExch(target, *target - value); }
template <class T> T atomicXor(T *target, T value) { return atomicExch(target, *target ^ value); }
template <class T> T atomicMax(T *target, T value) {
    return atomicExch(target, value > *target ? value : *target);
}
template <class T> T atomicCAS(T *target, T expected, T value) {
    return atomicExch(target, *target == expected ? value : *target);
}
