/* Where CUDA's language and runtime differ from HIP's. */
#include <cuComplex.h>
#include <cuda.h>
#include <cuda/atomic>
#include <cuda/std/array>
#include <cuda/std/limits>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>
#include <cuda_pipeline.h>
#include <math_constants.h>

#include "cuda/cuda_test.h"

#if defined(__HIP__) || defined(__HIPCC__) || defined(__HIP_PLATFORM_AMD__) || !defined(__CUDACC__)
#error "portable programs would take this for HIP"
#endif

/* Programs define what CUDA lacks and HIP has. */
static __device__ float atomicMax(float *address, float value) {
    return __int_as_float(atomicMax(reinterpret_cast<int *>(address), __float_as_int(value)));
}
static __device__ unsigned __lanemask_lt() { return (1U << threadIdx.x % 32) - 1; }
template <class T> __device__ T max(T a, T b) { return a < b ? b : a; }
static __host__ __device__ float2 operator+(float2 a, float b) { return {a.x + b, a.y}; }

CUDA_TEST(has_plain_vectors, 1, 1) {
    const float4 first = {OPAQUE(2.0F)};
    const int2 pairs[2] = {{1, 2}, {3, OPAQUE(4)}};
    CHECK(first.x == 2 && first.y == 0 && first.w == 0 && pairs[1].y == 4);
    CHECK((make_float2(1, 1) + 2.0).y == 1);
    static_assert(alignof(float4) == 16 && alignof(char4) == 4 && alignof(long4) == 16);
}

CUDA_TEST(leaves_names_to_programs, 1, 32) {
    atomicMax(reinterpret_cast<float *>(test.global), static_cast<float>(threadIdx.x));
    __syncwarp();
    CHECK(test.global[0] == __float_as_int(31));
    CHECK(__popc(__lanemask_lt()) - static_cast<int>(threadIdx.x) - 1 < 0);
    CHECK(max('a', 'b') == 'b');
#ifdef __CUDA_ARCH__
    CHECK(__CUDA_ARCH__ == 800);
#endif
}

CUDA_TEST(mixes_types_in_extremes, 1, 1) {
    CHECK(min(OPAQUE(-1), 5U) == 5U && max(OPAQUE(-1L), 5UL) == ~0UL);
    CHECK(min(OPAQUE(1.5F), 2.0) == 1.5 && max(OPAQUE(CUDART_NAN_F), 2.0F) == 2);
    CHECK(umin(OPAQUE(3), 4) == 3 && llmax(OPAQUE(-3), -4) == -3);
    CHECK(min(static_cast<short>(OPAQUE(7)), static_cast<short>(9)) / 2 == 3);
}

CUDA_TEST(has_warps_of_32_bits, 1, 64) {
    const int lane = threadIdx.x % 32;
    static_assert(sizeof __ballot_sync(0, 0) == 4 && sizeof __activemask() == 4);
    CHECK(~__ballot_sync(~0, lane != 31) == 1U << 31);
    CHECK(__shfl_sync(-1, static_cast<char>(lane), 35) == 3);
    CHECK(__shfl_down_sync(0xffffffff, lane * 0.5, 2, 8) == (lane % 8 < 6 ? lane + 2 : lane) * 0.5);
    CHECK(__half2float(__shfl_xor_sync(0xffffffff, __int2half_rn(lane), 1)) == (lane ^ 1));
    CHECK(__match_any_sync(0xffffffff, lane / 16) == 0xffffU << (lane & 16));
    CHECK(__reduce_min_sync(0xffffffff, lane - 5) == -5 && !__uni_sync(0xffffffff, lane));
}

