/* The routines that take their types as arguments. */
#include "base/memory.h"
#include "libs/blas/arguments.h"
#include "libs/blas/submit.h"
#include "libs/common/elements.h"

#include <limits.h>

enum { CUBLAS_GEMM_DEFAULT = -1 };

static const struct {
    hipDataType type; /* of the scalars, where the matrices are real */
    int cublas;
} compute_types[] = {
    [HIPBLAS_COMPUTE_16F] = {HIP_R_16F, 64},
    [HIPBLAS_COMPUTE_16F_PEDANTIC] = {HIP_R_16F, 65},
    [HIPBLAS_COMPUTE_32F] = {HIP_R_32F, 68},
    [HIPBLAS_COMPUTE_32F_PEDANTIC] = {HIP_R_32F, 69},
    [HIPBLAS_COMPUTE_32F_FAST_16F] = {HIP_R_32F, 74},
    [HIPBLAS_COMPUTE_32F_FAST_16BF] = {HIP_R_32F, 75},
    [HIPBLAS_COMPUTE_32F_FAST_TF32] = {HIP_R_32F, 77},
    [HIPBLAS_COMPUTE_64F] = {HIP_R_64F, 70},
    [HIPBLAS_COMPUTE_64F_PEDANTIC] = {HIP_R_64F, 71},
    [HIPBLAS_COMPUTE_32I] = {HIP_R_32I, 72},
    [HIPBLAS_COMPUTE_32I_PEDANTIC] = {HIP_R_32I, 73},
};

/* The combinations that both rocBLAS and cuBLAS have. */
static const struct gemm_types combinations[] = {
    {HIP_R_16F, HIP_R_16F, HIP_R_16F},  {HIP_R_16F, HIP_R_16F, HIP_R_32F},
    {HIP_R_16F, HIP_R_32F, HIP_R_32F},  {HIP_R_16BF, HIP_R_16BF, HIP_R_32F},
    {HIP_R_16BF, HIP_R_32F, HIP_R_32F}, {HIP_R_32F, HIP_R_32F, HIP_R_32F},
    {HIP_R_64F, HIP_R_64F, HIP_R_64F},  {HIP_R_8I, HIP_R_32I, HIP_R_32I},
    {HIP_C_32F, HIP_C_32F, HIP_C_32F},  {HIP_C_64F, HIP_C_64F, HIP_C_64F},
};

/* NULL if the types do not go together. */
static const struct gemm_types *combine(hipDataType a, hipDataType b, hipDataType c,
                                        hipDataType scalar) {
    for (size_t i = 0; i < COUNT_OF(combinations) && a == b; i++) {
        const struct gemm_types *types = &combinations[i];
        if (types->input == a && types->output == c && types->scalar == scalar) return types;
    }
    return NULL;
}

static const struct gemm_types *combine_for_gemm(hipDataType a, hipDataType b, hipDataType c,
                                                 hipblasComputeType_t compute) {
    if (compute >= COUNT_OF(compute_types)) return NULL;
    hipDataType scalar = compute_types[compute].type;
    if (c == HIP_C_32F && scalar == HIP_R_32F) scalar = HIP_C_32F;
    if (c == HIP_C_64F && scalar == HIP_R_64F) scalar = HIP_C_64F;
    return combine(a, b, c, scalar);
}

#define SUBMIT(name, item_name, ...)                                                               \
    submit(handle, &(struct call){name, item_name, types, {__VA_ARGS__}})
/* hipDataType and CUDA's enumeration have the same values. */
#define TYPED(pointer, type, need) DATA(pointer, element_bytes(type), need), FOR_CUBLAS(type)
#define GEMM_SHAPE                                                                                 \
    OPERATION(transA, 0), OPERATION(transB, 0), SIZE(m), SIZE(n), DEPTH(k),                        \
        SCALAR(alpha, element_bytes(types->scalar))
#define GEMM_A TYPED(A, aType, NEEDED_FOR_PRODUCT), LEAD(lda, ROWS(transA, m, k))
#define GEMM_B TYPED(B, bType, NEEDED_FOR_PRODUCT), LEAD(ldb, ROWS(transB, k, n))
#define GEMM_C                                                                                     \
    SCALAR(beta, element_bytes(types->scalar)), TYPED(C, cType, NEEDED_FOR_WORK), LEAD(ldc, m)
#define GEMM_METHOD FOR_CUBLAS(compute_types[computeType].cublas), FOR_CUBLAS(CUBLAS_GEMM_DEFAULT)

