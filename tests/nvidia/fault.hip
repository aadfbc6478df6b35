/* A fault leaves the GPU unusable for the process, so each case runs in a process of its own.
 * CMakeLists.txt has the message that it must print. */
#include "kernels/kernel_test.h"

static __global__ void gives_up() { __builtin_trap(); }

static __global__ void stores(int *p) { *p = 1; }

template <int Instance> __global__ void innocent(const volatile int *forever) {
    while (forever && *forever == 0) {
    }
}

static int *const nowhere = reinterpret_cast<int *>(64);

struct streams {
    hipStream_t first = nullptr, second = nullptr;
    int *zero = nullptr;

    streams() {
        EXPECT_OK(hipStreamCreate(&first));
        EXPECT_OK(hipStreamCreate(&second));
        EXPECT_OK(hipMalloc(&zero, sizeof *zero));
        stores<<<1, 1>>>(zero);
        innocent<0><<<1, 1>>>(nullptr);
        innocent<1><<<1, 1>>>(nullptr);
        EXPECT_OK(hipMemset(zero, 0, sizeof *zero));
        EXPECT_OK(hipDeviceSynchronize());
    }
};

TEST(between_others) {
    const streams loaded;
    innocent<0><<<1, 1>>>(nullptr);
    stores<<<300, 64>>>(nowhere);
    innocent<1><<<1, 1>>>(nullptr);
    EXPECT_EQ(hipDeviceSynchronize(), hipErrorIllegalAddress);
}

TEST(in_ordered_streams) {
    const streams both;
    innocent<0><<<1, 1, 0, both.first>>>(nullptr);
    stores<<<1, 1>>>(nowhere);
    innocent<1><<<1, 1, 0, both.second>>>(nullptr);
    EXPECT_EQ(hipDeviceSynchronize(), hipErrorIllegalAddress);
}

TEST(beside_a_running_kernel) {
    const streams both;
    innocent<0><<<1, 1, 0, both.first>>>(both.zero);
    stores<<<1, 1, 0, both.second>>>(nowhere);
    innocent<1><<<1, 1, 0, both.second>>>(nullptr);
    EXPECT_EQ(hipStreamSynchronize(both.second), hipErrorIllegalAddress);
}

TEST(by_a_trap) {
    const streams both;
    hipFuncAttributes attributes;
    EXPECT_OK(hipFuncGetAttributes(&attributes, reinterpret_cast<void *>(gives_up)));
    innocent<0><<<1, 1, 0, both.first>>>(both.zero);
    gives_up<<<1, 1, 0, both.second>>>();
    EXPECT_EQ(hipStreamSynchronize(both.second), hipErrorLaunchFailure);
}
