/* The device types as plain C and C++ compilers see them: with the layouts that kernels expect. */
#include <hip/cooperative_groups/hip_reduce.h>
#include <hip/cooperative_groups/hip_scan.h>
#include <hip/cooperative_groups/memcpy_async.h>
#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_complex.h>
#include <hip/hip_fp4.h>
#include <hip/hip_fp6.h>
#include <hip/hip_fp8.h>
#include <hip/hip_hcc.h>
#include <hip/hip_math_constants.h>
#include <hip/hip_profile.h>
#include <hip/hip_texture_types.h>
#include <hip_runtime.h>

#include "harness/test.h"

#define LAYOUT(type, size, alignment)                                                              \
    static_assert(sizeof(type) == (size) && __alignof__(type) == (alignment), #type)

LAYOUT(char2, 2, 2);
LAYOUT(uchar3, 3, 1);
LAYOUT(short4, 8, 8);
LAYOUT(float3, 12, 4);
LAYOUT(int4, 16, 16);
LAYOUT(double4, 32, 32);
LAYOUT(__half2_raw, 4, 4);
LAYOUT(__hip_bfloat162_raw, 4, 4);
LAYOUT(hip_bfloat16, 2, 2);

TEST(complex_arithmetic) {
    const hipDoubleComplex a = make_hipDoubleComplex(3, 4), b = make_hipDoubleComplex(1, -2);
    EXPECT(hipCabs(a) == 5);
    EXPECT(hipCreal(hipCmul(a, b)) == 11 && hipCimag(hipCmul(a, b)) == -2);
    EXPECT(hipCreal(hipCdiv(a, b)) == -1 && hipCimag(hipCdiv(a, b)) == 2);
    EXPECT(hipCreal(hipCfma(a, b, a)) == 14 && hipCimag(hipCfma(a, b, a)) == 2);
    EXPECT(hipCimagf(hipConjf(hipComplexDoubleToFloat(hipCsub(a, b)))) == -6);
}

TEST(constants_agree_with_the_c_library) {
    EXPECT(HIP_PI == M_PI && HIP_PI_F == (float)M_PI && HIP_L2E == M_LOG2E);
    EXPECT_NEAR((long double)HIP_LN2_HI + HIP_LN2_LO - logl(2), 0, 1e-19);
    EXPECT(isnan(HIP_NAN_F) && isinf(HIP_INF));
}
