/* The part of subnormals.hip's program that is built without the flag. */
#include "kernel_test.h"

__device__ float product_from_flushing_file(float a, float b);
__device__ float product_from_keeping_file(float a, float b) { return a * b; }

KERNEL_TEST(a_kernel_of_another_file_keeps_subnormals, 1, 3) {
    CHECK(product_from_keeping_file(OPAQUE(0x1p-140F), 0x1p40F) == 0x1p-100F);
    CHECK(product_from_flushing_file(OPAQUE(0x1p-140F), 0x1p40F) == 0x1p-100F);
}
