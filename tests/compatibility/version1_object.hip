/* The source of version1_object.o, which `hipcc -O1 -fPIC -c` made when images had version 1. That
 * file stands for users' objects and executables: never build it again. Its kernels reach each
 * family of the device library, and its host code the calls and layouts that compilers rely on. */
#include <hip/hip_bf16.h>
#include <hip/hip_cooperative_groups.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include <cmath>

namespace {
constexpr int THREADS = 64;
constexpr unsigned long long ALL = 0xffffffff;
} // namespace

__managed__ int failed_line, passed;
__constant__ int weights[2] = {3, 5};
__device__ int tally = 40;
__device__ int *tally_address = &tally;

__device__ void check_on_device(bool holds, int line) {
    if (!holds) atomicMax(&failed_line, line);
    if (holds && threadIdx.x == 0 && blockIdx.x == 0) atomicAdd(&passed, 1);
}

#define CHECK(...) check_on_device(__VA_ARGS__, __LINE__)
#define NEAR(actual, expected) CHECK(fabs(double(actual) - (expected)) < 1e-3)

template <class T> __global__ void reals(T two) {
    NEAR(exp(two) + log(two) + pow(two, two + 1), 16.0822);
    NEAR(sin(two) + cos(two) + tan(two) + atan2(two, two), -0.9065);
    NEAR(sqrt(two) + cbrt(two) + rsqrt(two) + hypot(two, two), 6.2097);
    NEAR(erf(two) + tanh(two) + tgamma(two + 2) + j0(two), 8.1832);
    NEAR(fmod(two + 5, two) + floor(-two / 4) + ldexp(two, 3) + fma(two, two, two), 22);
    NEAR(__expf(two) + __fdividef(1, two) + __fadd_rd(two, 1) + __float2int_ru(two / 4), 11.8891);
}

__global__ void small_floats(float two) {
    const __half2 pair = __floats2half2_rn(two, 3);
    NEAR(__high2float(__hfma2(pair, pair, pair)) + __half2float(hsqrt(__low2half(pair))), 13.4141);
    NEAR(__bfloat162float(__float2bfloat16(two) * __float2bfloat16(1.5F)), 3);
}

__global__ void integers(unsigned six) {
    CHECK(__popc(six) == 2 && __clz(six) == 29 && __ffs(six) == 2 && __brev(six) == 0x60000000);
    CHECK(__umulhi(six << 29, six) == 4 && __mul24(six, -2) == -12 && __sad(six, 9, 1) == 4);
    CHECK(__byte_perm(six, 0x0900, 0x7750) == 0x0906 && __funnelshift_l(0, six, 2) == 24);
    CHECK(__builtin_amdgcn_ubfe(six, 1, 2) == 3);
}

__global__ void lanes() {
    extern __shared__ int mirror[];
    __shared__ float sum;
    const int own = threadIdx.x, lane = __lane_id();
    mirror[own] = own * weights[own % 2];
    if (own == 0) sum = 0;
    CHECK(__syncthreads_count(own % 4 == 0) == THREADS / 4);
    atomicAdd(&sum, 0.5F);
    CHECK(__syncthreads_and(mirror[own ^ 1] == (own ^ 1) * (own % 2 ? 3 : 5)) == 1);
    CHECK(sum == 32);
    CHECK(__ballot(lane % 2) == 0xaaaaaaaa && __any(lane == 3) && !__all(lane));
    CHECK(__shfl_xor_sync(ALL, own, 5) == (own ^ 5) && __shfl(lane * 0.5, 3) == 1.5);
    CHECK(__match_any_sync(ALL, lane / 16) == 0xffffULL << (lane & 16));
    CHECK(__builtin_amdgcn_readfirstlane(own) == own - lane);
    CHECK(__builtin_amdgcn_ds_bpermute(4 * (lane ^ 1), own) == (own ^ 1));
    const auto tile =
        cooperative_groups::tiled_partition<8>(cooperative_groups::this_thread_block());
    CHECK(tile.shfl(own, 2) == own / 8 * 8 + 2);
}

__global__ void whole_grid() {
    atomicAdd(tally_address, 1);
    cooperative_groups::this_grid().sync();
    CHECK(atomicOr(&tally, 0) == 40 + 2 * THREADS);
}

struct Shape {
    __device__ virtual int corners(int depth) const { return depth ? 1 + corners(depth - 1) : 0; }
    __device__ virtual ~Shape() = default;
};

__device__ Shape *shape;

__global__ void make_object() { shape = new Shape; }

__global__ void use_object(int depth) {
    CHECK(shape->corners(depth) == 4);
    delete shape;
    printf("%s %d %.1f\n", "stored", depth, 0.5);
}

__global__ void images(hipTextureObject_t texture, hipSurfaceObject_t surface) {
    NEAR(tex2D<float>(texture, 1, 0.5), 1.5);
    float texel = 0;
    surf2Dread(&texel, surface, sizeof texel, 1);
    NEAR(texel, 4);
}

#define CALL(...)                                                                                  \
    if ((__VA_ARGS__) != hipSuccess) return __LINE__

static int use_images() {
    const float texels[] = {1, 2, 3, 4};
    const hipChannelFormatDesc format = hipCreateChannelDesc<float>();
    hipResourceDesc resource = {};
    hipTextureDesc sampling = {};
    hipTextureObject_t texture = {};
    hipSurfaceObject_t surface = {};
    hipArray_t &array = resource.res.array.array;
    resource.resType = hipResourceTypeArray;
    sampling.filterMode = hipFilterModeLinear;
    CALL(hipMallocArray(&array, &format, 2, 2, hipArraySurfaceLoadStore));
    CALL(hipMemcpy2DToArray(array, 0, 0, texels, 8, 8, 2, hipMemcpyHostToDevice));
    CALL(hipCreateTextureObject(&texture, &resource, &sampling, nullptr));
    CALL(hipCreateSurfaceObject(&surface, &resource));
    images<<<1, 1>>>(texture, surface);
    CALL(hipDeviceSynchronize());
    CALL(hipDestroyTextureObject(texture));
    CALL(hipDestroySurfaceObject(surface));
    CALL(hipFreeArray(array));
    return 0;
}

/* Returns 0, or the line of something that failed. */
extern "C" int run_stored_object(int *checks) {
    hipDeviceProp_t device;
    CALL(hipGetDeviceProperties(&device, 0));
    if (device.warpSize != 32 || device.maxThreadsPerBlock != 1024) return __LINE__;
    reals<<<1, THREADS>>>(2.0F);
    reals<<<1, THREADS>>>(2.0);
    small_floats<<<1, THREADS>>>(2);
    hipLaunchKernelGGL(integers, 1, THREADS, 0, nullptr, 6);
    lanes<<<2, THREADS, THREADS * sizeof(int)>>>();
    CALL(hipLaunchCooperativeKernel(whole_grid, 2, THREADS, nullptr, 0, nullptr));
    make_object<<<1, 1>>>();
    use_object<<<1, 1>>>(4);
    if (const int line = use_images()) return line;
    int count = 0;
    CALL(hipMemcpyFromSymbol(&count, HIP_SYMBOL(tally), sizeof count));
    CALL(hipGetLastError());
    *checks = passed;
    return count == 40 + 2 * THREADS ? failed_line : __LINE__;
}
