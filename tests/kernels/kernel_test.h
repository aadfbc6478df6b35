/* Test cases that run on the device.
 *
 *     KERNEL_TEST(sums_a_warp, 1, 64) { CHECK(__reduce_add_sync(~0ULL, 1) == warpSize); }
 *
 * The body is a kernel, launched with the given grid and block. The case fails if a CHECK fails in
 * any thread, or if a thread does not reach the end. */
#ifndef ANYHIP_TESTS_KERNELS_KERNEL_TEST_H
#define ANYHIP_TESTS_KERNELS_KERNEL_TEST_H

#include <hip/hip_runtime.h>

#include "harness/test.h"

struct verdict {
    unsigned zero;        /* which the compiler cannot know */
    unsigned finished;    /* threads */
    unsigned failed_line; /* the highest, or 0 */
    /* Zeroed memory for the case's own use. */
    alignas(8) unsigned global[256];
};

#define CHECK(...)                                                                                 \
    ((__VA_ARGS__) ? static_cast<void>(0)                                                          \
                   : static_cast<void>(atomicMax(&test.failed_line, unsigned{__LINE__})))

/* The value, in a form that is neither constant nor known to be the same in all threads, so that
 * the device has to do the work. */
#define OPAQUE(...) hide(__VA_ARGS__, test.zero *threadIdx.x)

template <class T> __device__ T hide(T value, unsigned zero) {
    unsigned char bytes[sizeof(T)];
    memcpy(bytes, &value, sizeof(T));
    bytes[0] ^= zero;
    memcpy(static_cast<void *>(&value), bytes, sizeof(T));
    return value;
}

enum class launch { plain, cooperative };

inline void run_kernel_test(const char *file, void (*kernel)(verdict *), dim3 grid, dim3 block,
                            unsigned shared_bytes = 0, launch kind = launch::plain) {
    verdict result = {};
    verdict *on_device = nullptr;
    if (!EXPECT_OK(hipMalloc(&on_device, sizeof result))) return;
    EXPECT_OK(hipMemset(on_device, 0, sizeof result));
    void *arguments[] = {static_cast<void *>(&on_device)};
    const void *function = reinterpret_cast<const void *>(kernel);
    EXPECT_OK(
        kind == launch::plain
            ? hipLaunchKernel(function, grid, block, arguments, shared_bytes, nullptr)
            : hipLaunchCooperativeKernel(function, grid, block, arguments, shared_bytes, nullptr));
    EXPECT_OK(hipMemcpy(&result, on_device, sizeof result, hipMemcpyDeviceToHost));
    EXPECT_OK(hipFree(on_device));
    if (result.failed_line != 0) test_fail(file, result.failed_line, "is false on the device");
    EXPECT_EQ(result.finished, grid.x * grid.y * grid.z * block.x * block.y * block.z);
}

#define KERNEL_TEST(name, ...)                                                                     \
    static __device__ void name##_body(verdict &test);                                             \
    static __global__ void name(verdict *test) {                                                   \
        name##_body(*test);                                                                        \
        atomicAdd(&test->finished, 1U);                                                            \
    }                                                                                              \
    TEST(name) { run_kernel_test(__FILE__, name, __VA_ARGS__); }                                   \
    static __device__ void name##_body(verdict &test)

/* Memory that both sides can use, for cases that compare the device with the host. */
template <class T> class managed_array {
  public:
    explicit managed_array(size_t count) {
        EXPECT_OK(hipMallocManaged(&items_, count * sizeof(T)));
    }
    managed_array(const managed_array &) = delete;
    managed_array &operator=(const managed_array &) = delete;
    ~managed_array() { EXPECT_OK(hipFree(items_)); }
    operator T *() const { return items_; }

  private:
    T *items_ = nullptr;
};

#endif
