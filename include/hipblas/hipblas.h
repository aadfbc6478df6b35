/* hipBLAS, by way of OpenBLAS on the CPU and cuBLAS on NVIDIA GPUs. Link with -lhipblas.
 * Matrices are column-major, and the routines mean what they do in BLAS. */
#pragma once

#include <hip/hip_complex.h>
#include <hip/hip_runtime_api.h>
#include <hip/library_types.h>

#include <stdint.h>

#define hipblasVersionMajor 3
#define hipblasVersionMinor 0
#define hipblasVersionPatch 0

#if defined(__cplusplus) && defined(HIPBLAS_USE_HIP_HALF)
#include <hip/hip_fp16.h>
typedef __half hipblasHalf;
#else
typedef uint16_t hipblasHalf;
#endif

#if defined(__cplusplus) && defined(HIPBLAS_USE_HIP_BFLOAT16)
#include <hip/hip_bfloat16.h>
typedef hip_bfloat16 hipblasBfloat16;
#else
typedef struct hipblasBfloat16 {
    uint16_t data;
} hipblasBfloat16;
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef void *hipblasHandle_t;
typedef int8_t hipblasInt8;
typedef int64_t hipblasStride;

/* The names from when hipBLAS had its own complex numbers and its own enumeration of types. */
#ifndef __ANYHIP_STRICT
typedef hipComplex hipblasComplex;
typedef hipDoubleComplex hipblasDoubleComplex;
#endif
#ifndef HIPBLAS_V2
#define HIPBLAS_V2
#endif
#define HIPBLAS_DATATYPE_INVALID ((hipDataType)31)
#define HIPBLAS_R_16F HIP_R_16F
#define HIPBLAS_R_16B HIP_R_16BF
#define HIPBLAS_R_32F HIP_R_32F
#define HIPBLAS_R_64F HIP_R_64F
#define HIPBLAS_R_8I HIP_R_8I
#define HIPBLAS_R_8U HIP_R_8U
#define HIPBLAS_R_32I HIP_R_32I
#define HIPBLAS_R_32U HIP_R_32U
#define HIPBLAS_C_16F HIP_C_16F
#define HIPBLAS_C_16B HIP_C_16BF
#define HIPBLAS_C_32F HIP_C_32F
#define HIPBLAS_C_64F HIP_C_64F
#define HIPBLAS_C_8I HIP_C_8I
#define HIPBLAS_C_8U HIP_C_8U
#define HIPBLAS_C_32I HIP_C_32I
#define HIPBLAS_C_32U HIP_C_32U

#define __ANYHIP_BLAS_STATUSES(X)                                                                  \
    X(HIPBLAS_STATUS_SUCCESS)                                                                      \
    X(HIPBLAS_STATUS_NOT_INITIALIZED)                                                              \
    X(HIPBLAS_STATUS_ALLOC_FAILED)                                                                 \
    X(HIPBLAS_STATUS_INVALID_VALUE)                                                                \
    X(HIPBLAS_STATUS_MAPPING_ERROR)                                                                \
    X(HIPBLAS_STATUS_EXECUTION_FAILED)                                                             \
    X(HIPBLAS_STATUS_INTERNAL_ERROR)                                                               \
    X(HIPBLAS_STATUS_NOT_SUPPORTED)                                                                \
    X(HIPBLAS_STATUS_ARCH_MISMATCH)                                                                \
    X(HIPBLAS_STATUS_HANDLE_IS_NULLPTR)                                                            \
    X(HIPBLAS_STATUS_INVALID_ENUM)                                                                 \
    X(HIPBLAS_STATUS_UNKNOWN)

#define __ANYHIP_ENUMERATOR(name) name,
typedef enum { __ANYHIP_BLAS_STATUSES(__ANYHIP_ENUMERATOR) } hipblasStatus_t;
#undef __ANYHIP_ENUMERATOR

typedef enum { HIPBLAS_OP_N = 111, HIPBLAS_OP_T, HIPBLAS_OP_C } hipblasOperation_t;
typedef enum {
    HIPBLAS_FILL_MODE_UPPER = 121,
    HIPBLAS_FILL_MODE_LOWER,
    HIPBLAS_FILL_MODE_FULL
} hipblasFillMode_t;
typedef enum { HIPBLAS_DIAG_NON_UNIT = 131, HIPBLAS_DIAG_UNIT } hipblasDiagType_t;
typedef enum { HIPBLAS_SIDE_LEFT = 141, HIPBLAS_SIDE_RIGHT, HIPBLAS_SIDE_BOTH } hipblasSideMode_t;
typedef enum { HIPBLAS_GEMM_DEFAULT = 160 } hipblasGemmAlgo_t;
typedef enum { HIPBLAS_POINTER_MODE_HOST, HIPBLAS_POINTER_MODE_DEVICE } hipblasPointerMode_t;
typedef enum { HIPBLAS_ATOMICS_NOT_ALLOWED, HIPBLAS_ATOMICS_ALLOWED } hipblasAtomicsMode_t;

typedef enum {
    HIPBLAS_DEFAULT_MATH,
    HIPBLAS_XF32_XDL_MATH,
    HIPBLAS_PEDANTIC_MATH,
    HIPBLAS_TF32_TENSOR_OP_MATH,
    HIPBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION,
    HIPBLAS_TENSOR_OP_MATH
} hipblasMath_t;

