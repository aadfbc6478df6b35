/* Indices, shared memory, barriers, atomics, integer intrinsics and vector types. */
#include "kernel_test.h"

KERNEL_TEST(every_thread_has_its_own_indices, dim3(2, 1, 3), dim3(5, 3, 2)) {
    const dim3 block = blockDim;
    const uint3 grid = gridDim;
    CHECK(block.x == 5 && block.y == 3 && block.z == 2 && grid == make_uint3(2, 1, 3));
    const unsigned thread = (threadIdx.z * 3 + threadIdx.y) * 5 + threadIdx.x;
    CHECK(__lane_id() == thread % warpSize && blockIdx.y == 0);
    CHECK(atomicAdd(&test.global[(blockIdx.z * 2 + blockIdx.x) * 30 + thread], 1U) == 0);
}

KERNEL_TEST(static_and_dynamic_shared_memory_are_apart, 3, 100, 100 * sizeof(double)) {
    __shared__ char fixed[101];
    HIP_DYNAMIC_SHARED(double, dynamic)
    fixed[threadIdx.x] = static_cast<char>(threadIdx.x + blockIdx.x);
    dynamic[threadIdx.x] = threadIdx.x * 0.5;
    __syncthreads();
    const unsigned other = 99 - threadIdx.x;
    CHECK(fixed[other] == static_cast<char>(other + blockIdx.x) && dynamic[other] == other * 0.5);
    CHECK(__get_dynamicgroupbaseptr() == dynamic);
}

KERNEL_TEST(barriers_count_their_predicates, 2, 150) {
    CHECK(__syncthreads_count(threadIdx.x % 3 * 7) == 100);
    CHECK(__syncthreads_and(threadIdx.x + 1) == 1);
    CHECK(__syncthreads_and(threadIdx.x != 149) == 0);
    CHECK(__syncthreads_or(threadIdx.x == 77 ? 8 : 0) == 1);
    CHECK(__syncthreads_or(test.zero) == 0);
}

/* Each thread has a cell of its own, so that the old values are known. */
template <class T> static __device__ void check_atomic_results(verdict &test, T *cell) {
    *cell = 10;
    CHECK(atomicAdd(cell, T{5}) == 10);
    CHECK(atomicSub_system(cell, T{3}) == 15);
    CHECK(atomicMax(cell, T{20}) == 12);
    CHECK(atomicMin(cell, T{30}) == 20);
    CHECK(atomicCAS(cell, T{1}, T{2}) == 20);
    CHECK(atomicCAS_system(cell, T{20}, T{6}) == 20);
    CHECK(atomicExch(cell, T{7}) == 6);
    CHECK(atomicMin(cell, static_cast<T>(-1)) == 7);
    CHECK(*cell == (std::is_signed<T>::value ? static_cast<T>(-1) : 7));
}

KERNEL_TEST(atomics_return_the_old_value, 1, 20) {
    __shared__ float floats[20];
    __shared__ int integers[20];
    check_atomic_results(test, &floats[threadIdx.x]);
    check_atomic_results(test, &integers[threadIdx.x]);
    check_atomic_results(test, &test.global[threadIdx.x]);
    check_atomic_results(test, reinterpret_cast<double *>(test.global) + 20 + threadIdx.x);
    check_atomic_results(test, reinterpret_cast<ullong *>(test.global) + 40 + threadIdx.x);

    unsigned *cell = &test.global[threadIdx.x];
    CHECK(atomicAnd(cell, 0xcU) == 7);
    CHECK(atomicOr(cell, 3U) == 4);
    CHECK(atomicXor(cell, 6U) == 7);
    CHECK(atomicInc(cell, 2) == 1);
    CHECK(atomicInc(cell, 2) == 2);
    CHECK(atomicDec(cell, 9) == 0);
    CHECK(atomicDec(cell, 4) == 9 && *cell == 4);
}

KERNEL_TEST(contended_atomics_lose_nothing, 40, 100) {
    auto *sum = reinterpret_cast<float *>(&test.global[0]);
    auto *lowest = reinterpret_cast<long long *>(&test.global[2]);
    unsigned *wrapping = &test.global[4], *arrivals = &test.global[5];
    unsafeAtomicAdd(sum, 0.5F);
    atomicMin(lowest, -static_cast<long long>(blockIdx.x * 100 + threadIdx.x) * (1LL << 32));
    atomicInc(wrapping, 6);
    __threadfence();
    if (atomicAdd(arrivals, 1U) != 3999) return;
    __threadfence();
    CHECK(atomicAdd(sum, 0) == 2000 && atomicMin(lowest, 0) == -3999 * (1LL << 32));
    CHECK(atomicAdd(wrapping, 0U) == 4000 % 7);
}

