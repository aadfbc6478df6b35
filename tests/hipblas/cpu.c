/* What only the CPU is tested for. The long vectors are in memory of which few pages are touched.
 */
#include "fixture.h"

#include <sys/mman.h>

#define STEP ((INT64_C(1) << 31) + 1)

TEST(level_1_reaches_beyond_an_int) {
    size_t bytes = ((2 * STEP) + 1) * sizeof(float);
    float *x = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                    MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    EXPECT(x != MAP_FAILED);
    if (x == MAP_FAILED) return;
    float norm = 0;
    int64_t largest = 0, smallest = 0;
    EXPECT_OK(hipblasScopy_64(blas(), 3, ON_DEVICE(float, 3, -6, 2), 1, x, -STEP));
    EXPECT_OK(hipblasSnrm2_64(blas(), 3, x, STEP, &norm));
    EXPECT_OK(hipblasIsamax_64(blas(), 3, x, STEP, &largest));
    EXPECT_OK(hipblasIsamin_64(blas(), 2, x + STEP, STEP, &smallest));
    EXPECT(x[0] == 2 && x[STEP] == -6 && x[2 * STEP] == 3);
    EXPECT(norm == 7 && largest == 2 && smallest == 2);

    EXPECT_EQ(hipblasSger_64(blas(), 1, 2, &one, x, 1, x, 1, x, STEP),
              HIPBLAS_STATUS_NOT_SUPPORTED);
    EXPECT(x[0] == 2);
    munmap(x, bytes);
}

TEST(floats_can_have_a_dot_product_in_double) {
    const float *x = ON_DEVICE(float, 4097, 1);
    double sum = 0;
    EXPECT_OK(
        hipblasDotEx(blas(), 2, x, HIP_R_32F, 1, x, HIP_R_32F, 1, &sum, HIP_R_64F, HIP_R_64F));
    EXPECT_NEAR(sum, (4097.0 * 4097) + 1, 0);
}
