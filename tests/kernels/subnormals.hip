/* Built with -fgpu-flush-denormals-to-zero, and linked with subnormals_kept.hip, which is not. */
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

#include "kernel_test.h"

__device__ float product_from_keeping_file(float a, float b);
__device__ float product_from_flushing_file(float a, float b) { return a * b; }

/* A comparison would flush by itself. */
static __device__ unsigned bits(float x) { return __float_as_uint(x); }
constexpr unsigned minus_zero = 0x80000000;

/* 2^-140. OPAQUE would leave LLVM knowing that it is not zero. */
static __device__ float tiny_number(const verdict &test) {
    return __uint_as_float(512 + test.zero * threadIdx.x);
}

KERNEL_TEST(arithmetic_flushes_operands_and_results, 1, 3) {
    const float tiny = tiny_number(test), small = OPAQUE(0x1p-126F);
    CHECK(bits(tiny * 0x1p40F) == 0 && bits(-small * 0.5F) == minus_zero);
    CHECK(bits(small + tiny) == bits(small) && bits(1.5F * small - small) == 0);
    CHECK(bits(small / 2) == 0 && isinf(1e-30F / tiny));
    CHECK(bits(fmaf(tiny, 0x1p40F, small)) == bits(small) && bits(__fmul_ru(tiny, 0x1p40F)) == 0);
    CHECK(bits(product_from_keeping_file(tiny, 0x1p40F)) == 0);
    CHECK(bits(product_from_flushing_file(0x1p-140F, 0x1p40F)) == 0); /* folds */
    const float2 pair = make_float2(tiny, 1) * 0x1p40F;
    CHECK(bits(pair.x) == 0 && pair.y == 0x1p40F);
    /* A product and a sum still fuse. */
    const float near_one = OPAQUE(1 + 0x1p-23F);
    CHECK(near_one * near_one - (1 + 0x1p-22F) == 0x1p-46F);
}

KERNEL_TEST(comparisons_conversions_and_math_flush, 1, 3) {
    const float tiny = tiny_number(test);
    CHECK(tiny == 0 && !(tiny > 0) && !(-tiny < tiny) && bits(fmaxf(tiny, -1)) == 0);
    CHECK(__double_as_longlong(tiny) == 0 && bits(static_cast<float>(OPAQUE(0x1p-140))) == 0);
    CHECK(ceilf(tiny) == 0 && __float2int_ru(tiny) == 0 && bits(sqrtf(tiny)) == 0);
    CHECK(logf(tiny) == -INFINITY && bits(expf(OPAQUE(-95.0F))) == 0 && bits(sinf(tiny)) == 0);
    CHECK(bits(ldexpf(OPAQUE(1.0F), -140)) == 0 && bits(powf(OPAQUE(2.0F), -140)) == 0);
}

KERNEL_TEST(moves_and_halves_keep_subnormals, 1, 3) {
    const float tiny = tiny_number(test);
    CHECK(bits(-tiny) == (minus_zero | 512) && bits(fabsf(tiny)) == 512);
    CHECK(bits(copysignf(tiny, 1)) == 512 && bits(__shfl_xor(tiny, 0)) == 512);
    const float one = OPAQUE(1.0F);
    CHECK(bits(tiny < one ? tiny : one) == 512);
    CHECK((bits(tiny) & ~minus_zero) != 0 && bits(nextafterf(tiny, 1)) == 513);
    const half least = OPAQUE(__ushort_as_half(1));
    CHECK(__half_as_ushort(least + least) == 2 && __half2float(least) == 0x1p-24F);
    CHECK(__bfloat16_as_ushort(__float2bfloat16(OPAQUE(0x1p-130F))) == 8);
}

/* A CPU's own switch would flush the doubles too. */
KERNEL_TEST(doubles_keep_subnormals_beside_floats_that_flush, 1, 3) {
    const float tiny = tiny_number(test);
    CHECK(OPAQUE(0x1p-1000) * 0x1p-40 > 0 && sqrt(OPAQUE(0x1p-1040)) == 0x1p-520);
    CHECK(tiny == 0 && bits(tiny * 0x1p40F) == 0 && bits(OPAQUE(-0x1p-126F) / 2) == minus_zero);
}

KERNEL_TEST(atomic_sums_flush, 1, 64) {
    __shared__ float local;
    auto *sums = reinterpret_cast<float *>(test.global);
    if (threadIdx.x == 0) local = sums[3] = 0x1.8p-126F;
    __syncthreads();
    atomicAdd(&sums[0], 0x1p-127F);
    atomicAdd(&sums[1], 0x1p-126F);
    atomicAdd(&sums[2], threadIdx.x % 2 != 0 ? 1 : 0x1p-140F);
    if (threadIdx.x == 0) {
        CHECK(atomicSub(&sums[3], 0x1p-126F) == 0x1.8p-126F);
        atomicAdd(&local, -0x1p-126F);
    }
    __syncthreads();
    CHECK(bits(sums[0]) == 0 && sums[1] == 0x1p-120F && sums[2] == 32);
    CHECK(bits(sums[3]) == 0 && bits(local) == 0);
}
