/* CUDA's libraries over their twins: the names, and the forms that only CUDA has. */
#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/device/device_segmented_sort.cuh>
#include <cublasLt.h>
#include <cublas_v2.h>
#include <cuda/std/span>
#include <cuda_bf16.h>
#include <cufft.h>
#include <curand_kernel.h>
#include <cusolverDn.h>
#include <cusparse.h>
#include <nccl.h>
#include <nvtx3/nvtx3.hpp>
#include <thrust/system/cuda/execution_policy.h>

#include "cuda/cuda_test.h"

template <class T, int Count> struct on_device {
    T *items = nullptr;

    explicit on_device(const T (&values)[Count]) {
        EXPECT_OK(cudaMalloc(&items, sizeof values));
        EXPECT_OK(cudaMemcpy(items, values, sizeof values, cudaMemcpyHostToDevice));
    }
    on_device(const on_device &) = delete;
    on_device &operator=(const on_device &) = delete;
    ~on_device() { EXPECT_OK(cudaFree(items)); }

    T operator[](int index) const {
        T value{};
        EXPECT_OK(cudaMemcpy(&value, items + index, sizeof value, cudaMemcpyDeviceToHost));
        return value;
    }
};

CUDA_TEST(reduces_with_cub_and_draws_with_curand, 1, 64) {
    using reduction = cub::BlockReduce<float, 64>;
    __shared__ reduction::TempStorage storage;
    __shared__ curandStatePhilox4_32_10_t states[64];
    curandStatePhilox4_32_10_t &state = states[threadIdx.x];
    curand_init(1, threadIdx.x, 0, &state);
    const float4 drawn = curand_uniform4(&state);
    curandState first, second;
    curand_init(7, threadIdx.x, 0, &first);
    curand_init(7, threadIdx.x, 3, &second);
    skipahead(3, &first);
    CHECK(curand(&first) == curand(&second) && curand_normal(&first) == curand_normal(&second));
    const float sum = reduction(storage).Sum(drawn.x + drawn.w);
    CHECK(threadIdx.x != 0 || (sum > 48 && sum < 80));
}

CUDA_TEST(sorts_bfloat16_with_cub, 1, 32) {
    using sort = cub::BlockRadixSort<__nv_bfloat16, 32, 1>;
    __shared__ sort::TempStorage storage;
    __nv_bfloat16 keys[] = {15.0f - static_cast<float>(threadIdx.x)};
    sort(storage).Sort(keys);
    CHECK(static_cast<float>(keys[0]) == static_cast<float>(threadIdx.x) - 16);
}

CUDA_TEST(has_span_before_the_standard_does, 1, 1) {
    int numbers[] = {1, 2, 3, 4};
    const cuda::std::span all(numbers);
    const cuda::std::span<const int> middle = all.subspan<1>().first(2);
    CHECK(all.extent == 4 && middle.size() == 2 && middle[0] == 2 && middle.back() == 3);
    CHECK(cuda::std::span<int>(numbers, 0).empty() && all.last(1).front() == 4);
}

/* Long enough for passes through memory. Sorting out the segments takes a three-way partition. */
TEST(sorts_segments_in_place_with_cub) {
    constexpr int length = 200003;
    static float shuffled[length];
    for (int i = 0; i < length; i++) shuffled[i] = static_cast<float>(i * 7919L % length);
    const on_device<float, length> keys(shuffled);
    const on_device<int, 2> offsets({0, length});
    void *storage = nullptr;
    size_t bytes = 0;
    const auto sort = [&] {
        return cub::DeviceSegmentedSort::SortKeys(storage, bytes, keys.items, keys.items, length, 1,
                                                  offsets.items, offsets.items + 1);
    };
    EXPECT_OK(sort());
    EXPECT_OK(cudaMalloc(&storage, bytes));
    EXPECT_OK(sort());
    for (int i = 0; i < length; i += 997)
        if (!EXPECT(keys[i] == static_cast<float>(i))) break;
    EXPECT_OK(cudaFree(storage));
}

TEST(fills_with_thrust) {
    NVTX3_FUNC_RANGE()
    const on_device<int, 3> values({1, 2, 3});
    thrust::fill_n(thrust::cuda::par.on(nullptr), values.items, 2, 7);
    EXPECT(values[1] == 7 && values[2] == 3);
}

