// What every generated file starts with. hipcc compiles it, and so does a host compiler.
#pragma once

#include "fuzz/program/case.h"

#ifdef __HIP__
#include <hip/hip_runtime.h>

#define CASES fuzz_device_cases
#define KERNEL extern "C" __global__
#define DYNAMIC_SHARED(name) extern __shared__ u64 name[]
#define AT(number) (void)0
#define MEET(number) (void)0
// Only the engines can be compared where multiplications fuse and math is approximate.
#define INEXACT _Pragma("clang fp contract(fast)")
#define APPROXIMATE(function) function
#else
#include "fuzz/program/host_hip.h"

#define CASES fuzz_host_cases
#define KERNEL static
#define DYNAMIC_SHARED(name) static u64 name[FUZZ_MAX_BLOCK]
#define AT(number) (void)(host_place.sites[0] = first_site + (number))
#define MEET(number) (AT(number), __syncwarp())
#define INEXACT
#define APPROXIMATE(function)
#endif

#define DEVICE static __device__ inline
#define NOINLINE static __device__ __attribute__((noinline))
#define VALUES in, p0, p1, few, never
#define HELPER_PARAMETERS FUZZ_VALUES, u32 first_site, u32 depth, u32 x, u32 y, u32 *p

#define INDICES                                                                                    \
    const u32 tx = threadIdx.x, ty = threadIdx.y, tz = threadIdx.z;                                \
    const u32 threads = blockDim.x * blockDim.y * blockDim.z;                                      \
    const u32 total = threads * gridDim.x * gridDim.y * gridDim.z;                                 \
    const u32 tid = (tz * blockDim.y + ty) * blockDim.x + tx;                                      \
    const u32 bid = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;                \
    const u32 gid = bid * threads + tid

// Unlike HIP's vector types, these are vectors in LLVM too.
using u32x4 = u32 __attribute__((ext_vector_type(4)));
using f32x3 = f32 __attribute__((ext_vector_type(3)));

[[maybe_unused]] static __constant__ u32 constant_table[8] = {7, 0,     4000000000, 31,
                                                              2, 65535, 9,          128};
[[maybe_unused]] static __device__ u16 device_table[5] = {3, 40000, 0, 255, 17};

// The guards below matter: lanes that fail them would trap or make poison.

template <class T> DEVICE bool can_divide(T a, T b) {
    return b != 0 && (b != T(-1) || T(u64(a) << 1) != 0);
}
template <class T> DEVICE T quotient(T a, T b) { return can_divide(a, b) ? T(a / b) : a; }
template <class T> DEVICE T modulo(T a, T b) { return can_divide(a, b) ? T(a % b) : b; }
template <class T> DEVICE T shifted(T a, u32 bits) {
    return bits < 8 * sizeof a ? T(a >> bits) : T(1);
}
DEVICE i32 small_cube(i32 a) { return a > -1000 && a < 1000 ? a * a * a : a; }
DEVICE i32 leading_zeros(u32 a) { return a != 0 ? __builtin_clz(a) : 32; }
DEVICE i32 truncated(f64 a) { return a > -2e9 && a < 2e9 ? i32(a) : 3; }
DEVICE u64 truncated_wide(f32 a) { return a >= 0 && a < 1e19F ? u64(a) : 5; }
DEVICE u32 load_if(bool wanted, const u32 *address) { return wanted ? *address : 11; }

template <class T> DEVICE u32 neighbours(const T *at) {
    return at[0] + (3U * at[1]) + (5U * at[3]) + (7U * at[2]);
}

// Indices that wrap between the lanes of a vector, where only the lanes on one side load.
DEVICE u32 load_after_wrap(const u32 *words, u32 index) { return index < 4096 ? words[index] : 13; }
DEVICE u32 load_before_wrap(const u32 *words, u32 index) {
    return index >= 0xffffff00 ? words[u64(index) - 0xffffff00] : 17;
}
DEVICE u32 load_after_signed_wrap(const u32 *words, i32 index) {
    return index < 0 ? words[i64(index) + 0x80000000LL] : 19;
}

template <class T> DEVICE T least(T a, T b) { return a < b ? a : b; }
template <class T> DEVICE T greatest(T a, T b) { return a < b ? b : a; }

// Which NaN an operation gives is not specified.
template <class T> DEVICE T without_nan(T a) { return __builtin_isnan(a) ? T(77) : a; }
DEVICE u64 bits_of(f32 a) { return __builtin_bit_cast(u32, without_nan(a)); }
DEVICE u64 bits_of(f64 a) { return __builtin_bit_cast(u64, without_nan(a)); }
template <class T> DEVICE u64 bits_of(T a) { return u64(a); }
DEVICE u64 bits_of(const record &r) {
    return r.tag + (3U * r.flag) + (5U * r.half) + r.words[0] + (7ULL * r.words[1]) - r.words[2] +
           r.wide;
}
template <class T> DEVICE void mix(u64 &hash, const T &value) {
    hash = (hash * 33) + bits_of(value);
}

DEVICE void add_by_swapping(u32 *sum, u32 value) {
    for (u32 seen = 0, expected = 1; seen != expected;) {
        expected = seen;
        seen = atomicCAS(sum, expected, expected + value);
    }
}
