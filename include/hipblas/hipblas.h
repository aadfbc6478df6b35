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
typedef hipComplex hipblasComplex;
typedef hipDoubleComplex hipblasDoubleComplex;

/* The names from when hipBLAS had its own enumeration of types. */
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
    HIPBLAS_COMPUTE_32I_PEDANTIC
} hipblasComputeType_t;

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
#define __ANYHIP_BLAS_COPIES(way)                                                                  \
    hipblasStatus_t hipblas##way##Vector(int n, int elemSize, const void *x, int incx, void *y,    \
                                         int incy);                                                \
    hipblasStatus_t hipblas##way##VectorAsync(int n, int elemSize, const void *x, int incx,        \
                                              void *y, int incy, hipStream_t stream);              \
    hipblasStatus_t hipblas##way##Matrix(int rows, int cols, int elemSize, const void *A, int lda, \
                                         void *B, int ldb);                                        \
    hipblasStatus_t hipblas##way##MatrixAsync(int rows, int cols, int elemSize, const void *A,     \
                                              int lda, void *B, int ldb, hipStream_t stream);
__ANYHIP_BLAS_COPIES(Set)
__ANYHIP_BLAS_COPIES(Get)
#undef __ANYHIP_BLAS_COPIES

#define __ANYHIP_BLAS(...) __ANYHIP_BLAS_PROTOTYPE(__VA_ARGS__);
#include <hipblas/routines.def>
#undef __ANYHIP_BLAS

/* With the types as arguments. Scalars have the type of the computation. */
hipblasStatus_t hipblasDotEx(hipblasHandle_t handle, int n, const void *x, hipDataType xType,
                             int incx, const void *y, hipDataType yType, int incy, void *result,
                             hipDataType resultType, hipDataType executionType);
hipblasStatus_t hipblasDotEx_64(hipblasHandle_t handle, int64_t n, const void *x, hipDataType xType,
                                int64_t incx, const void *y, hipDataType yType, int64_t incy,
                                void *result, hipDataType resultType, hipDataType executionType);
hipblasStatus_t hipblasGemmEx(hipblasHandle_t handle, hipblasOperation_t transA,
                              hipblasOperation_t transB, int m, int n, int k, const void *alpha,
                              const void *A, hipDataType aType, int lda, const void *B,
                              hipDataType bType, int ldb, const void *beta, void *C,
                              hipDataType cType, int ldc, hipblasComputeType_t computeType,
                              hipblasGemmAlgo_t algo);
hipblasStatus_t hipblasGemmBatchedEx(hipblasHandle_t handle, hipblasOperation_t transA,
                                     hipblasOperation_t transB, int m, int n, int k,
                                     const void *alpha, const void *const A[], hipDataType aType,
                                     int lda, const void *const B[], hipDataType bType, int ldb,
                                     const void *beta, void *const C[], hipDataType cType, int ldc,
                                     int batchCount, hipblasComputeType_t computeType,
                                     hipblasGemmAlgo_t algo);
hipblasStatus_t hipblasGemmStridedBatchedEx(
    hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n,
    int k, const void *alpha, const void *A, hipDataType aType, int lda, hipblasStride strideA,
    const void *B, hipDataType bType, int ldb, hipblasStride strideB, const void *beta, void *C,
    hipDataType cType, int ldc, hipblasStride strideC, int batchCount,
    hipblasComputeType_t computeType, hipblasGemmAlgo_t algo);

#ifdef __cplusplus
}
#endif