TEST(multiplies_with_cublas) {
    const on_device<float, 4> a({1, 2, 3, 4}), c({0, 0, 0, 0});
    const float one = 1, zero = 0;
    cublasHandle_t handle = nullptr;
    if (!EXPECT_OK(cublasCreate(&handle))) return;
    EXPECT_OK(cublasSetMathMode(handle, CUBLAS_TF32_TENSOR_OP_MATH));
    const auto multiply = [&](int rows) {
        return cublasGemmEx(handle, CUBLAS_OP_T, CUBLAS_OP_N, rows, 2, 2, &one, a.items, CUDA_R_32F,
                            2, a.items, CUDA_R_32F, 2, &zero, c.items, CUDA_R_32F, 2, CUDA_R_32F,
                            CUBLAS_GEMM_DEFAULT_TENSOR_OP);
    };
    const cublasStatus_t status = multiply(2);
    if (status == CUBLAS_STATUS_SUCCESS) EXPECT(c[0] == 5 && c[1] == 11 && c[3] == 25);
    EXPECT_STRING(cublasGetStatusName(status), "CUBLAS_STATUS_SUCCESS");
    EXPECT_STRING(cublasGetStatusName(multiply(-1)), "CUBLAS_STATUS_INVALID_VALUE");
    EXPECT_OK(cublasDestroy(handle));
}

TEST(solves_without_the_arrays_that_cublas_leaves_open) {
    const on_device<float, 4> a({2, 0, 1, 4});
    const on_device<float, 2> b({16, 32});
    const on_device<float *, 1> matrices({a.items}), sides({b.items});
    cublasHandle_t handle = nullptr;
    int info = 1;
    if (!EXPECT_OK(cublasCreate(&handle))) return;
    EXPECT_OK(cublasSgetrsBatched(handle, CUBLAS_OP_N, 2, 1, matrices.items, 2, nullptr,
                                  sides.items, 2, &info, 1));
    EXPECT(info == 0 && b[0] == 4 && b[1] == 8);
    EXPECT_OK(cublasSgelsBatched(handle, CUBLAS_OP_N, 2, 2, 1, matrices.items, 2, sides.items, 2,
                                 &info, nullptr, 1));
    EXPECT(info == 0 && fabsf(b[0] - 1) < 1e-5F && fabsf(b[1] - 2) < 1e-5F);
    EXPECT_OK(cublasDestroy(handle));
}

TEST(sets_attributes_that_only_cublaslt_has) {
    cublasLtMatmulDesc_t matmul = nullptr;
    cudaDataType type = CUDA_R_32F;
    const int8_t fast = 1;
    size_t bytes = 0;
    EXPECT_OK(cublasLtMatmulDescCreate(&matmul, CUBLAS_COMPUTE_32F, CUDA_R_16F));
    EXPECT_OK(cublasLtMatmulDescSetAttribute(matmul, CUBLASLT_MATMUL_DESC_FAST_ACCUM, &fast, 1));
    EXPECT_OK(cublasLtMatmulDescSetAttribute(matmul, CUBLASLT_MATMUL_DESC_SCALE_TYPE, &type, 4));
    type = CUDA_R_8I;
    EXPECT_OK(
        cublasLtMatmulDescGetAttribute(matmul, CUBLASLT_MATMUL_DESC_SCALE_TYPE, &type, 4, &bytes));
    EXPECT_EQ(type, CUDA_R_32F);
    EXPECT_OK(cublasLtMatmulDescDestroy(matmul));
}

TEST(transforms_with_cufft) {
    const on_device<cufftComplex, 4> signal({{0, 0}, {1, 0}, {0, 0}, {0, 0}});
    cufftHandle plan = 0;
    EXPECT_OK(cufftPlan1d(&plan, 4, CUFFT_C2C, 1));
    EXPECT_OK(cufftExecC2C(plan, signal.items, signal.items, CUFFT_INVERSE));
    EXPECT_NEAR(signal[1].y, 1, 1e-6);
    EXPECT_OK(cufftDestroy(plan));
}