KERNEL_TEST(atomic_builtins_take_every_width, 1, 40) {
    auto *bytes = reinterpret_cast<unsigned char *>(test.global);
    auto *wide = reinterpret_cast<unsigned long *>(&test.global[2]);
    __hip_atomic_fetch_add(&bytes[threadIdx.x % 3], 20, __ATOMIC_ACQ_REL,
                           __HIP_MEMORY_SCOPE_WORKGROUP);
    __builtin_amdgcn_atomic_inc64(wide, 29, __ATOMIC_RELAXED, "agent");
    __syncthreads();
    CHECK(test.global[0] == 0x040418 && *wide == 10);
}

KERNEL_TEST(bit_intrinsics, 1, 3) {
    const unsigned none = OPAQUE(0U), some = OPAQUE(0x00f0a000U);
    const ullong wide = OPAQUE(0x0000100000000600ULL);
    CHECK(__popc(some) == 6 && __popcll(wide) == 3);
    CHECK(__clz(some) == 8 && __clz(none) == 32 && __clzll(wide) == 19 && __clzll(none) == 64);
    CHECK(__ffs(some) == 14 && __ffs(none) == 0 && __ffsll(wide) == 10 && __ffsll(none) == 0);
    CHECK(__brev(some) == 0x00050f00 && __brevll(wide) == 0x0060000000080000);
    CHECK(__fns(some, 14, 2) == 20 && __fns(some, 20, -3) == 13 && __fns(some, 0, 7) == -1);
    CHECK(__fns(some, 13, 0) == 13 && __fns(some, 14, 0) == -1 && __fns64(wide, 0, 3) == 44);
    CHECK(__bitextract_u32(some, 12, 9) == 0x10a && __bitextract_u64(wide, 44, 0) == 0);
    CHECK(__bitextract_u32(some, 20, 12) == 0xf && __bitextract_u64(wide, 60, 24) == 0x600 << 4);
    CHECK(__bitinsert_u32(some, 0xf5, 20, 4) == 0x0050a000);

    const unsigned low = OPAQUE(0x33221100U), high = OPAQUE(0x77665544U);
    CHECK(__byte_perm(low, high, OPAQUE(0x1725)) == 0x11772255);
    CHECK(__funnelshift_l(low, high, 40) == 0x66554433 && __funnelshift_lc(low, high, 40) == low);
    CHECK(__funnelshift_r(low, high, 40) == 0x44332211 && __funnelshift_rc(low, high, 32) == high);
}

KERNEL_TEST(arithmetic_intrinsics, 1, 3) {
    const int most = OPAQUE(INT_MAX), minus_three = OPAQUE(-3);
    CHECK(__mul24(OPAQUE(0x7fffffe), 5) == -10 && __umul24(OPAQUE(0x1000002), 5) == 10);
    CHECK(__mulhi(most, minus_three) == -2 && __umulhi(most, minus_three) == 0x7ffffffd);
    CHECK(__mul64hi(OPAQUE(LLONG_MIN), 6) == -3 && __umul64hi(OPAQUE(~0ULL), ~0ULL) == ~1ULL);
    CHECK(__hadd(most, most) == most && __hadd(minus_three, 0) == -2);
    CHECK(__rhadd(minus_three, 0) == -1 && __urhadd(minus_three, ~1U) == ~1U);
    CHECK(__uhadd(minus_three, ~1U) == ~2U);
    CHECK(__sad(minus_three, 4, 10) == 17 && __usad(minus_three, 4, 10) == 3);
    CHECK(amd_mixed_dot(OPAQUE(char4(1, -2, 3, -4)), char4(5, 6, 7, 8), 100, false) == 82);
    CHECK(amd_mixed_dot(OPAQUE(ushort2(0xffff, 0xffff)), ushort2(0xffff, 0xffff), 0, true) == ~0U);
    CHECK(amd_mixed_dot(OPAQUE(0xf7), 0x21, 0, false) == 5);
}

KERNEL_TEST(integers_of_128_bits, 1, 3) {
    const __int128_t big = OPAQUE((__int128_t{1} << 100) + 7);
    CHECK(big % OPAQUE(1000) == 383 && big / OPAQUE(-(1LL << 50)) == -(1LL << 50));
    CHECK(static_cast<double>(big) == 0x1p100 &&
          static_cast<__int128_t>(OPAQUE(0x1p100F)) == big - 7);
}