hipblasStatus_t hipblasGemmEx(hipblasHandle_t handle, hipblasOperation_t transA,
                              hipblasOperation_t transB, int m, int n, int k, const void *alpha,
                              const void *A, hipDataType aType, int lda, const void *B,
                              hipDataType bType, int ldb, const void *beta, void *C,
                              hipDataType cType, int ldc, hipblasComputeType_t computeType,
                              hipblasGemmAlgo_t algo) {
    (void)algo;
    const struct gemm_types *types = combine_for_gemm(aType, bType, cType, computeType);
    if (!types) return HIPBLAS_STATUS_NOT_SUPPORTED;
    return SUBMIT("GemmEx", "GemmEx", GEMM_SHAPE, GEMM_A, GEMM_B, GEMM_C, GEMM_METHOD);
}

hipblasStatus_t hipblasGemmBatchedEx(hipblasHandle_t handle, hipblasOperation_t transA,
                                     hipblasOperation_t transB, int m, int n, int k,
                                     const void *alpha, const void *const A[], hipDataType aType,
                                     int lda, const void *const B[], hipDataType bType, int ldb,
                                     const void *beta, void *const C[], hipDataType cType, int ldc,
                                     int batchCount, hipblasComputeType_t computeType,
                                     hipblasGemmAlgo_t algo) {
    (void)algo;
    const struct gemm_types *types = combine_for_gemm(aType, bType, cType, computeType);
    if (!types) return HIPBLAS_STATUS_NOT_SUPPORTED;
    return SUBMIT("GemmBatchedEx", "GemmEx", GEMM_SHAPE, GEMM_A, GEMM_B, GEMM_C, BATCH(batchCount),
                  GEMM_METHOD);
}

hipblasStatus_t hipblasGemmStridedBatchedEx(
    hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n,
    int k, const void *alpha, const void *A, hipDataType aType, int lda, hipblasStride strideA,
    const void *B, hipDataType bType, int ldb, hipblasStride strideB, const void *beta, void *C,
    hipDataType cType, int ldc, hipblasStride strideC, int batchCount,
    hipblasComputeType_t computeType, hipblasGemmAlgo_t algo) {
    (void)algo;
    const struct gemm_types *types = combine_for_gemm(aType, bType, cType, computeType);
    if (!types) return HIPBLAS_STATUS_NOT_SUPPORTED;
    return SUBMIT("GemmStridedBatchedEx", "GemmEx", GEMM_SHAPE, GEMM_A, STRIDE(strideA), GEMM_B,
                  STRIDE(strideB), GEMM_C, STRIDE(strideC), BATCH(batchCount), GEMM_METHOD);
}

hipblasStatus_t hipblasDotEx(hipblasHandle_t handle, int n, const void *x, hipDataType xType,
                             int incx, const void *y, hipDataType yType, int incy, void *result,
                             hipDataType resultType, hipDataType executionType) {
    const struct gemm_types *types = combine(xType, yType, resultType, executionType);
    if (!types || resultType != xType) return HIPBLAS_STATUS_NOT_SUPPORTED;
    if (xType == HIP_R_32F) return hipblasSdot(handle, n, x, incx, y, incy, result);
    if (xType == HIP_R_64F) return hipblasDdot(handle, n, x, incx, y, incy, result);
    if (xType == HIP_C_32F) return hipblasCdotu(handle, n, x, incx, y, incy, result);
    if (xType == HIP_C_64F) return hipblasZdotu(handle, n, x, incx, y, incy, result);
    return SUBMIT("DotEx", "DotEx", LENGTH(n), TYPED(x, xType, NEEDED_FOR_WORK), INTEGER(incx),
                  TYPED(y, yType, NEEDED_FOR_WORK), INTEGER(incy),
                  RESULT(result, element_bytes(resultType)), FOR_CUBLAS(resultType),
                  FOR_CUBLAS(HIP_R_32F));
}

static bool fits_int(int64_t value) { return value >= INT_MIN && value <= INT_MAX; }

hipblasStatus_t hipblasDotEx_64(hipblasHandle_t handle, int64_t n, const void *x, hipDataType xType,
                                int64_t incx, const void *y, hipDataType yType, int64_t incy,
                                void *result, hipDataType resultType, hipDataType executionType) {
    if (!fits_int(n) || !fits_int(incx) || !fits_int(incy)) return HIPBLAS_STATUS_NOT_SUPPORTED;
    return hipblasDotEx(handle, (int)n, x, xType, (int)incx, y, yType, (int)incy, result,
                        resultType, executionType);
}