CUDA_TEST(has_its_own_intrinsics, 1, 1) {
    CHECK(__saturatef(OPAQUE(CUDART_NAN_F)) == 0 && isnan(__powf(OPAQUE(-2.0F), 2)));
    CHECK(fabsf(__powf(OPAQUE(3.0F), 2) - 9) < 1e-5F);
    CHECK(__umul24(OPAQUE(0xffffffU), 0x100) > 0);
    CHECK(__dp4a(OPAQUE(0x01ff0203), 0x04050607, 10) == 10 + 4 - 5 + 12 + 21);
    CHECK(__dp2a_hi(OPAQUE(0x0002ffff), 0x04050607, 1) == 1 - 5 + 8);
    CHECK(__vaddss4(OPAQUE(0x7f80017fU), 0x01ff0180) == 0x7f8002ff);
    CHECK(__vsubus2(OPAQUE(0x00050009U), 0x00070002) == 7 && __vabsss4(OPAQUE(0x80U)) == 0x7f);
    CHECK(__vcmplts4(OPAQUE(0xff010203U), 0x00000303) == 0xff00ff00);
    CHECK(__vsadu4(OPAQUE(0xff000102U), 0x00010100) == 258 && __vavgu2(OPAQUE(3U), 4) == 4);
    CHECK(__viaddmax_s32_relu(OPAQUE(-5), 2, -1) == 0 && __vimax3_s32(OPAQUE(1), 7, 3) == 7);
    static_assert(sizeof rsqrt(1.0F) == 4 && sizeof normcdf(1.0F) == 4);
}

CUDA_TEST(rounds_halves_as_named, 1, 1) {
    const __half value = __float2half(OPAQUE(2.75F)), nan = __ushort_as_half(OPAQUE(0x7fff));
    CHECK(__half2int_rn(value) == 3 && __half2int_rz(value) == 2 && __half2int_rd(-value) == -3);
    CHECK(__half2int_rz(__int2half_ru(OPAQUE(2049))) == 2050);
    CHECK(__half2int_rz(__int2half_rd(OPAQUE(2051))) == 2050);
    CHECK(!__hne(nan, value) && __hneu(nan, value) && __hisinf(__float2half(-1e9F)) == -1);
    const __half zero = __ushort_as_half(OPAQUE(0)), below = __ushort_as_half(OPAQUE(0x8000));
    CHECK(__half_as_ushort(__hmax(below, zero)) == 0 && __half_as_ushort(__hmin(zero, below)) != 0);
    CHECK(__half_as_ushort(__hadd_sat(nan, value)) == 0 && __half2ull_rn(nan) == 1ULL << 63);
    CHECK(__double2uint_rn(OPAQUE(CUDART_NAN)) == 1U << 31 && __nv_fp8_e5m2(-nan).__x == 0x7f);
    CHECK(!(make_half2(value, zero) != make_half2(value, value)));
    CHECK(max(value, 1.0F) == 2.75F);
    CHECK(__hlt2_mask(make_half2(value, value), __floats2half2_rn(1, 3)) == 0xffff0000);
    __half2_raw raw = __floats2half2_rn(1, 2);
    CHECK(raw.x == 0x3c00);
    raw.x = 0xc000;
    CHECK(__low2float(__half2(raw)) == -2);
    CHECK(static_cast<float>(__nv_fp8_e4m3(OPAQUE(1000.0F))) == 448);
    CHECK(__bfloat162int_ru(__float2bfloat16(OPAQUE(1.25F))) == 2);
}

CUDA_TEST(reaches_memory_in_all_ways, 1, 32) {
    __shared__ alignas(16) int copied[32 * 4];
    int4 *quads = reinterpret_cast<int4 *>(test.global);
    __stwt(&quads[threadIdx.x], make_int4(threadIdx.x, 1, 2, 3));
    __syncwarp();
    CHECK(__ldcv(&quads[5]).x == 5 && __ldcg(&quads[6]).w == 3 && __ldg(&test.global[4]) == 1);
    __pipeline_memcpy_async(&copied[4 * threadIdx.x], &quads[threadIdx.x], 16, 4);
    __pipeline_commit();
    __pipeline_wait_prior(0);
    __syncwarp();
    CHECK(copied[28] == 7 && copied[30] == 2 && copied[31] == 0);
    CHECK(__isShared(copied) && __isGlobal(quads) && !__isGlobal(copied));
}