static_assert(sizeof(float3) == 12 && alignof(float3) == 4 && alignof(char4) == 4);
static_assert(alignof(double4) == 32 && std::is_trivial<int2>::value);
static_assert((make_int2(1, 2) * 3 - int2(1, 1)).y == 5, "the operators work in constants");

/* Programs bring their own operators, and define them through ours. */
static __device__ short2 operator+(short2 a, short2 b) { return (a += b) += 100; }

static_assert(int3(7).x == 7 && int3(7).z == 0 && (int2(7) + 1).y == 1, "also on the host");

KERNEL_TEST(one_value_sets_the_first_element_alone, 1, 3) {
    CHECK(float4(OPAQUE(2.0F)) == float4(2, 0, 0, 0) && double2{OPAQUE(3)} == double2(3, 0));
    CHECK(static_cast<uchar3>(OPAQUE(258)) == uchar3(2, 0, 0) && long1(OPAQUE(5)).x == 5);
    CHECK(int2(OPAQUE(4)) != 4 && int2(4, 4) == OPAQUE(4));
}

KERNEL_TEST(vector_operators, 1, 3) {
    const float4 a = OPAQUE(make_float4(1, 2, 3, 4));
    float4 squares = make_vector_type<float, 4>(0);
    get_native_vector(squares) = get_native_vector(a) * get_native_vector(a);
    CHECK(++squares == float4(2, 5, 10, 17));
    CHECK(a * a - 2 * a + 1.0 == float4(0, 1, 4, 9) && -a / 2 == float4(-0.5, -1, -1.5, -2));
    CHECK(12 / a == float4(12, 6, 4, 3) && a != float4(1, 2, 3, 5) &&
          a[threadIdx.x] == threadIdx.x + 1);

    int3 b = OPAQUE(int3(12, -7, 5));
    CHECK(b % 5 == int3(2, -2, 0) && (b & 6) == int3(4, 0, 4) && (b >> 1) == int3(6, -4, 2));
    CHECK((~b ^ b) == -1 && (1 << (b & 3) | 8) == int3(9, 10, 10));
    CHECK(b++ == int3(12, -7, 5));
    CHECK((--b *= int3(2, 1, 0)) == int3(24, -7, 0));

    CHECK(OPAQUE(uchar2(250, 1)) + 10 == uchar2(4, 11));
    CHECK(OPAQUE(short2(1, 2)) + short2(3, 4) == short2(104, 106));
}

KERNEL_TEST(memory_functions, 1, 16) {
    auto *own = reinterpret_cast<char *>(&test.global[threadIdx.x * 16]);
    std::memset(own, 'x', threadIdx.x + 1);
    std::memcpy(own + 32, own, threadIdx.x);
    CHECK(own[threadIdx.x] == 'x' && own[threadIdx.x + 1] == 0 && own[32 + threadIdx.x] == 0);
    if (threadIdx.x > 0) CHECK(own[31 + threadIdx.x] == 'x');
    CHECK(__ldg(&test.global[15 * 16 + 15]) == 0);
}

/* As in a port from CUDA, which has to bring its own. */
template <class T> static __device__ void __stcg(T *address, T value) { *address = value + 1; }

KERNEL_TEST(accesses_with_cache_hints, 1, 16) {
    __stcs(&test.global[threadIdx.x], threadIdx.x);
    __stcg(&test.global[threadIdx.x], __ldcs(&test.global[threadIdx.x]));
    CHECK(test.global[threadIdx.x] == threadIdx.x + 1);
}

KERNEL_TEST(clocks_advance, 1, 1) {
    const long long cycles = clock64(), ticks = wall_clock64();
    while (wall_clock64() < ticks + 1000) {
    }
    CHECK(clock64() > cycles);
}

/* From here on, hipLaunchKernel is the macro of 2016. */
template <class T> static __global__ void fill_as_in_2016(hipLaunchParm, T *out, T scale) {
    out[hipBlockIdx_x * hipBlockDim_x + hipThreadIdx_x] = scale * hipGridDim_x;
}

TEST(launches_as_in_2016) {
    const managed_array<int> out(6);
    int *items = out;
    hipLaunchKernel(HIP_KERNEL_NAME(fill_as_in_2016), dim3(3), dim3(2), 0, nullptr, items, 7);
    EXPECT_OK(hipDeviceSynchronize());
    EXPECT(out[0] == 21 && out[5] == 21);
}
