/* A fault leaves the GPU unusable for the process, so it has a program of its own. */
#include "kernels/kernel_test.h"

static __global__ void gives_up() { __builtin_trap(); }

TEST(a_fault_is_the_error_of_the_next_wait) {
    gives_up<<<1, 1>>>();
    EXPECT_EQ(hipDeviceSynchronize(), hipErrorLaunchFailure);
}