typedef enum {
    HIPBLAS_COMPUTE_16F,
    HIPBLAS_COMPUTE_16F_PEDANTIC,
    HIPBLAS_COMPUTE_32F,
    HIPBLAS_COMPUTE_32F_PEDANTIC,
    HIPBLAS_COMPUTE_32F_FAST_16F,
    HIPBLAS_COMPUTE_32F_FAST_16BF,
    HIPBLAS_COMPUTE_32F_FAST_TF32,
    HIPBLAS_COMPUTE_64F,
    HIPBLAS_COMPUTE_64F_PEDANTIC,
    HIPBLAS_COMPUTE_32I,
    HIPBLAS_COMPUTE_32I_PEDANTIC,
    /* These four are refused. */
    HIPBLAS_COMPUTE_32F_FAST_8F_FNUZ = 100,
    HIPBLAS_COMPUTE_32F_FAST_8BF_FNUZ,
    HIPBLAS_COMPUTE_32F_FAST_8F8BF_FNUZ,
    HIPBLAS_COMPUTE_32F_FAST_8BF8F_FNUZ
} hipblasComputeType_t;

typedef enum {
    HIPBLAS_GEMM_FLAGS_NONE = 0x0,
    HIPBLAS_GEMM_FLAGS_USE_CU_EFFICIENCY = 0x2,
    HIPBLAS_GEMM_FLAGS_FP16_ALT_IMPL = 0x4,
    HIPBLAS_GEMM_FLAGS_CHECK_SOLUTION_INDEX = 0x8,
    HIPBLAS_GEMM_FLAGS_FP16_ALT_IMPL_RNZ = 0x10
} hipblasGemmFlags_t;

const char *hipblasStatusToString(hipblasStatus_t status);

hipblasStatus_t hipblasCreate(hipblasHandle_t *handle);
hipblasStatus_t hipblasDestroy(hipblasHandle_t handle);
hipblasStatus_t hipblasSetStream(hipblasHandle_t handle, hipStream_t stream);
hipblasStatus_t hipblasGetStream(hipblasHandle_t handle, hipStream_t *stream);
hipblasStatus_t hipblasSetPointerMode(hipblasHandle_t handle, hipblasPointerMode_t mode);
hipblasStatus_t hipblasGetPointerMode(hipblasHandle_t handle, hipblasPointerMode_t *mode);
hipblasStatus_t hipblasSetMathMode(hipblasHandle_t handle, hipblasMath_t mode);
hipblasStatus_t hipblasGetMathMode(hipblasHandle_t handle, hipblasMath_t *mode);
hipblasStatus_t hipblasSetAtomicsMode(hipblasHandle_t handle, hipblasAtomicsMode_t mode);
hipblasStatus_t hipblasGetAtomicsMode(hipblasHandle_t handle, hipblasAtomicsMode_t *mode);
/* Offers scratch memory. It stays unused, as OpenBLAS and cuBLAS keep their own. */
hipblasStatus_t hipblasSetWorkspace(hipblasHandle_t handle, void *addr, size_t size);

/* Set copies to the device, and Get from it. */
hipblasStatus_t hipblasSetVector(int n, int elemSize, const void *x, int incx, void *y, int incy);
hipblasStatus_t hipblasSetVectorAsync(int n, int elemSize, const void *x, int incx, void *y,
                                      int incy, hipStream_t stream);
hipblasStatus_t hipblasSetMatrix(int rows, int cols, int elemSize, const void *A, int lda, void *B,
                                 int ldb);
hipblasStatus_t hipblasSetMatrixAsync(int rows, int cols, int elemSize, const void *A, int lda,
                                      void *B, int ldb, hipStream_t stream);
hipblasStatus_t hipblasGetVector(int n, int elemSize, const void *x, int incx, void *y, int incy);
hipblasStatus_t hipblasGetVectorAsync(int n, int elemSize, const void *x, int incx, void *y,
                                      int incy, hipStream_t stream);
hipblasStatus_t hipblasGetMatrix(int rows, int cols, int elemSize, const void *A, int lda, void *B,
                                 int ldb);
hipblasStatus_t hipblasGetMatrixAsync(int rows, int cols, int elemSize, const void *A, int lda,
                                      void *B, int ldb, hipStream_t stream);

/* In the names of the routines, S is float, D double, C hipComplex, Z hipDoubleComplex, H half and
 * Bf bfloat16. A _64 form has 64-bit sizes, steps and positions.
 *
 * A Batched form takes an array of `batchCount` pointers in place of each vector and matrix. A
 * StridedBatched form takes the first item's pointer, and the number of elements between items.
 *
 * op(A) is A, its transpose or its conjugate transpose, as the matrix's `trans` says. `uplo` names
 * the triangle that is stored. A banded matrix stores only its diagonals, one in each row, and a
 * packed one only its triangle, column after column. */

#include <hipblas/routines/ex.h>
#include <hipblas/routines/level1.h>
#include <hipblas/routines/level2.h>
#include <hipblas/routines/level3.h>
#include <hipblas/routines/solvers.h>

#ifdef __cplusplus
}
#endif