CUDA_TEST(has_scoped_atomics, 2, 64) {
    __shared__ int count;
    __shared__ cuda::atomic<float, cuda::thread_scope_block> sum;
    if (threadIdx.x == 0) count = 0, sum.store(0);
    __syncthreads();
    atomicAdd_block(&count, 2);
    sum.fetch_add(0.5F, cuda::memory_order_relaxed);
    cuda::atomic_ref<int, cuda::thread_scope_device>(test.global[blockIdx.x])
        .fetch_max(threadIdx.x);
    atomicAdd(reinterpret_cast<__half *>(&test.global[2 + blockIdx.x]), __float2half(1));
    __syncthreads();
    CHECK(count == 128 && sum == 32 && test.global[blockIdx.x] == 63);
    CHECK(test.global[2 + blockIdx.x] == 0x5400);
    const cuda::std::array<int, 2> bounds = {1, cuda::std::numeric_limits<int>::max()};
    CHECK(bounds[OPAQUE(1)] == 0x7fffffff);
}

TEST(has_more_math_on_the_host) {
    EXPECT_NEAR(rsqrtf(4), 0.5, 0);
    EXPECT_NEAR(erfinv(erf(0.3)), 0.3, 1e-15);
    EXPECT_NEAR(erfcinv(erfc(9.0)), 9, 1e-14);
    EXPECT_NEAR(normcdfinv(normcdf(-1.25)), -1.25, 1e-14);
    EXPECT_NEAR(erfcx(200.0), 0.0028209126572120466, 1e-17);
    EXPECT_NEAR(sinpi(1e9 + 0.5), 1, 0);
    EXPECT_NEAR(cospi(2.5), 0, 0);
    EXPECT_NEAR(min(2.5, 3.0F), 2.5, 0);
    EXPECT_NEAR(cuCabsf(make_cuComplex(3e30F, 4e30F)), 5e30, 1e24);
    EXPECT_NEAR(cuCdiv(make_cuDoubleComplex(2e300, 0), make_cuDoubleComplex(0, 1e300)).y, -2,
                1e-15);
}

static int kind_of(cudaError_t) { return 1; }
static int kind_of(CUresult) { return 2; }

TEST(names_errors) {
    void *huge = nullptr;
    const cudaError_t cudaError = cudaMalloc(&huge, size_t{1} << 60);
    const cudaError_t last = cudaGetLastError();
    EXPECT(cudaError == cudaErrorMemoryAllocation && last == 2);
    EXPECT_STRING(cudaGetErrorName(cudaError), "cudaErrorMemoryAllocation");
    EXPECT_STRING(cudaGetErrorString(cudaErrorNoDevice), "no CUDA-capable device is detected");
    EXPECT_STRING(cudaGetErrorName(cudaErrorMisalignedAddress), "cudaErrorMisalignedAddress");
    EXPECT_EQ(kind_of(cudaSuccess) * 10 + kind_of(CUDA_SUCCESS), 12);
}

TEST(describes_the_device) {
    cudaDeviceProp device;
    int major = 0, version = 0;
    EXPECT_OK(cudaGetDeviceProperties(&device, 0));
    EXPECT_OK(cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, 0));
    EXPECT_OK(cudaRuntimeGetVersion(&version));
    EXPECT(major == device.major && major >= 8 && major < 10);
    EXPECT_EQ(device.sharedMemPerBlock, 48 << 10);
    EXPECT_EQ(device.maxThreadsDim[2], 64);
    EXPECT_EQ(version, CUDART_VERSION);
}

static __global__ void reverse_shared(unsigned count, unsigned *wrong) {
    extern __shared__ unsigned words[];
    for (unsigned i = threadIdx.x; i < count; i += blockDim.x) words[i] = i;
    __syncthreads();
    for (unsigned i = threadIdx.x; i < count; i += blockDim.x)
        if (words[count - 1 - i] != count - 1 - i) atomicAdd(wrong, 1U);
}

