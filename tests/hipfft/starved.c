/* hipFFT and rocFFT when memory runs out. */
#include "harness/starvation.h"

#include <hipfft/hipfft.h>
#include <rocfft/rocfft.h>

#define ROCFFT(call) STARVED(call, rocfft_status_failure)

static void there_and_back(void) {
    float *data = NULL, signal[8] = {1, 2, 3, 4, 5, 6, 7, 8};
    EXPECT_OK(hipMalloc((void **)&data, 32 * sizeof *data));
    EXPECT_OK(hipMemcpy(data, signal, sizeof signal, hipMemcpyHostToDevice));
    hipfftHandle forward = NULL;
    STARVED(hipfftPlan2d(&forward, 2, 4, HIPFFT_R2C), HIPFFT_ALLOC_FAILED);
    STARVED(hipfftExecR2C(forward, data, (hipfftComplex *)(data + 8)), HIPFFT_ALLOC_FAILED);
    rocfft_plan back = NULL;
    rocfft_plan_description description = NULL;
    rocfft_execution_info info = NULL;
    ROCFFT(rocfft_plan_description_create(&description));
    ROCFFT(rocfft_execution_info_create(&info));
    ROCFFT(rocfft_plan_create(&back, rocfft_placement_notinplace,
                              rocfft_transform_type_real_inverse, rocfft_precision_single, 2,
                              (size_t[]){4, 2}, 1, description));
    ROCFFT(rocfft_execute(back, (void *[]){data + 8}, (void *[]){data}, info));
    EXPECT_OK(hipMemcpy(signal, data, sizeof signal, hipMemcpyDeviceToHost));
    for (int i = 0; i < 8; i++) EXPECT_EQ(signal[i], 8 * (i + 1));
    STARVED(hipfftDestroy(forward) || rocfft_plan_destroy(back), 0);
    STARVED(rocfft_plan_description_destroy(description) || rocfft_execution_info_destroy(info), 0);
    EXPECT_OK(hipDeviceReset());
}

TEST(each_call_works_or_says_that_memory_is_short) { starve(there_and_back, LEAKS_FAIL); }
