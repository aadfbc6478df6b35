/* Test cases that run on the device, in CUDA alone, so that NVIDIA's nvcc builds them too.
 *
 *     CUDA_TEST(sums_a_warp, 1, 64) { CHECK(__reduce_add_sync(~0U, 1) == warpSize); }
 *
 * The case fails if a CHECK fails in any thread, or if a thread does not reach the end. */
#ifndef ANYHIP_TESTS_CUDA_CUDA_TEST_H
#define ANYHIP_TESTS_CUDA_CUDA_TEST_H

#include "harness/test.h"

struct cuda_verdict {
    unsigned zero; /* which the compiler cannot know */
    unsigned finished, failed_line;
    alignas(16) int global[256]; /* zeroed, for the case's own use */
};

#define CHECK(...)                                                                                 \
    static_cast<void>((__VA_ARGS__) || atomicMax(&test.failed_line, unsigned{__LINE__}))

/* Makes the device do the work. */
#define OPAQUE(value) ((value) + static_cast<decltype(value)>(test.zero * threadIdx.x))

inline void run_cuda_test(const char *file, void (*kernel)(cuda_verdict *), unsigned blocks,
                          unsigned threads) {
    cuda_verdict result = {};
    cuda_verdict *on_device = nullptr;
    if (!EXPECT_OK(cudaMalloc(&on_device, sizeof result))) return;
    EXPECT_OK(cudaMemset(on_device, 0, sizeof result));
    void *arguments[] = {static_cast<void *>(&on_device)};
    EXPECT_OK(cudaLaunchKernel(kernel, blocks, threads, arguments));
    EXPECT_OK(cudaMemcpy(&result, on_device, sizeof result, cudaMemcpyDeviceToHost));
    EXPECT_OK(cudaFree(on_device));
    if (result.failed_line != 0) test_fail(file, result.failed_line, "is false on the device");
    EXPECT_EQ(result.finished, blocks * threads);
}

#define CUDA_TEST(name, blocks, threads)                                                           \
    static __device__ void name##_body(cuda_verdict &test);                                        \
    static __global__ void name(cuda_verdict *test) {                                              \
        name##_body(*test);                                                                        \
        __syncthreads();                                                                           \
        atomicAdd(&test->finished, 1U);                                                            \
    }                                                                                              \
    TEST(name) { run_cuda_test(__FILE__, name, blocks, threads); }                                 \
    static __device__ void name##_body(cuda_verdict &test)

#endif