TEST(offers_the_shared_memory_of_its_compute_capability) {
    constexpr int bytes = 163 << 10;
    int most = 0;
    unsigned *wrong = nullptr, got = 1;
    EXPECT_OK(cudaDeviceGetAttribute(&most, cudaDevAttrMaxSharedMemoryPerBlockOptin, 0));
    EXPECT(most >= bytes);
    EXPECT_OK(cudaMalloc(&wrong, sizeof *wrong));
    EXPECT_OK(cudaMemset(wrong, 0, sizeof *wrong));
    EXPECT_OK(
        cudaFuncSetAttribute(reverse_shared, cudaFuncAttributeMaxDynamicSharedMemorySize, most));
    reverse_shared<<<4, 256, most>>>(most / sizeof *wrong, wrong);
    EXPECT_OK(cudaGetLastError());
    EXPECT_OK(cudaMemcpy(&got, wrong, sizeof got, cudaMemcpyDeviceToHost));
    EXPECT_EQ(got, 0U);
    reverse_shared<<<4, 256, most + 1>>>(0, wrong);
    EXPECT_EQ(cudaGetLastError(), cudaErrorInvalidValue);
    EXPECT_OK(cudaFree(wrong));
}

static __device__ char letters[] = "abcdef";
static __global__ void point_to_letters(CUdeviceptr *place) {
    *place = reinterpret_cast<CUdeviceptr>(letters + 1);
}

TEST(copies_from_an_address_that_a_kernel_took) {
    CUdeviceptr *on_device = nullptr, address = 0, base = 0;
    char got[6] = {};
    size_t bytes = 0;
    EXPECT_OK(cudaMalloc(&on_device, sizeof address));
    point_to_letters<<<1, 1>>>(on_device);
    EXPECT_OK(cudaMemcpy(&address, on_device, sizeof address, cudaMemcpyDeviceToHost));
    EXPECT_OK(cuMemcpyDtoH(got, address, sizeof got));
    EXPECT_STRING(got, "bcdef");
    EXPECT_OK(cuMemGetAddressRange(&base, &bytes, address));
    EXPECT(base + 1 == address && bytes == sizeof letters);
    EXPECT_OK(cudaFree(on_device));
}

template <int A, int B> constexpr int product = A * B;
static __global__ void __launch_bounds__(product<8, 8>, 32) bounded(int *count) {
    atomicAdd(count, 1);
}

TEST(bounds_launches_and_updates_graphs) {
    int *count = nullptr, got = 0;
    cudaStream_t stream = nullptr;
    cudaGraph_t graph = nullptr;
    cudaGraphExec_t exec = nullptr;
    cudaGraphExecUpdateResultInfo update;
    EXPECT_OK(cudaMalloc(&count, sizeof *count));
    EXPECT_OK(cudaMemset(count, 0, sizeof *count));
    bounded<<<1, 65>>>(count);
    EXPECT_EQ(cudaGetLastError(), cudaErrorInvalidValue);
    EXPECT_OK(cudaStreamCreate(&stream));
    for (int threads = 32; threads <= 64; threads += 32) {
        EXPECT_OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
        bounded<<<1, threads, 0, stream>>>(count);
        EXPECT_OK(cudaStreamEndCapture(stream, &graph));
        EXPECT_OK(exec ? cudaGraphExecUpdate(exec, graph, &update)
                       : cudaGraphInstantiate(&exec, graph));
        EXPECT_OK(cudaGraphLaunch(exec, stream));
        EXPECT_OK(cudaGraphDestroy(graph));
    }
    EXPECT_OK(cudaMemcpy(&got, count, sizeof got, cudaMemcpyDeviceToHost));
    EXPECT_EQ(got, 96);
    EXPECT_OK(cudaGraphExecDestroy(exec));
    EXPECT_OK(cudaStreamDestroy(stream));
    EXPECT_OK(cudaFree(count));
}
