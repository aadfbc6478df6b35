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

/* In the names below, S is float, D double, C hipComplex, Z hipDoubleComplex and H half.
 *
 * A Batched form takes an array of `batchCount` pointers in place of each vector and matrix. A
 * StridedBatched form takes the first item's pointer, and the number of elements between items.
 *
 * op(A) is A, its transpose or its conjugate transpose, as the matrix's `trans` says. `uplo` names
 * the triangle that is stored. A banded matrix stores only its diagonals, one in each row, and a
 * packed one only its triangle, column after column. */

/* ---- Level 1: vectors */

/* The position, from 1, of the first element of the largest magnitude, |re| + |im|. */
hipblasStatus_t hipblasIsamax(hipblasHandle_t handle, int n, const float *x, int incx, int *result);
hipblasStatus_t hipblasIdamax(hipblasHandle_t handle, int n, const double *x, int incx,
                              int *result);
hipblasStatus_t hipblasIcamax(hipblasHandle_t handle, int n, const hipComplex *x, int incx,
                              int *result);
hipblasStatus_t hipblasIzamax(hipblasHandle_t handle, int n, const hipDoubleComplex *x, int incx,
                              int *result);
hipblasStatus_t hipblasIsamaxBatched(hipblasHandle_t handle, int n, const float *const *x, int incx,
                                     int batchCount, int *result);
hipblasStatus_t hipblasIdamaxBatched(hipblasHandle_t handle, int n, const double *const *x,
                                     int incx, int batchCount, int *result);
hipblasStatus_t hipblasIcamaxBatched(hipblasHandle_t handle, int n, const hipComplex *const *x,
                                     int incx, int batchCount, int *result);
hipblasStatus_t hipblasIzamaxBatched(hipblasHandle_t handle, int n,
                                     const hipDoubleComplex *const *x, int incx, int batchCount,
                                     int *result);
hipblasStatus_t hipblasIsamaxStridedBatched(hipblasHandle_t handle, int n, const float *x, int incx,
                                            hipblasStride stridex, int batchCount, int *result);
hipblasStatus_t hipblasIdamaxStridedBatched(hipblasHandle_t handle, int n, const double *x,
                                            int incx, hipblasStride stridex, int batchCount,
                                            int *result);
hipblasStatus_t hipblasIcamaxStridedBatched(hipblasHandle_t handle, int n, const hipComplex *x,
                                            int incx, hipblasStride stridex, int batchCount,
                                            int *result);
hipblasStatus_t hipblasIzamaxStridedBatched(hipblasHandle_t handle, int n,
                                            const hipDoubleComplex *x, int incx,
                                            hipblasStride stridex, int batchCount, int *result);

/* The same for the smallest magnitude. */
hipblasStatus_t hipblasIsamin(hipblasHandle_t handle, int n, const float *x, int incx, int *result);
hipblasStatus_t hipblasIdamin(hipblasHandle_t handle, int n, const double *x, int incx,
                              int *result);
hipblasStatus_t hipblasIcamin(hipblasHandle_t handle, int n, const hipComplex *x, int incx,
                              int *result);
hipblasStatus_t hipblasIzamin(hipblasHandle_t handle, int n, const hipDoubleComplex *x, int incx,
                              int *result);
hipblasStatus_t hipblasIsaminBatched(hipblasHandle_t handle, int n, const float *const *x, int incx,
                                     int batchCount, int *result);
hipblasStatus_t hipblasIdaminBatched(hipblasHandle_t handle, int n, const double *const *x,
                                     int incx, int batchCount, int *result);
hipblasStatus_t hipblasIcaminBatched(hipblasHandle_t handle, int n, const hipComplex *const *x,
                                     int incx, int batchCount, int *result);
hipblasStatus_t hipblasIzaminBatched(hipblasHandle_t handle, int n,
                                     const hipDoubleComplex *const *x, int incx, int batchCount,
                                     int *result);
hipblasStatus_t hipblasIsaminStridedBatched(hipblasHandle_t handle, int n, const float *x, int incx,
                                            hipblasStride stridex, int batchCount, int *result);
hipblasStatus_t hipblasIdaminStridedBatched(hipblasHandle_t handle, int n, const double *x,
                                            int incx, hipblasStride stridex, int batchCount,
                                            int *result);
hipblasStatus_t hipblasIcaminStridedBatched(hipblasHandle_t handle, int n, const hipComplex *x,
                                            int incx, hipblasStride stridex, int batchCount,
                                            int *result);
hipblasStatus_t hipblasIzaminStridedBatched(hipblasHandle_t handle, int n,
                                            const hipDoubleComplex *x, int incx,
                                            hipblasStride stridex, int batchCount, int *result);

/* The sum of |re| + |im| over x. */
hipblasStatus_t hipblasSasum(hipblasHandle_t handle, int n, const float *x, int incx,
                             float *result);
hipblasStatus_t hipblasDasum(hipblasHandle_t handle, int n, const double *x, int incx,
                             double *result);
hipblasStatus_t hipblasScasum(hipblasHandle_t handle, int n, const hipComplex *x, int incx,
                              float *result);
hipblasStatus_t hipblasDzasum(hipblasHandle_t handle, int n, const hipDoubleComplex *x, int incx,
                              double *result);
hipblasStatus_t hipblasSasumBatched(hipblasHandle_t handle, int n, const float *const *x, int incx,
                                    int batchCount, float *result);
hipblasStatus_t hipblasDasumBatched(hipblasHandle_t handle, int n, const double *const *x, int incx,
                                    int batchCount, double *result);
hipblasStatus_t hipblasScasumBatched(hipblasHandle_t handle, int n, const hipComplex *const *x,
                                     int incx, int batchCount, float *result);
hipblasStatus_t hipblasDzasumBatched(hipblasHandle_t handle, int n,
                                     const hipDoubleComplex *const *x, int incx, int batchCount,
                                     double *result);
hipblasStatus_t hipblasSasumStridedBatched(hipblasHandle_t handle, int n, const float *x, int incx,
                                           hipblasStride stridex, int batchCount, float *result);
hipblasStatus_t hipblasDasumStridedBatched(hipblasHandle_t handle, int n, const double *x, int incx,
                                           hipblasStride stridex, int batchCount, double *result);
hipblasStatus_t hipblasScasumStridedBatched(hipblasHandle_t handle, int n, const hipComplex *x,
                                            int incx, hipblasStride stridex, int batchCount,
                                            float *result);
hipblasStatus_t hipblasDzasumStridedBatched(hipblasHandle_t handle, int n,
                                            const hipDoubleComplex *x, int incx,
                                            hipblasStride stridex, int batchCount, double *result);

/* The Euclidean norm of x. */
hipblasStatus_t hipblasSnrm2(hipblasHandle_t handle, int n, const float *x, int incx,
                             float *result);
hipblasStatus_t hipblasDnrm2(hipblasHandle_t handle, int n, const double *x, int incx,
                             double *result);
hipblasStatus_t hipblasScnrm2(hipblasHandle_t handle, int n, const hipComplex *x, int incx,
                              float *result);
hipblasStatus_t hipblasDznrm2(hipblasHandle_t handle, int n, const hipDoubleComplex *x, int incx,
                              double *result);
hipblasStatus_t hipblasSnrm2Batched(hipblasHandle_t handle, int n, const float *const *x, int incx,
                                    int batchCount, float *result);
hipblasStatus_t hipblasDnrm2Batched(hipblasHandle_t handle, int n, const double *const *x, int incx,
                                    int batchCount, double *result);
hipblasStatus_t hipblasScnrm2Batched(hipblasHandle_t handle, int n, const hipComplex *const *x,
                                     int incx, int batchCount, float *result);
hipblasStatus_t hipblasDznrm2Batched(hipblasHandle_t handle, int n,
                                     const hipDoubleComplex *const *x, int incx, int batchCount,
                                     double *result);
hipblasStatus_t hipblasSnrm2StridedBatched(hipblasHandle_t handle, int n, const float *x, int incx,
                                           hipblasStride stridex, int batchCount, float *result);
hipblasStatus_t hipblasDnrm2StridedBatched(hipblasHandle_t handle, int n, const double *x, int incx,
                                           hipblasStride stridex, int batchCount, double *result);
hipblasStatus_t hipblasScnrm2StridedBatched(hipblasHandle_t handle, int n, const hipComplex *x,
                                            int incx, hipblasStride stridex, int batchCount,
                                            float *result);
hipblasStatus_t hipblasDznrm2StridedBatched(hipblasHandle_t handle, int n,
                                            const hipDoubleComplex *x, int incx,
                                            hipblasStride stridex, int batchCount, double *result);

/* The sum of x[i] * y[i]. dotc conjugates x, and dotu does not. */
hipblasStatus_t hipblasSdot(hipblasHandle_t handle, int n, const float *x, int incx, const float *y,
                            int incy, float *result);
hipblasStatus_t hipblasDdot(hipblasHandle_t handle, int n, const double *x, int incx,
                            const double *y, int incy, double *result);
hipblasStatus_t hipblasSdotBatched(hipblasHandle_t handle, int n, const float *const *x, int incx,
                                   const float *const *y, int incy, int batchCount, float *result);
hipblasStatus_t hipblasDdotBatched(hipblasHandle_t handle, int n, const double *const *x, int incx,
                                   const double *const *y, int incy, int batchCount,
                                   double *result);
hipblasStatus_t hipblasSdotStridedBatched(hipblasHandle_t handle, int n, const float *x, int incx,
                                          hipblasStride stridex, const float *y, int incy,
                                          hipblasStride stridey, int batchCount, float *result);
hipblasStatus_t hipblasDdotStridedBatched(hipblasHandle_t handle, int n, const double *x, int incx,
                                          hipblasStride stridex, const double *y, int incy,
                                          hipblasStride stridey, int batchCount, double *result);
hipblasStatus_t hipblasCdotu(hipblasHandle_t handle, int n, const hipComplex *x, int incx,
                             const hipComplex *y, int incy, hipComplex *result);
hipblasStatus_t hipblasZdotu(hipblasHandle_t handle, int n, const hipDoubleComplex *x, int incx,
                             const hipDoubleComplex *y, int incy, hipDoubleComplex *result);
hipblasStatus_t hipblasCdotuBatched(hipblasHandle_t handle, int n, const hipComplex *const *x,
                                    int incx, const hipComplex *const *y, int incy, int batchCount,
                                    hipComplex *result);
hipblasStatus_t hipblasZdotuBatched(hipblasHandle_t handle, int n, const hipDoubleComplex *const *x,
                                    int incx, const hipDoubleComplex *const *y, int incy,
                                    int batchCount, hipDoubleComplex *result);
hipblasStatus_t hipblasCdotuStridedBatched(hipblasHandle_t handle, int n, const hipComplex *x,
                                           int incx, hipblasStride stridex, const hipComplex *y,
                                           int incy, hipblasStride stridey, int batchCount,
                                           hipComplex *result);
hipblasStatus_t hipblasZdotuStridedBatched(hipblasHandle_t handle, int n, const hipDoubleComplex *x,
                                           int incx, hipblasStride stridex,
                                           const hipDoubleComplex *y, int incy,
                                           hipblasStride stridey, int batchCount,
                                           hipDoubleComplex *result);
hipblasStatus_t hipblasCdotc(hipblasHandle_t handle, int n, const hipComplex *x, int incx,
                             const hipComplex *y, int incy, hipComplex *result);
hipblasStatus_t hipblasZdotc(hipblasHandle_t handle, int n, const hipDoubleComplex *x, int incx,
                             const hipDoubleComplex *y, int incy, hipDoubleComplex *result);
hipblasStatus_t hipblasCdotcBatched(hipblasHandle_t handle, int n, const hipComplex *const *x,
                                    int incx, const hipComplex *const *y, int incy, int batchCount,
                                    hipComplex *result);
hipblasStatus_t hipblasZdotcBatched(hipblasHandle_t handle, int n, const hipDoubleComplex *const *x,
                                    int incx, const hipDoubleComplex *const *y, int incy,
                                    int batchCount, hipDoubleComplex *result);
hipblasStatus_t hipblasCdotcStridedBatched(hipblasHandle_t handle, int n, const hipComplex *x,
                                           int incx, hipblasStride stridex, const hipComplex *y,
                                           int incy, hipblasStride stridey, int batchCount,
                                           hipComplex *result);
hipblasStatus_t hipblasZdotcStridedBatched(hipblasHandle_t handle, int n, const hipDoubleComplex *x,
                                           int incx, hipblasStride stridex,
                                           const hipDoubleComplex *y, int incy,
                                           hipblasStride stridey, int batchCount,
                                           hipDoubleComplex *result);

/* y = alpha * x + y */
hipblasStatus_t hipblasSaxpy(hipblasHandle_t handle, int n, const float *alpha, const float *x,
                             int incx, float *y, int incy);
hipblasStatus_t hipblasDaxpy(hipblasHandle_t handle, int n, const double *alpha, const double *x,
                             int incx, double *y, int incy);
hipblasStatus_t hipblasCaxpy(hipblasHandle_t handle, int n, const hipComplex *alpha,
                             const hipComplex *x, int incx, hipComplex *y, int incy);
hipblasStatus_t hipblasZaxpy(hipblasHandle_t handle, int n, const hipDoubleComplex *alpha,
                             const hipDoubleComplex *x, int incx, hipDoubleComplex *y, int incy);
hipblasStatus_t hipblasSaxpyBatched(hipblasHandle_t handle, int n, const float *alpha,
                                    const float *const *x, int incx, float *const *y, int incy,
                                    int batchCount);
hipblasStatus_t hipblasDaxpyBatched(hipblasHandle_t handle, int n, const double *alpha,
                                    const double *const *x, int incx, double *const *y, int incy,
                                    int batchCount);
hipblasStatus_t hipblasCaxpyBatched(hipblasHandle_t handle, int n, const hipComplex *alpha,
                                    const hipComplex *const *x, int incx, hipComplex *const *y,
                                    int incy, int batchCount);
hipblasStatus_t hipblasZaxpyBatched(hipblasHandle_t handle, int n, const hipDoubleComplex *alpha,
                                    const hipDoubleComplex *const *x, int incx,
                                    hipDoubleComplex *const *y, int incy, int batchCount);
hipblasStatus_t hipblasSaxpyStridedBatched(hipblasHandle_t handle, int n, const float *alpha,
                                           const float *x, int incx, hipblasStride stridex,
                                           float *y, int incy, hipblasStride stridey,
                                           int batchCount);
hipblasStatus_t hipblasDaxpyStridedBatched(hipblasHandle_t handle, int n, const double *alpha,
                                           const double *x, int incx, hipblasStride stridex,
                                           double *y, int incy, hipblasStride stridey,
                                           int batchCount);
hipblasStatus_t hipblasCaxpyStridedBatched(hipblasHandle_t handle, int n, const hipComplex *alpha,
                                           const hipComplex *x, int incx, hipblasStride stridex,
                                           hipComplex *y, int incy, hipblasStride stridey,
                                           int batchCount);
hipblasStatus_t hipblasZaxpyStridedBatched(hipblasHandle_t handle, int n,
                                           const hipDoubleComplex *alpha, const hipDoubleComplex *x,
                                           int incx, hipblasStride stridex, hipDoubleComplex *y,
                                           int incy, hipblasStride stridey, int batchCount);

/* y = x */
hipblasStatus_t hipblasScopy(hipblasHandle_t handle, int n, const float *x, int incx, float *y,
                             int incy);
hipblasStatus_t hipblasDcopy(hipblasHandle_t handle, int n, const double *x, int incx, double *y,
                             int incy);
hipblasStatus_t hipblasCcopy(hipblasHandle_t handle, int n, const hipComplex *x, int incx,
                             hipComplex *y, int incy);
hipblasStatus_t hipblasZcopy(hipblasHandle_t handle, int n, const hipDoubleComplex *x, int incx,
                             hipDoubleComplex *y, int incy);
hipblasStatus_t hipblasScopyBatched(hipblasHandle_t handle, int n, const float *const *x, int incx,
                                    float *const *y, int incy, int batchCount);
hipblasStatus_t hipblasDcopyBatched(hipblasHandle_t handle, int n, const double *const *x, int incx,
                                    double *const *y, int incy, int batchCount);
hipblasStatus_t hipblasCcopyBatched(hipblasHandle_t handle, int n, const hipComplex *const *x,
                                    int incx, hipComplex *const *y, int incy, int batchCount);
hipblasStatus_t hipblasZcopyBatched(hipblasHandle_t handle, int n, const hipDoubleComplex *const *x,
                                    int incx, hipDoubleComplex *const *y, int incy, int batchCount);
hipblasStatus_t hipblasScopyStridedBatched(hipblasHandle_t handle, int n, const float *x, int incx,
                                           hipblasStride stridex, float *y, int incy,
                                           hipblasStride stridey, int batchCount);
hipblasStatus_t hipblasDcopyStridedBatched(hipblasHandle_t handle, int n, const double *x, int incx,
                                           hipblasStride stridex, double *y, int incy,
                                           hipblasStride stridey, int batchCount);
hipblasStatus_t hipblasCcopyStridedBatched(hipblasHandle_t handle, int n, const hipComplex *x,
                                           int incx, hipblasStride stridex, hipComplex *y, int incy,
                                           hipblasStride stridey, int batchCount);
hipblasStatus_t hipblasZcopyStridedBatched(hipblasHandle_t handle, int n, const hipDoubleComplex *x,
                                           int incx, hipblasStride stridex, hipDoubleComplex *y,
                                           int incy, hipblasStride stridey, int batchCount);

/* Exchanges x and y. */
hipblasStatus_t hipblasSswap(hipblasHandle_t handle, int n, float *x, int incx, float *y, int incy);
hipblasStatus_t hipblasDswap(hipblasHandle_t handle, int n, double *x, int incx, double *y,
                             int incy);
hipblasStatus_t hipblasCswap(hipblasHandle_t handle, int n, hipComplex *x, int incx, hipComplex *y,
                             int incy);
hipblasStatus_t hipblasZswap(hipblasHandle_t handle, int n, hipDoubleComplex *x, int incx,
                             hipDoubleComplex *y, int incy);
hipblasStatus_t hipblasSswapBatched(hipblasHandle_t handle, int n, float *const *x, int incx,
                                    float *const *y, int incy, int batchCount);
hipblasStatus_t hipblasDswapBatched(hipblasHandle_t handle, int n, double *const *x, int incx,
                                    double *const *y, int incy, int batchCount);
hipblasStatus_t hipblasCswapBatched(hipblasHandle_t handle, int n, hipComplex *const *x, int incx,
                                    hipComplex *const *y, int incy, int batchCount);
hipblasStatus_t hipblasZswapBatched(hipblasHandle_t handle, int n, hipDoubleComplex *const *x,
                                    int incx, hipDoubleComplex *const *y, int incy, int batchCount);
hipblasStatus_t hipblasSswapStridedBatched(hipblasHandle_t handle, int n, float *x, int incx,
                                           hipblasStride stridex, float *y, int incy,
                                           hipblasStride stridey, int batchCount);
hipblasStatus_t hipblasDswapStridedBatched(hipblasHandle_t handle, int n, double *x, int incx,
                                           hipblasStride stridex, double *y, int incy,
                                           hipblasStride stridey, int batchCount);
hipblasStatus_t hipblasCswapStridedBatched(hipblasHandle_t handle, int n, hipComplex *x, int incx,
                                           hipblasStride stridex, hipComplex *y, int incy,
                                           hipblasStride stridey, int batchCount);
hipblasStatus_t hipblasZswapStridedBatched(hipblasHandle_t handle, int n, hipDoubleComplex *x,
                                           int incx, hipblasStride stridex, hipDoubleComplex *y,
                                           int incy, hipblasStride stridey, int batchCount);

/* x = alpha * x. Cs and Zd scale a complex vector by a real number. */
hipblasStatus_t hipblasSscal(hipblasHandle_t handle, int n, const float *alpha, float *x, int incx);
hipblasStatus_t hipblasDscal(hipblasHandle_t handle, int n, const double *alpha, double *x,
                             int incx);
hipblasStatus_t hipblasCscal(hipblasHandle_t handle, int n, const hipComplex *alpha, hipComplex *x,
                             int incx);
hipblasStatus_t hipblasZscal(hipblasHandle_t handle, int n, const hipDoubleComplex *alpha,
                             hipDoubleComplex *x, int incx);
hipblasStatus_t hipblasSscalBatched(hipblasHandle_t handle, int n, const float *alpha,
                                    float *const *x, int incx, int batchCount);
hipblasStatus_t hipblasDscalBatched(hipblasHandle_t handle, int n, const double *alpha,
                                    double *const *x, int incx, int batchCount);
hipblasStatus_t hipblasCscalBatched(hipblasHandle_t handle, int n, const hipComplex *alpha,
                                    hipComplex *const *x, int incx, int batchCount);
hipblasStatus_t hipblasZscalBatched(hipblasHandle_t handle, int n, const hipDoubleComplex *alpha,
                                    hipDoubleComplex *const *x, int incx, int batchCount);
hipblasStatus_t hipblasSscalStridedBatched(hipblasHandle_t handle, int n, const float *alpha,
                                           float *x, int incx, hipblasStride stridex,
                                           int batchCount);
hipblasStatus_t hipblasDscalStridedBatched(hipblasHandle_t handle, int n, const double *alpha,
                                           double *x, int incx, hipblasStride stridex,
                                           int batchCount);
hipblasStatus_t hipblasCscalStridedBatched(hipblasHandle_t handle, int n, const hipComplex *alpha,
                                           hipComplex *x, int incx, hipblasStride stridex,
                                           int batchCount);
hipblasStatus_t hipblasZscalStridedBatched(hipblasHandle_t handle, int n,
                                           const hipDoubleComplex *alpha, hipDoubleComplex *x,
                                           int incx, hipblasStride stridex, int batchCount);
hipblasStatus_t hipblasCsscal(hipblasHandle_t handle, int n, const float *alpha, hipComplex *x,
                              int incx);
hipblasStatus_t hipblasZdscal(hipblasHandle_t handle, int n, const double *alpha,
                              hipDoubleComplex *x, int incx);
hipblasStatus_t hipblasCsscalBatched(hipblasHandle_t handle, int n, const float *alpha,
                                     hipComplex *const *x, int incx, int batchCount);
hipblasStatus_t hipblasZdscalBatched(hipblasHandle_t handle, int n, const double *alpha,
                                     hipDoubleComplex *const *x, int incx, int batchCount);
hipblasStatus_t hipblasCsscalStridedBatched(hipblasHandle_t handle, int n, const float *alpha,
                                            hipComplex *x, int incx, hipblasStride stridex,
                                            int batchCount);
hipblasStatus_t hipblasZdscalStridedBatched(hipblasHandle_t handle, int n, const double *alpha,
                                            hipDoubleComplex *x, int incx, hipblasStride stridex,
                                            int batchCount);

/* Rotates each pair (x[i], y[i]) by the cosine c and the sine s. In Cs and Zd, s is real. */
hipblasStatus_t hipblasSrot(hipblasHandle_t handle, int n, float *x, int incx, float *y, int incy,
                            const float *c, const float *s);
hipblasStatus_t hipblasDrot(hipblasHandle_t handle, int n, double *x, int incx, double *y, int incy,
                            const double *c, const double *s);
hipblasStatus_t hipblasCrot(hipblasHandle_t handle, int n, hipComplex *x, int incx, hipComplex *y,
                            int incy, const float *c, const hipComplex *s);
hipblasStatus_t hipblasZrot(hipblasHandle_t handle, int n, hipDoubleComplex *x, int incx,
                            hipDoubleComplex *y, int incy, const double *c,
                            const hipDoubleComplex *s);
hipblasStatus_t hipblasSrotBatched(hipblasHandle_t handle, int n, float *const *x, int incx,
                                   float *const *y, int incy, const float *c, const float *s,
                                   int batchCount);
hipblasStatus_t hipblasDrotBatched(hipblasHandle_t handle, int n, double *const *x, int incx,
                                   double *const *y, int incy, const double *c, const double *s,
                                   int batchCount);
hipblasStatus_t hipblasCrotBatched(hipblasHandle_t handle, int n, hipComplex *const *x, int incx,
                                   hipComplex *const *y, int incy, const float *c,
                                   const hipComplex *s, int batchCount);
hipblasStatus_t hipblasZrotBatched(hipblasHandle_t handle, int n, hipDoubleComplex *const *x,
                                   int incx, hipDoubleComplex *const *y, int incy, const double *c,
                                   const hipDoubleComplex *s, int batchCount);
hipblasStatus_t hipblasSrotStridedBatched(hipblasHandle_t handle, int n, float *x, int incx,
                                          hipblasStride stridex, float *y, int incy,
                                          hipblasStride stridey, const float *c, const float *s,
                                          int batchCount);
hipblasStatus_t hipblasDrotStridedBatched(hipblasHandle_t handle, int n, double *x, int incx,
                                          hipblasStride stridex, double *y, int incy,
                                          hipblasStride stridey, const double *c, const double *s,
                                          int batchCount);
hipblasStatus_t hipblasCrotStridedBatched(hipblasHandle_t handle, int n, hipComplex *x, int incx,
                                          hipblasStride stridex, hipComplex *y, int incy,
                                          hipblasStride stridey, const float *c,
                                          const hipComplex *s, int batchCount);
hipblasStatus_t hipblasZrotStridedBatched(hipblasHandle_t handle, int n, hipDoubleComplex *x,
                                          int incx, hipblasStride stridex, hipDoubleComplex *y,
                                          int incy, hipblasStride stridey, const double *c,
                                          const hipDoubleComplex *s, int batchCount);
hipblasStatus_t hipblasCsrot(hipblasHandle_t handle, int n, hipComplex *x, int incx, hipComplex *y,
                             int incy, const float *c, const float *s);
hipblasStatus_t hipblasZdrot(hipblasHandle_t handle, int n, hipDoubleComplex *x, int incx,
                             hipDoubleComplex *y, int incy, const double *c, const double *s);
hipblasStatus_t hipblasCsrotBatched(hipblasHandle_t handle, int n, hipComplex *const *x, int incx,
                                    hipComplex *const *y, int incy, const float *c, const float *s,
                                    int batchCount);
hipblasStatus_t hipblasZdrotBatched(hipblasHandle_t handle, int n, hipDoubleComplex *const *x,
                                    int incx, hipDoubleComplex *const *y, int incy, const double *c,
                                    const double *s, int batchCount);
hipblasStatus_t hipblasCsrotStridedBatched(hipblasHandle_t handle, int n, hipComplex *x, int incx,
                                           hipblasStride stridex, hipComplex *y, int incy,
                                           hipblasStride stridey, const float *c, const float *s,
                                           int batchCount);
hipblasStatus_t hipblasZdrotStridedBatched(hipblasHandle_t handle, int n, hipDoubleComplex *x,
                                           int incx, hipblasStride stridex, hipDoubleComplex *y,
                                           int incy, hipblasStride stridey, const double *c,
                                           const double *s, int batchCount);

/* Finds the rotation that turns (a, b) into (r, 0), and stores r in a. */
hipblasStatus_t hipblasSrotg(hipblasHandle_t handle, float *a, float *b, float *c, float *s);
hipblasStatus_t hipblasDrotg(hipblasHandle_t handle, double *a, double *b, double *c, double *s);
hipblasStatus_t hipblasCrotg(hipblasHandle_t handle, hipComplex *a, hipComplex *b, float *c,
                             hipComplex *s);
hipblasStatus_t hipblasZrotg(hipblasHandle_t handle, hipDoubleComplex *a, hipDoubleComplex *b,
                             double *c, hipDoubleComplex *s);

/* rotm applies a modified Givens rotation, whose five numbers rotmg finds. */
hipblasStatus_t hipblasSrotm(hipblasHandle_t handle, int n, float *x, int incx, float *y, int incy,
                             const float *param);
hipblasStatus_t hipblasDrotm(hipblasHandle_t handle, int n, double *x, int incx, double *y,
                             int incy, const double *param);
hipblasStatus_t hipblasSrotmg(hipblasHandle_t handle, float *d1, float *d2, float *x1,
                              const float *y1, float *param);
hipblasStatus_t hipblasDrotmg(hipblasHandle_t handle, double *d1, double *d2, double *x1,
                              const double *y1, double *param);

/* ---- Level 2: a matrix and vectors */

/* y = alpha * op(A) * x + beta * y */
hipblasStatus_t hipblasSgemv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                             const float *alpha, const float *A, int lda, const float *x, int incx,
                             const float *beta, float *y, int incy);
hipblasStatus_t hipblasDgemv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                             const double *alpha, const double *A, int lda, const double *x,
                             int incx, const double *beta, double *y, int incy);
hipblasStatus_t hipblasCgemv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                             const hipComplex *alpha, const hipComplex *A, int lda,
                             const hipComplex *x, int incx, const hipComplex *beta, hipComplex *y,
                             int incy);
hipblasStatus_t hipblasZgemv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *A, int lda,
                             const hipDoubleComplex *x, int incx, const hipDoubleComplex *beta,
                             hipDoubleComplex *y, int incy);
hipblasStatus_t hipblasSgemvBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                    const float *alpha, const float *const *A, int lda,
                                    const float *const *x, int incx, const float *beta,
                                    float *const *y, int incy, int batchCount);
hipblasStatus_t hipblasDgemvBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                    const double *alpha, const double *const *A, int lda,
                                    const double *const *x, int incx, const double *beta,
                                    double *const *y, int incy, int batchCount);
hipblasStatus_t hipblasCgemvBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                    const hipComplex *alpha, const hipComplex *const *A, int lda,
                                    const hipComplex *const *x, int incx, const hipComplex *beta,
                                    hipComplex *const *y, int incy, int batchCount);
hipblasStatus_t hipblasZgemvBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *A,
                                    int lda, const hipDoubleComplex *const *x, int incx,
                                    const hipDoubleComplex *beta, hipDoubleComplex *const *y,
                                    int incy, int batchCount);
hipblasStatus_t hipblasSgemvStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m,
                                           int n, const float *alpha, const float *A, int lda,
                                           hipblasStride strideA, const float *x, int incx,
                                           hipblasStride stridex, const float *beta, float *y,
                                           int incy, hipblasStride stridey, int batchCount);
hipblasStatus_t hipblasDgemvStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m,
                                           int n, const double *alpha, const double *A, int lda,
                                           hipblasStride strideA, const double *x, int incx,
                                           hipblasStride stridex, const double *beta, double *y,
                                           int incy, hipblasStride stridey, int batchCount);
hipblasStatus_t hipblasCgemvStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m,
                                           int n, const hipComplex *alpha, const hipComplex *A,
                                           int lda, hipblasStride strideA, const hipComplex *x,
                                           int incx, hipblasStride stridex, const hipComplex *beta,
                                           hipComplex *y, int incy, hipblasStride stridey,
                                           int batchCount);
hipblasStatus_t hipblasZgemvStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m,
                                           int n, const hipDoubleComplex *alpha,
                                           const hipDoubleComplex *A, int lda,
                                           hipblasStride strideA, const hipDoubleComplex *x,
                                           int incx, hipblasStride stridex,
                                           const hipDoubleComplex *beta, hipDoubleComplex *y,
                                           int incy, hipblasStride stridey, int batchCount);

/* As gemv, for a band of kl diagonals below the main one and ku above. */
hipblasStatus_t hipblasSgbmv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl,
                             int ku, const float *alpha, const float *A, int lda, const float *x,
                             int incx, const float *beta, float *y, int incy);
hipblasStatus_t hipblasDgbmv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl,
                             int ku, const double *alpha, const double *A, int lda, const double *x,
                             int incx, const double *beta, double *y, int incy);
hipblasStatus_t hipblasCgbmv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl,
                             int ku, const hipComplex *alpha, const hipComplex *A, int lda,
                             const hipComplex *x, int incx, const hipComplex *beta, hipComplex *y,
                             int incy);
hipblasStatus_t hipblasZgbmv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl,
                             int ku, const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                             int lda, const hipDoubleComplex *x, int incx,
                             const hipDoubleComplex *beta, hipDoubleComplex *y, int incy);
hipblasStatus_t hipblasSgbmvBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                    int kl, int ku, const float *alpha, const float *const *A,
                                    int lda, const float *const *x, int incx, const float *beta,
                                    float *const *y, int incy, int batchCount);
hipblasStatus_t hipblasDgbmvBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                    int kl, int ku, const double *alpha, const double *const *A,
                                    int lda, const double *const *x, int incx, const double *beta,
                                    double *const *y, int incy, int batchCount);
hipblasStatus_t hipblasCgbmvBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                    int kl, int ku, const hipComplex *alpha,
                                    const hipComplex *const *A, int lda, const hipComplex *const *x,
                                    int incx, const hipComplex *beta, hipComplex *const *y,
                                    int incy, int batchCount);
hipblasStatus_t hipblasZgbmvBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                    int kl, int ku, const hipDoubleComplex *alpha,
                                    const hipDoubleComplex *const *A, int lda,
                                    const hipDoubleComplex *const *x, int incx,
                                    const hipDoubleComplex *beta, hipDoubleComplex *const *y,
                                    int incy, int batchCount);
hipblasStatus_t hipblasSgbmvStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m,
                                           int n, int kl, int ku, const float *alpha,
                                           const float *A, int lda, hipblasStride strideA,
                                           const float *x, int incx, hipblasStride stridex,
                                           const float *beta, float *y, int incy,
                                           hipblasStride stridey, int batchCount);
hipblasStatus_t hipblasDgbmvStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m,
                                           int n, int kl, int ku, const double *alpha,
                                           const double *A, int lda, hipblasStride strideA,
                                           const double *x, int incx, hipblasStride stridex,
                                           const double *beta, double *y, int incy,
                                           hipblasStride stridey, int batchCount);
hipblasStatus_t hipblasCgbmvStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m,
                                           int n, int kl, int ku, const hipComplex *alpha,
                                           const hipComplex *A, int lda, hipblasStride strideA,
                                           const hipComplex *x, int incx, hipblasStride stridex,
                                           const hipComplex *beta, hipComplex *y, int incy,
                                           hipblasStride stridey, int batchCount);
hipblasStatus_t hipblasZgbmvStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m,
                                           int n, int kl, int ku, const hipDoubleComplex *alpha,
                                           const hipDoubleComplex *A, int lda,
                                           hipblasStride strideA, const hipDoubleComplex *x,
                                           int incx, hipblasStride stridex,
                                           const hipDoubleComplex *beta, hipDoubleComplex *y,
                                           int incy, hipblasStride stridey, int batchCount);

/* y = alpha * A * x + beta * y, where A is symmetric: full, banded or packed. */
hipblasStatus_t hipblasSsymv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                             const float *alpha, const float *A, int lda, const float *x, int incx,
                             const float *beta, float *y, int incy);
hipblasStatus_t hipblasDsymv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                             const double *alpha, const double *A, int lda, const double *x,
                             int incx, const double *beta, double *y, int incy);
hipblasStatus_t hipblasCsymv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                             const hipComplex *alpha, const hipComplex *A, int lda,
                             const hipComplex *x, int incx, const hipComplex *beta, hipComplex *y,
                             int incy);
hipblasStatus_t hipblasZsymv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *A, int lda,
                             const hipDoubleComplex *x, int incx, const hipDoubleComplex *beta,
                             hipDoubleComplex *y, int incy);
hipblasStatus_t hipblasSsymvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                    const float *alpha, const float *const *A, int lda,
                                    const float *const *x, int incx, const float *beta,
                                    float *const *y, int incy, int batchCount);
hipblasStatus_t hipblasDsymvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                    const double *alpha, const double *const *A, int lda,
                                    const double *const *x, int incx, const double *beta,
                                    double *const *y, int incy, int batchCount);
hipblasStatus_t hipblasCsymvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                    const hipComplex *alpha, const hipComplex *const *A, int lda,
                                    const hipComplex *const *x, int incx, const hipComplex *beta,
                                    hipComplex *const *y, int incy, int batchCount);
hipblasStatus_t hipblasZsymvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *A,
                                    int lda, const hipDoubleComplex *const *x, int incx,
                                    const hipDoubleComplex *beta, hipDoubleComplex *const *y,
                                    int incy, int batchCount);
hipblasStatus_t hipblasSsymvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           const float *alpha, const float *A, int lda,
                                           hipblasStride strideA, const float *x, int incx,
                                           hipblasStride stridex, const float *beta, float *y,
                                           int incy, hipblasStride stridey, int batchCount);
hipblasStatus_t hipblasDsymvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           const double *alpha, const double *A, int lda,
                                           hipblasStride strideA, const double *x, int incx,
                                           hipblasStride stridex, const double *beta, double *y,
                                           int incy, hipblasStride stridey, int batchCount);
hipblasStatus_t hipblasCsymvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           const hipComplex *alpha, const hipComplex *A, int lda,
                                           hipblasStride strideA, const hipComplex *x, int incx,
                                           hipblasStride stridex, const hipComplex *beta,
                                           hipComplex *y, int incy, hipblasStride stridey,
                                           int batchCount);
hipblasStatus_t hipblasZsymvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                           int lda, hipblasStride strideA,
                                           const hipDoubleComplex *x, int incx,
                                           hipblasStride stridex, const hipDoubleComplex *beta,
                                           hipDoubleComplex *y, int incy, hipblasStride stridey,
                                           int batchCount);
hipblasStatus_t hipblasSsbmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k,
                             const float *alpha, const float *A, int lda, const float *x, int incx,
                             const float *beta, float *y, int incy);
hipblasStatus_t hipblasDsbmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k,
                             const double *alpha, const double *A, int lda, const double *x,
                             int incx, const double *beta, double *y, int incy);
hipblasStatus_t hipblasSsbmvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k,
                                    const float *alpha, const float *const *A, int lda,
                                    const float *const *x, int incx, const float *beta,
                                    float *const *y, int incy, int batchCount);
hipblasStatus_t hipblasDsbmvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k,
                                    const double *alpha, const double *const *A, int lda,
                                    const double *const *x, int incx, const double *beta,
                                    double *const *y, int incy, int batchCount);
hipblasStatus_t hipblasSsbmvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           int k, const float *alpha, const float *A, int lda,
                                           hipblasStride strideA, const float *x, int incx,
                                           hipblasStride stridex, const float *beta, float *y,
                                           int incy, hipblasStride stridey, int batchCount);
hipblasStatus_t hipblasDsbmvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           int k, const double *alpha, const double *A, int lda,
                                           hipblasStride strideA, const double *x, int incx,
                                           hipblasStride stridex, const double *beta, double *y,
                                           int incy, hipblasStride stridey, int batchCount);
hipblasStatus_t hipblasSspmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                             const float *alpha, const float *A, const float *x, int incx,
                             const float *beta, float *y, int incy);
hipblasStatus_t hipblasDspmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                             const double *alpha, const double *A, const double *x, int incx,
                             const double *beta, double *y, int incy);
hipblasStatus_t hipblasSspmvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                    const float *alpha, const float *const *A,
                                    const float *const *x, int incx, const float *beta,
                                    float *const *y, int incy, int batchCount);
hipblasStatus_t hipblasDspmvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                    const double *alpha, const double *const *A,
                                    const double *const *x, int incx, const double *beta,
                                    double *const *y, int incy, int batchCount);
hipblasStatus_t hipblasSspmvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           const float *alpha, const float *A,
                                           hipblasStride strideA, const float *x, int incx,
                                           hipblasStride stridex, const float *beta, float *y,
                                           int incy, hipblasStride stridey, int batchCount);
hipblasStatus_t hipblasDspmvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           const double *alpha, const double *A,
                                           hipblasStride strideA, const double *x, int incx,
                                           hipblasStride stridex, const double *beta, double *y,
                                           int incy, hipblasStride stridey, int batchCount);

/* y = alpha * A * x + beta * y, where A is Hermitian: full, banded or packed. */
hipblasStatus_t hipblasChemv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                             const hipComplex *alpha, const hipComplex *A, int lda,
                             const hipComplex *x, int incx, const hipComplex *beta, hipComplex *y,
                             int incy);
hipblasStatus_t hipblasZhemv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *A, int lda,
                             const hipDoubleComplex *x, int incx, const hipDoubleComplex *beta,
                             hipDoubleComplex *y, int incy);
hipblasStatus_t hipblasChemvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                    const hipComplex *alpha, const hipComplex *const *A, int lda,
                                    const hipComplex *const *x, int incx, const hipComplex *beta,
                                    hipComplex *const *y, int incy, int batchCount);
hipblasStatus_t hipblasZhemvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *A,
                                    int lda, const hipDoubleComplex *const *x, int incx,
                                    const hipDoubleComplex *beta, hipDoubleComplex *const *y,
                                    int incy, int batchCount);
hipblasStatus_t hipblasChemvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           const hipComplex *alpha, const hipComplex *A, int lda,
                                           hipblasStride strideA, const hipComplex *x, int incx,
                                           hipblasStride stridex, const hipComplex *beta,
                                           hipComplex *y, int incy, hipblasStride stridey,
                                           int batchCount);
hipblasStatus_t hipblasZhemvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                           int lda, hipblasStride strideA,
                                           const hipDoubleComplex *x, int incx,
                                           hipblasStride stridex, const hipDoubleComplex *beta,
                                           hipDoubleComplex *y, int incy, hipblasStride stridey,
                                           int batchCount);
hipblasStatus_t hipblasChbmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k,
                             const hipComplex *alpha, const hipComplex *A, int lda,
                             const hipComplex *x, int incx, const hipComplex *beta, hipComplex *y,
                             int incy);
hipblasStatus_t hipblasZhbmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *A, int lda,
                             const hipDoubleComplex *x, int incx, const hipDoubleComplex *beta,
                             hipDoubleComplex *y, int incy);
hipblasStatus_t hipblasChbmvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k,
                                    const hipComplex *alpha, const hipComplex *const *A, int lda,
                                    const hipComplex *const *x, int incx, const hipComplex *beta,
                                    hipComplex *const *y, int incy, int batchCount);
hipblasStatus_t hipblasZhbmvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *A,
                                    int lda, const hipDoubleComplex *const *x, int incx,
                                    const hipDoubleComplex *beta, hipDoubleComplex *const *y,
                                    int incy, int batchCount);
hipblasStatus_t hipblasChbmvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           int k, const hipComplex *alpha, const hipComplex *A,
                                           int lda, hipblasStride strideA, const hipComplex *x,
                                           int incx, hipblasStride stridex, const hipComplex *beta,
                                           hipComplex *y, int incy, hipblasStride stridey,
                                           int batchCount);
hipblasStatus_t hipblasZhbmvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           int k, const hipDoubleComplex *alpha,
                                           const hipDoubleComplex *A, int lda,
                                           hipblasStride strideA, const hipDoubleComplex *x,
                                           int incx, hipblasStride stridex,
                                           const hipDoubleComplex *beta, hipDoubleComplex *y,
                                           int incy, hipblasStride stridey, int batchCount);
hipblasStatus_t hipblasChpmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                             const hipComplex *alpha, const hipComplex *A, const hipComplex *x,
                             int incx, const hipComplex *beta, hipComplex *y, int incy);
hipblasStatus_t hipblasZhpmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                             const hipDoubleComplex *x, int incx, const hipDoubleComplex *beta,
                             hipDoubleComplex *y, int incy);
hipblasStatus_t hipblasChpmvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                    const hipComplex *alpha, const hipComplex *const *A,
                                    const hipComplex *const *x, int incx, const hipComplex *beta,
                                    hipComplex *const *y, int incy, int batchCount);
hipblasStatus_t hipblasZhpmvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *A,
                                    const hipDoubleComplex *const *x, int incx,
                                    const hipDoubleComplex *beta, hipDoubleComplex *const *y,
                                    int incy, int batchCount);
hipblasStatus_t hipblasChpmvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           const hipComplex *alpha, const hipComplex *A,
                                           hipblasStride strideA, const hipComplex *x, int incx,
                                           hipblasStride stridex, const hipComplex *beta,
                                           hipComplex *y, int incy, hipblasStride stridey,
                                           int batchCount);
hipblasStatus_t hipblasZhpmvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                           hipblasStride strideA, const hipDoubleComplex *x,
                                           int incx, hipblasStride stridex,
                                           const hipDoubleComplex *beta, hipDoubleComplex *y,
                                           int incy, hipblasStride stridey, int batchCount);

/* x = op(A) * x, where A is triangular: full, banded or packed. */
hipblasStatus_t hipblasStrmv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                             const float *A, int lda, float *x, int incx);
hipblasStatus_t hipblasDtrmv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                             const double *A, int lda, double *x, int incx);
hipblasStatus_t hipblasCtrmv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                             const hipComplex *A, int lda, hipComplex *x, int incx);
hipblasStatus_t hipblasZtrmv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                             const hipDoubleComplex *A, int lda, hipDoubleComplex *x, int incx);
hipblasStatus_t hipblasStrmvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                    const float *const *A, int lda, float *const *x, int incx,
                                    int batchCount);
hipblasStatus_t hipblasDtrmvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                    const double *const *A, int lda, double *const *x, int incx,
                                    int batchCount);
hipblasStatus_t hipblasCtrmvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                    const hipComplex *const *A, int lda, hipComplex *const *x,
                                    int incx, int batchCount);
hipblasStatus_t hipblasZtrmvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                    const hipDoubleComplex *const *A, int lda,
                                    hipDoubleComplex *const *x, int incx, int batchCount);
hipblasStatus_t hipblasStrmvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           const float *A, int lda, hipblasStride strideA, float *x,
                                           int incx, hipblasStride stridex, int batchCount);
hipblasStatus_t hipblasDtrmvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           const double *A, int lda, hipblasStride strideA,
                                           double *x, int incx, hipblasStride stridex,
                                           int batchCount);
hipblasStatus_t hipblasCtrmvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           const hipComplex *A, int lda, hipblasStride strideA,
                                           hipComplex *x, int incx, hipblasStride stridex,
                                           int batchCount);
hipblasStatus_t hipblasZtrmvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           const hipDoubleComplex *A, int lda,
                                           hipblasStride strideA, hipDoubleComplex *x, int incx,
                                           hipblasStride stridex, int batchCount);
hipblasStatus_t hipblasStbmv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k,
                             const float *A, int lda, float *x, int incx);
hipblasStatus_t hipblasDtbmv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k,
                             const double *A, int lda, double *x, int incx);
hipblasStatus_t hipblasCtbmv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k,
                             const hipComplex *A, int lda, hipComplex *x, int incx);
hipblasStatus_t hipblasZtbmv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k,
                             const hipDoubleComplex *A, int lda, hipDoubleComplex *x, int incx);
hipblasStatus_t hipblasStbmvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k,
                                    const float *const *A, int lda, float *const *x, int incx,
                                    int batchCount);
hipblasStatus_t hipblasDtbmvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k,
                                    const double *const *A, int lda, double *const *x, int incx,
                                    int batchCount);
hipblasStatus_t hipblasCtbmvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k,
                                    const hipComplex *const *A, int lda, hipComplex *const *x,
                                    int incx, int batchCount);
hipblasStatus_t hipblasZtbmvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k,
                                    const hipDoubleComplex *const *A, int lda,
                                    hipDoubleComplex *const *x, int incx, int batchCount);
hipblasStatus_t hipblasStbmvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           int k, const float *A, int lda, hipblasStride strideA,
                                           float *x, int incx, hipblasStride stridex,
                                           int batchCount);
hipblasStatus_t hipblasDtbmvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           int k, const double *A, int lda, hipblasStride strideA,
                                           double *x, int incx, hipblasStride stridex,
                                           int batchCount);
hipblasStatus_t hipblasCtbmvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           int k, const hipComplex *A, int lda,
                                           hipblasStride strideA, hipComplex *x, int incx,
                                           hipblasStride stridex, int batchCount);
hipblasStatus_t hipblasZtbmvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           int k, const hipDoubleComplex *A, int lda,
                                           hipblasStride strideA, hipDoubleComplex *x, int incx,
                                           hipblasStride stridex, int batchCount);
hipblasStatus_t hipblasStpmv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                             const float *A, float *x, int incx);
hipblasStatus_t hipblasDtpmv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                             const double *A, double *x, int incx);
hipblasStatus_t hipblasCtpmv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                             const hipComplex *A, hipComplex *x, int incx);
hipblasStatus_t hipblasZtpmv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                             const hipDoubleComplex *A, hipDoubleComplex *x, int incx);
hipblasStatus_t hipblasStpmvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                    const float *const *A, float *const *x, int incx,
                                    int batchCount);
hipblasStatus_t hipblasDtpmvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                    const double *const *A, double *const *x, int incx,
                                    int batchCount);
hipblasStatus_t hipblasCtpmvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                    const hipComplex *const *A, hipComplex *const *x, int incx,
                                    int batchCount);
hipblasStatus_t hipblasZtpmvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                    const hipDoubleComplex *const *A, hipDoubleComplex *const *x,
                                    int incx, int batchCount);
hipblasStatus_t hipblasStpmvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           const float *A, hipblasStride strideA, float *x,
                                           int incx, hipblasStride stridex, int batchCount);
hipblasStatus_t hipblasDtpmvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           const double *A, hipblasStride strideA, double *x,
                                           int incx, hipblasStride stridex, int batchCount);
hipblasStatus_t hipblasCtpmvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           const hipComplex *A, hipblasStride strideA,
                                           hipComplex *x, int incx, hipblasStride stridex,
                                           int batchCount);
hipblasStatus_t hipblasZtpmvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           const hipDoubleComplex *A, hipblasStride strideA,
                                           hipDoubleComplex *x, int incx, hipblasStride stridex,
                                           int batchCount);

/* Replaces x by the solution z of op(A) * z = x, where A is triangular: full, banded or packed. */
hipblasStatus_t hipblasStrsv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                             const float *A, int lda, float *x, int incx);
hipblasStatus_t hipblasDtrsv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                             const double *A, int lda, double *x, int incx);
hipblasStatus_t hipblasCtrsv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                             const hipComplex *A, int lda, hipComplex *x, int incx);
hipblasStatus_t hipblasZtrsv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                             const hipDoubleComplex *A, int lda, hipDoubleComplex *x, int incx);
hipblasStatus_t hipblasStrsvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                    const float *const *A, int lda, float *const *x, int incx,
                                    int batchCount);
hipblasStatus_t hipblasDtrsvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                    const double *const *A, int lda, double *const *x, int incx,
                                    int batchCount);
hipblasStatus_t hipblasCtrsvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                    const hipComplex *const *A, int lda, hipComplex *const *x,
                                    int incx, int batchCount);
hipblasStatus_t hipblasZtrsvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                    const hipDoubleComplex *const *A, int lda,
                                    hipDoubleComplex *const *x, int incx, int batchCount);
hipblasStatus_t hipblasStrsvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           const float *A, int lda, hipblasStride strideA, float *x,
                                           int incx, hipblasStride stridex, int batchCount);
hipblasStatus_t hipblasDtrsvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           const double *A, int lda, hipblasStride strideA,
                                           double *x, int incx, hipblasStride stridex,
                                           int batchCount);
hipblasStatus_t hipblasCtrsvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           const hipComplex *A, int lda, hipblasStride strideA,
                                           hipComplex *x, int incx, hipblasStride stridex,
                                           int batchCount);
hipblasStatus_t hipblasZtrsvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           const hipDoubleComplex *A, int lda,
                                           hipblasStride strideA, hipDoubleComplex *x, int incx,
                                           hipblasStride stridex, int batchCount);
hipblasStatus_t hipblasStbsv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k,
                             const float *A, int lda, float *x, int incx);
hipblasStatus_t hipblasDtbsv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k,
                             const double *A, int lda, double *x, int incx);
hipblasStatus_t hipblasCtbsv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k,
                             const hipComplex *A, int lda, hipComplex *x, int incx);
hipblasStatus_t hipblasZtbsv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k,
                             const hipDoubleComplex *A, int lda, hipDoubleComplex *x, int incx);
hipblasStatus_t hipblasStbsvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k,
                                    const float *const *A, int lda, float *const *x, int incx,
                                    int batchCount);
hipblasStatus_t hipblasDtbsvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k,
                                    const double *const *A, int lda, double *const *x, int incx,
                                    int batchCount);
hipblasStatus_t hipblasCtbsvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k,
                                    const hipComplex *const *A, int lda, hipComplex *const *x,
                                    int incx, int batchCount);
hipblasStatus_t hipblasZtbsvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k,
                                    const hipDoubleComplex *const *A, int lda,
                                    hipDoubleComplex *const *x, int incx, int batchCount);
hipblasStatus_t hipblasStbsvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           int k, const float *A, int lda, hipblasStride strideA,
                                           float *x, int incx, hipblasStride stridex,
                                           int batchCount);
hipblasStatus_t hipblasDtbsvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           int k, const double *A, int lda, hipblasStride strideA,
                                           double *x, int incx, hipblasStride stridex,
                                           int batchCount);
hipblasStatus_t hipblasCtbsvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           int k, const hipComplex *A, int lda,
                                           hipblasStride strideA, hipComplex *x, int incx,
                                           hipblasStride stridex, int batchCount);
hipblasStatus_t hipblasZtbsvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           int k, const hipDoubleComplex *A, int lda,
                                           hipblasStride strideA, hipDoubleComplex *x, int incx,
                                           hipblasStride stridex, int batchCount);
hipblasStatus_t hipblasStpsv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                             const float *A, float *x, int incx);
hipblasStatus_t hipblasDtpsv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                             const double *A, double *x, int incx);
hipblasStatus_t hipblasCtpsv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                             const hipComplex *A, hipComplex *x, int incx);
hipblasStatus_t hipblasZtpsv(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                             const hipDoubleComplex *A, hipDoubleComplex *x, int incx);
hipblasStatus_t hipblasStpsvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                    const float *const *A, float *const *x, int incx,
                                    int batchCount);
hipblasStatus_t hipblasDtpsvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                    const double *const *A, double *const *x, int incx,
                                    int batchCount);
hipblasStatus_t hipblasCtpsvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                    const hipComplex *const *A, hipComplex *const *x, int incx,
                                    int batchCount);
hipblasStatus_t hipblasZtpsvBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                    const hipDoubleComplex *const *A, hipDoubleComplex *const *x,
                                    int incx, int batchCount);
hipblasStatus_t hipblasStpsvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           const float *A, hipblasStride strideA, float *x,
                                           int incx, hipblasStride stridex, int batchCount);
hipblasStatus_t hipblasDtpsvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           const double *A, hipblasStride strideA, double *x,
                                           int incx, hipblasStride stridex, int batchCount);
hipblasStatus_t hipblasCtpsvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           const hipComplex *A, hipblasStride strideA,
                                           hipComplex *x, int incx, hipblasStride stridex,
                                           int batchCount);
hipblasStatus_t hipblasZtpsvStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, hipblasDiagType_t diag, int n,
                                           const hipDoubleComplex *A, hipblasStride strideA,
                                           hipDoubleComplex *x, int incx, hipblasStride stridex,
                                           int batchCount);

/* A += alpha * x * y^T. gerc conjugates y, and geru does not. */
hipblasStatus_t hipblasSger(hipblasHandle_t handle, int m, int n, const float *alpha,
                            const float *x, int incx, const float *y, int incy, float *A, int lda);
hipblasStatus_t hipblasDger(hipblasHandle_t handle, int m, int n, const double *alpha,
                            const double *x, int incx, const double *y, int incy, double *A,
                            int lda);
hipblasStatus_t hipblasSgerBatched(hipblasHandle_t handle, int m, int n, const float *alpha,
                                   const float *const *x, int incx, const float *const *y, int incy,
                                   float *const *A, int lda, int batchCount);
hipblasStatus_t hipblasDgerBatched(hipblasHandle_t handle, int m, int n, const double *alpha,
                                   const double *const *x, int incx, const double *const *y,
                                   int incy, double *const *A, int lda, int batchCount);
hipblasStatus_t hipblasSgerStridedBatched(hipblasHandle_t handle, int m, int n, const float *alpha,
                                          const float *x, int incx, hipblasStride stridex,
                                          const float *y, int incy, hipblasStride stridey, float *A,
                                          int lda, hipblasStride strideA, int batchCount);
hipblasStatus_t hipblasDgerStridedBatched(hipblasHandle_t handle, int m, int n, const double *alpha,
                                          const double *x, int incx, hipblasStride stridex,
                                          const double *y, int incy, hipblasStride stridey,
                                          double *A, int lda, hipblasStride strideA,
                                          int batchCount);
hipblasStatus_t hipblasCgeru(hipblasHandle_t handle, int m, int n, const hipComplex *alpha,
                             const hipComplex *x, int incx, const hipComplex *y, int incy,
                             hipComplex *A, int lda);
hipblasStatus_t hipblasZgeru(hipblasHandle_t handle, int m, int n, const hipDoubleComplex *alpha,
                             const hipDoubleComplex *x, int incx, const hipDoubleComplex *y,
                             int incy, hipDoubleComplex *A, int lda);
hipblasStatus_t hipblasCgeruBatched(hipblasHandle_t handle, int m, int n, const hipComplex *alpha,
                                    const hipComplex *const *x, int incx,
                                    const hipComplex *const *y, int incy, hipComplex *const *A,
                                    int lda, int batchCount);
hipblasStatus_t hipblasZgeruBatched(hipblasHandle_t handle, int m, int n,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *x,
                                    int incx, const hipDoubleComplex *const *y, int incy,
                                    hipDoubleComplex *const *A, int lda, int batchCount);
hipblasStatus_t hipblasCgeruStridedBatched(hipblasHandle_t handle, int m, int n,
                                           const hipComplex *alpha, const hipComplex *x, int incx,
                                           hipblasStride stridex, const hipComplex *y, int incy,
                                           hipblasStride stridey, hipComplex *A, int lda,
                                           hipblasStride strideA, int batchCount);
hipblasStatus_t hipblasZgeruStridedBatched(hipblasHandle_t handle, int m, int n,
                                           const hipDoubleComplex *alpha, const hipDoubleComplex *x,
                                           int incx, hipblasStride stridex,
                                           const hipDoubleComplex *y, int incy,
                                           hipblasStride stridey, hipDoubleComplex *A, int lda,
                                           hipblasStride strideA, int batchCount);
hipblasStatus_t hipblasCgerc(hipblasHandle_t handle, int m, int n, const hipComplex *alpha,
                             const hipComplex *x, int incx, const hipComplex *y, int incy,
                             hipComplex *A, int lda);
hipblasStatus_t hipblasZgerc(hipblasHandle_t handle, int m, int n, const hipDoubleComplex *alpha,
                             const hipDoubleComplex *x, int incx, const hipDoubleComplex *y,
                             int incy, hipDoubleComplex *A, int lda);
hipblasStatus_t hipblasCgercBatched(hipblasHandle_t handle, int m, int n, const hipComplex *alpha,
                                    const hipComplex *const *x, int incx,
                                    const hipComplex *const *y, int incy, hipComplex *const *A,
                                    int lda, int batchCount);
hipblasStatus_t hipblasZgercBatched(hipblasHandle_t handle, int m, int n,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *x,
                                    int incx, const hipDoubleComplex *const *y, int incy,
                                    hipDoubleComplex *const *A, int lda, int batchCount);
hipblasStatus_t hipblasCgercStridedBatched(hipblasHandle_t handle, int m, int n,
                                           const hipComplex *alpha, const hipComplex *x, int incx,
                                           hipblasStride stridex, const hipComplex *y, int incy,
                                           hipblasStride stridey, hipComplex *A, int lda,
                                           hipblasStride strideA, int batchCount);
hipblasStatus_t hipblasZgercStridedBatched(hipblasHandle_t handle, int m, int n,
                                           const hipDoubleComplex *alpha, const hipDoubleComplex *x,
                                           int incx, hipblasStride stridex,
                                           const hipDoubleComplex *y, int incy,
                                           hipblasStride stridey, hipDoubleComplex *A, int lda,
                                           hipblasStride strideA, int batchCount);

/* A += alpha * x * x^T, where A is symmetric: full or packed. */
hipblasStatus_t hipblasSsyr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                            const float *alpha, const float *x, int incx, float *A, int lda);
hipblasStatus_t hipblasDsyr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                            const double *alpha, const double *x, int incx, double *A, int lda);
hipblasStatus_t hipblasCsyr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                            const hipComplex *alpha, const hipComplex *x, int incx, hipComplex *A,
                            int lda);
hipblasStatus_t hipblasZsyr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                            const hipDoubleComplex *alpha, const hipDoubleComplex *x, int incx,
                            hipDoubleComplex *A, int lda);
hipblasStatus_t hipblasSsyrBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                   const float *alpha, const float *const *x, int incx,
                                   float *const *A, int lda, int batchCount);
hipblasStatus_t hipblasDsyrBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                   const double *alpha, const double *const *x, int incx,
                                   double *const *A, int lda, int batchCount);
hipblasStatus_t hipblasCsyrBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                   const hipComplex *alpha, const hipComplex *const *x, int incx,
                                   hipComplex *const *A, int lda, int batchCount);
hipblasStatus_t hipblasZsyrBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                   const hipDoubleComplex *alpha, const hipDoubleComplex *const *x,
                                   int incx, hipDoubleComplex *const *A, int lda, int batchCount);
hipblasStatus_t hipblasSsyrStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                          const float *alpha, const float *x, int incx,
                                          hipblasStride stridex, float *A, int lda,
                                          hipblasStride strideA, int batchCount);
hipblasStatus_t hipblasDsyrStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                          const double *alpha, const double *x, int incx,
                                          hipblasStride stridex, double *A, int lda,
                                          hipblasStride strideA, int batchCount);
hipblasStatus_t hipblasCsyrStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                          const hipComplex *alpha, const hipComplex *x, int incx,
                                          hipblasStride stridex, hipComplex *A, int lda,
                                          hipblasStride strideA, int batchCount);
hipblasStatus_t hipblasZsyrStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                          const hipDoubleComplex *alpha, const hipDoubleComplex *x,
                                          int incx, hipblasStride stridex, hipDoubleComplex *A,
                                          int lda, hipblasStride strideA, int batchCount);
hipblasStatus_t hipblasSspr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                            const float *alpha, const float *x, int incx, float *A);
hipblasStatus_t hipblasDspr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                            const double *alpha, const double *x, int incx, double *A);
hipblasStatus_t hipblasSsprBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                   const float *alpha, const float *const *x, int incx,
                                   float *const *A, int batchCount);
hipblasStatus_t hipblasDsprBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                   const double *alpha, const double *const *x, int incx,
                                   double *const *A, int batchCount);
hipblasStatus_t hipblasSsprStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                          const float *alpha, const float *x, int incx,
                                          hipblasStride stridex, float *A, hipblasStride strideA,
                                          int batchCount);
hipblasStatus_t hipblasDsprStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                          const double *alpha, const double *x, int incx,
                                          hipblasStride stridex, double *A, hipblasStride strideA,
                                          int batchCount);

/* A += alpha * x * x^H, where A is Hermitian: full or packed. */
hipblasStatus_t hipblasCher(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                            const float *alpha, const hipComplex *x, int incx, hipComplex *A,
                            int lda);
hipblasStatus_t hipblasZher(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                            const double *alpha, const hipDoubleComplex *x, int incx,
                            hipDoubleComplex *A, int lda);
hipblasStatus_t hipblasCherBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                   const float *alpha, const hipComplex *const *x, int incx,
                                   hipComplex *const *A, int lda, int batchCount);
hipblasStatus_t hipblasZherBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                   const double *alpha, const hipDoubleComplex *const *x, int incx,
                                   hipDoubleComplex *const *A, int lda, int batchCount);
hipblasStatus_t hipblasCherStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                          const float *alpha, const hipComplex *x, int incx,
                                          hipblasStride stridex, hipComplex *A, int lda,
                                          hipblasStride strideA, int batchCount);
hipblasStatus_t hipblasZherStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                          const double *alpha, const hipDoubleComplex *x, int incx,
                                          hipblasStride stridex, hipDoubleComplex *A, int lda,
                                          hipblasStride strideA, int batchCount);
hipblasStatus_t hipblasChpr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                            const float *alpha, const hipComplex *x, int incx, hipComplex *A);
hipblasStatus_t hipblasZhpr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                            const double *alpha, const hipDoubleComplex *x, int incx,
                            hipDoubleComplex *A);
hipblasStatus_t hipblasChprBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                   const float *alpha, const hipComplex *const *x, int incx,
                                   hipComplex *const *A, int batchCount);
hipblasStatus_t hipblasZhprBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                   const double *alpha, const hipDoubleComplex *const *x, int incx,
                                   hipDoubleComplex *const *A, int batchCount);
hipblasStatus_t hipblasChprStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                          const float *alpha, const hipComplex *x, int incx,
                                          hipblasStride stridex, hipComplex *A,
                                          hipblasStride strideA, int batchCount);
hipblasStatus_t hipblasZhprStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                          const double *alpha, const hipDoubleComplex *x, int incx,
                                          hipblasStride stridex, hipDoubleComplex *A,
                                          hipblasStride strideA, int batchCount);

/* A += alpha * (x * y^T + y * x^T), where A is symmetric: full or packed. */
hipblasStatus_t hipblasSsyr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                             const float *alpha, const float *x, int incx, const float *y, int incy,
                             float *A, int lda);
hipblasStatus_t hipblasDsyr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                             const double *alpha, const double *x, int incx, const double *y,
                             int incy, double *A, int lda);
hipblasStatus_t hipblasSsyr2Batched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                    const float *alpha, const float *const *x, int incx,
                                    const float *const *y, int incy, float *const *A, int lda,
                                    int batchCount);
hipblasStatus_t hipblasDsyr2Batched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                    const double *alpha, const double *const *x, int incx,
                                    const double *const *y, int incy, double *const *A, int lda,
                                    int batchCount);
hipblasStatus_t hipblasSsyr2StridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           const float *alpha, const float *x, int incx,
                                           hipblasStride stridex, const float *y, int incy,
                                           hipblasStride stridey, float *A, int lda,
                                           hipblasStride strideA, int batchCount);
hipblasStatus_t hipblasDsyr2StridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           const double *alpha, const double *x, int incx,
                                           hipblasStride stridex, const double *y, int incy,
                                           hipblasStride stridey, double *A, int lda,
                                           hipblasStride strideA, int batchCount);
hipblasStatus_t hipblasSspr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                             const float *alpha, const float *x, int incx, const float *y, int incy,
                             float *A);
hipblasStatus_t hipblasDspr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                             const double *alpha, const double *x, int incx, const double *y,
                             int incy, double *A);
hipblasStatus_t hipblasSspr2Batched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                    const float *alpha, const float *const *x, int incx,
                                    const float *const *y, int incy, float *const *A,
                                    int batchCount);
hipblasStatus_t hipblasDspr2Batched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                    const double *alpha, const double *const *x, int incx,
                                    const double *const *y, int incy, double *const *A,
                                    int batchCount);
hipblasStatus_t hipblasSspr2StridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           const float *alpha, const float *x, int incx,
                                           hipblasStride stridex, const float *y, int incy,
                                           hipblasStride stridey, float *A, hipblasStride strideA,
                                           int batchCount);
hipblasStatus_t hipblasDspr2StridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           const double *alpha, const double *x, int incx,
                                           hipblasStride stridex, const double *y, int incy,
                                           hipblasStride stridey, double *A, hipblasStride strideA,
                                           int batchCount);

/* A += alpha * x * y^H + conj(alpha) * y * x^H, where A is Hermitian: full or packed. */
hipblasStatus_t hipblasCher2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                             const hipComplex *alpha, const hipComplex *x, int incx,
                             const hipComplex *y, int incy, hipComplex *A, int lda);
hipblasStatus_t hipblasZher2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *x, int incx,
                             const hipDoubleComplex *y, int incy, hipDoubleComplex *A, int lda);
hipblasStatus_t hipblasCher2Batched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                    const hipComplex *alpha, const hipComplex *const *x, int incx,
                                    const hipComplex *const *y, int incy, hipComplex *const *A,
                                    int lda, int batchCount);
hipblasStatus_t hipblasZher2Batched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *x,
                                    int incx, const hipDoubleComplex *const *y, int incy,
                                    hipDoubleComplex *const *A, int lda, int batchCount);
hipblasStatus_t hipblasCher2StridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           const hipComplex *alpha, const hipComplex *x, int incx,
                                           hipblasStride stridex, const hipComplex *y, int incy,
                                           hipblasStride stridey, hipComplex *A, int lda,
                                           hipblasStride strideA, int batchCount);
hipblasStatus_t hipblasZher2StridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           const hipDoubleComplex *alpha, const hipDoubleComplex *x,
                                           int incx, hipblasStride stridex,
                                           const hipDoubleComplex *y, int incy,
                                           hipblasStride stridey, hipDoubleComplex *A, int lda,
                                           hipblasStride strideA, int batchCount);
hipblasStatus_t hipblasChpr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                             const hipComplex *alpha, const hipComplex *x, int incx,
                             const hipComplex *y, int incy, hipComplex *A);
hipblasStatus_t hipblasZhpr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *x, int incx,
                             const hipDoubleComplex *y, int incy, hipDoubleComplex *A);
hipblasStatus_t hipblasChpr2Batched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                    const hipComplex *alpha, const hipComplex *const *x, int incx,
                                    const hipComplex *const *y, int incy, hipComplex *const *A,
                                    int batchCount);
hipblasStatus_t hipblasZhpr2Batched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *x,
                                    int incx, const hipDoubleComplex *const *y, int incy,
                                    hipDoubleComplex *const *A, int batchCount);
hipblasStatus_t hipblasChpr2StridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           const hipComplex *alpha, const hipComplex *x, int incx,
                                           hipblasStride stridex, const hipComplex *y, int incy,
                                           hipblasStride stridey, hipComplex *A,
                                           hipblasStride strideA, int batchCount);
hipblasStatus_t hipblasZhpr2StridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo, int n,
                                           const hipDoubleComplex *alpha, const hipDoubleComplex *x,
                                           int incx, hipblasStride stridex,
                                           const hipDoubleComplex *y, int incy,
                                           hipblasStride stridey, hipDoubleComplex *A,
                                           hipblasStride strideA, int batchCount);

/* ---- Level 3: matrices */

/* C = alpha * op(A) * op(B) + beta * C, where C is m by n and op(A) is m by k. */
hipblasStatus_t hipblasHgemm(hipblasHandle_t handle, hipblasOperation_t transA,
                             hipblasOperation_t transB, int m, int n, int k,
                             const hipblasHalf *alpha, const hipblasHalf *A, int lda,
                             const hipblasHalf *B, int ldb, const hipblasHalf *beta, hipblasHalf *C,
                             int ldc);
hipblasStatus_t hipblasSgemm(hipblasHandle_t handle, hipblasOperation_t transA,
                             hipblasOperation_t transB, int m, int n, int k, const float *alpha,
                             const float *A, int lda, const float *B, int ldb, const float *beta,
                             float *C, int ldc);
hipblasStatus_t hipblasDgemm(hipblasHandle_t handle, hipblasOperation_t transA,
                             hipblasOperation_t transB, int m, int n, int k, const double *alpha,
                             const double *A, int lda, const double *B, int ldb, const double *beta,
                             double *C, int ldc);
hipblasStatus_t hipblasCgemm(hipblasHandle_t handle, hipblasOperation_t transA,
                             hipblasOperation_t transB, int m, int n, int k,
                             const hipComplex *alpha, const hipComplex *A, int lda,
                             const hipComplex *B, int ldb, const hipComplex *beta, hipComplex *C,
                             int ldc);
hipblasStatus_t hipblasZgemm(hipblasHandle_t handle, hipblasOperation_t transA,
                             hipblasOperation_t transB, int m, int n, int k,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *A, int lda,
                             const hipDoubleComplex *B, int ldb, const hipDoubleComplex *beta,
                             hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasHgemmBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                    hipblasOperation_t transB, int m, int n, int k,
                                    const hipblasHalf *alpha, const hipblasHalf *const *A, int lda,
                                    const hipblasHalf *const *B, int ldb, const hipblasHalf *beta,
                                    hipblasHalf *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasSgemmBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                    hipblasOperation_t transB, int m, int n, int k,
                                    const float *alpha, const float *const *A, int lda,
                                    const float *const *B, int ldb, const float *beta,
                                    float *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasDgemmBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                    hipblasOperation_t transB, int m, int n, int k,
                                    const double *alpha, const double *const *A, int lda,
                                    const double *const *B, int ldb, const double *beta,
                                    double *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasCgemmBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                    hipblasOperation_t transB, int m, int n, int k,
                                    const hipComplex *alpha, const hipComplex *const *A, int lda,
                                    const hipComplex *const *B, int ldb, const hipComplex *beta,
                                    hipComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasZgemmBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                    hipblasOperation_t transB, int m, int n, int k,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *A,
                                    int lda, const hipDoubleComplex *const *B, int ldb,
                                    const hipDoubleComplex *beta, hipDoubleComplex *const *C,
                                    int ldc, int batchCount);
hipblasStatus_t hipblasHgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                           hipblasOperation_t transB, int m, int n, int k,
                                           const hipblasHalf *alpha, const hipblasHalf *A, int lda,
                                           long long strideA, const hipblasHalf *B, int ldb,
                                           long long strideB, const hipblasHalf *beta,
                                           hipblasHalf *C, int ldc, long long strideC,
                                           int batchCount);
hipblasStatus_t hipblasSgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                           hipblasOperation_t transB, int m, int n, int k,
                                           const float *alpha, const float *A, int lda,
                                           long long strideA, const float *B, int ldb,
                                           long long strideB, const float *beta, float *C, int ldc,
                                           long long strideC, int batchCount);
hipblasStatus_t hipblasDgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                           hipblasOperation_t transB, int m, int n, int k,
                                           const double *alpha, const double *A, int lda,
                                           long long strideA, const double *B, int ldb,
                                           long long strideB, const double *beta, double *C,
                                           int ldc, long long strideC, int batchCount);
hipblasStatus_t hipblasCgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                           hipblasOperation_t transB, int m, int n, int k,
                                           const hipComplex *alpha, const hipComplex *A, int lda,
                                           long long strideA, const hipComplex *B, int ldb,
                                           long long strideB, const hipComplex *beta, hipComplex *C,
                                           int ldc, long long strideC, int batchCount);
hipblasStatus_t hipblasZgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                           hipblasOperation_t transB, int m, int n, int k,
                                           const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                           int lda, long long strideA, const hipDoubleComplex *B,
                                           int ldb, long long strideB, const hipDoubleComplex *beta,
                                           hipDoubleComplex *C, int ldc, long long strideC,
                                           int batchCount);

/* C = alpha * A * B + beta * C, or B * A if `side` is right. A is symmetric, or Hermitian. */
hipblasStatus_t hipblasSsymm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             int m, int n, const float *alpha, const float *A, int lda,
                             const float *B, int ldb, const float *beta, float *C, int ldc);
hipblasStatus_t hipblasDsymm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             int m, int n, const double *alpha, const double *A, int lda,
                             const double *B, int ldb, const double *beta, double *C, int ldc);
hipblasStatus_t hipblasCsymm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             int m, int n, const hipComplex *alpha, const hipComplex *A, int lda,
                             const hipComplex *B, int ldb, const hipComplex *beta, hipComplex *C,
                             int ldc);
hipblasStatus_t hipblasZsymm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             int m, int n, const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                             int lda, const hipDoubleComplex *B, int ldb,
                             const hipDoubleComplex *beta, hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasSsymmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, int m, int n, const float *alpha,
                                    const float *const *A, int lda, const float *const *B, int ldb,
                                    const float *beta, float *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasDsymmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, int m, int n, const double *alpha,
                                    const double *const *A, int lda, const double *const *B,
                                    int ldb, const double *beta, double *const *C, int ldc,
                                    int batchCount);
hipblasStatus_t hipblasCsymmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, int m, int n, const hipComplex *alpha,
                                    const hipComplex *const *A, int lda, const hipComplex *const *B,
                                    int ldb, const hipComplex *beta, hipComplex *const *C, int ldc,
                                    int batchCount);
hipblasStatus_t hipblasZsymmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, int m, int n,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *A,
                                    int lda, const hipDoubleComplex *const *B, int ldb,
                                    const hipDoubleComplex *beta, hipDoubleComplex *const *C,
                                    int ldc, int batchCount);
hipblasStatus_t hipblasSsymmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, int m, int n, const float *alpha,
                                           const float *A, int lda, hipblasStride strideA,
                                           const float *B, int ldb, hipblasStride strideB,
                                           const float *beta, float *C, int ldc,
                                           hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasDsymmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, int m, int n,
                                           const double *alpha, const double *A, int lda,
                                           hipblasStride strideA, const double *B, int ldb,
                                           hipblasStride strideB, const double *beta, double *C,
                                           int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasCsymmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, int m, int n,
                                           const hipComplex *alpha, const hipComplex *A, int lda,
                                           hipblasStride strideA, const hipComplex *B, int ldb,
                                           hipblasStride strideB, const hipComplex *beta,
                                           hipComplex *C, int ldc, hipblasStride strideC,
                                           int batchCount);
hipblasStatus_t
hipblasZsymmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                           int m, int n, const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                           int lda, hipblasStride strideA, const hipDoubleComplex *B, int ldb,
                           hipblasStride strideB, const hipDoubleComplex *beta, hipDoubleComplex *C,
                           int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasChemm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             int m, int n, const hipComplex *alpha, const hipComplex *A, int lda,
                             const hipComplex *B, int ldb, const hipComplex *beta, hipComplex *C,
                             int ldc);
hipblasStatus_t hipblasZhemm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             int m, int n, const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                             int lda, const hipDoubleComplex *B, int ldb,
                             const hipDoubleComplex *beta, hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasChemmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, int m, int n, const hipComplex *alpha,
                                    const hipComplex *const *A, int lda, const hipComplex *const *B,
                                    int ldb, const hipComplex *beta, hipComplex *const *C, int ldc,
                                    int batchCount);
hipblasStatus_t hipblasZhemmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, int m, int n,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *A,
                                    int lda, const hipDoubleComplex *const *B, int ldb,
                                    const hipDoubleComplex *beta, hipDoubleComplex *const *C,
                                    int ldc, int batchCount);
hipblasStatus_t hipblasChemmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, int m, int n,
                                           const hipComplex *alpha, const hipComplex *A, int lda,
                                           hipblasStride strideA, const hipComplex *B, int ldb,
                                           hipblasStride strideB, const hipComplex *beta,
                                           hipComplex *C, int ldc, hipblasStride strideC,
                                           int batchCount);
hipblasStatus_t
hipblasZhemmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                           int m, int n, const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                           int lda, hipblasStride strideA, const hipDoubleComplex *B, int ldb,
                           hipblasStride strideB, const hipDoubleComplex *beta, hipDoubleComplex *C,
                           int ldc, hipblasStride strideC, int batchCount);

/* C = alpha * op(A) * op(A)^T + beta * C, in one triangle of C. herk has ^H for ^T. */
hipblasStatus_t hipblasSsyrk(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, int n, int k, const float *alpha,
                             const float *A, int lda, const float *beta, float *C, int ldc);
hipblasStatus_t hipblasDsyrk(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, int n, int k, const double *alpha,
                             const double *A, int lda, const double *beta, double *C, int ldc);
hipblasStatus_t hipblasCsyrk(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, int n, int k, const hipComplex *alpha,
                             const hipComplex *A, int lda, const hipComplex *beta, hipComplex *C,
                             int ldc);
hipblasStatus_t hipblasZsyrk(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, int n, int k, const hipDoubleComplex *alpha,
                             const hipDoubleComplex *A, int lda, const hipDoubleComplex *beta,
                             hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasSsyrkBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, int n, int k, const float *alpha,
                                    const float *const *A, int lda, const float *beta,
                                    float *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasDsyrkBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, int n, int k, const double *alpha,
                                    const double *const *A, int lda, const double *beta,
                                    double *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasCsyrkBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, int n, int k, const hipComplex *alpha,
                                    const hipComplex *const *A, int lda, const hipComplex *beta,
                                    hipComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasZsyrkBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, int n, int k,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *A,
                                    int lda, const hipDoubleComplex *beta,
                                    hipDoubleComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasSsyrkStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, int n, int k,
                                           const float *alpha, const float *A, int lda,
                                           hipblasStride strideA, const float *beta, float *C,
                                           int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasDsyrkStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, int n, int k,
                                           const double *alpha, const double *A, int lda,
                                           hipblasStride strideA, const double *beta, double *C,
                                           int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasCsyrkStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, int n, int k,
                                           const hipComplex *alpha, const hipComplex *A, int lda,
                                           hipblasStride strideA, const hipComplex *beta,
                                           hipComplex *C, int ldc, hipblasStride strideC,
                                           int batchCount);
hipblasStatus_t hipblasZsyrkStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, int n, int k,
                                           const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                           int lda, hipblasStride strideA,
                                           const hipDoubleComplex *beta, hipDoubleComplex *C,
                                           int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasCherk(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, int n, int k, const float *alpha,
                             const hipComplex *A, int lda, const float *beta, hipComplex *C,
                             int ldc);
hipblasStatus_t hipblasZherk(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, int n, int k, const double *alpha,
                             const hipDoubleComplex *A, int lda, const double *beta,
                             hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasCherkBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, int n, int k, const float *alpha,
                                    const hipComplex *const *A, int lda, const float *beta,
                                    hipComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasZherkBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, int n, int k, const double *alpha,
                                    const hipDoubleComplex *const *A, int lda, const double *beta,
                                    hipDoubleComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasCherkStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, int n, int k,
                                           const float *alpha, const hipComplex *A, int lda,
                                           hipblasStride strideA, const float *beta, hipComplex *C,
                                           int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasZherkStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, int n, int k,
                                           const double *alpha, const hipDoubleComplex *A, int lda,
                                           hipblasStride strideA, const double *beta,
                                           hipDoubleComplex *C, int ldc, hipblasStride strideC,
                                           int batchCount);

/* C = P + P^T + beta * C in one triangle, for P = alpha * op(A) * op(B)^T. her2k has ^H. */
hipblasStatus_t hipblasSsyr2k(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasOperation_t trans, int n, int k, const float *alpha,
                              const float *A, int lda, const float *B, int ldb, const float *beta,
                              float *C, int ldc);
hipblasStatus_t hipblasDsyr2k(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasOperation_t trans, int n, int k, const double *alpha,
                              const double *A, int lda, const double *B, int ldb,
                              const double *beta, double *C, int ldc);
hipblasStatus_t hipblasCsyr2k(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasOperation_t trans, int n, int k, const hipComplex *alpha,
                              const hipComplex *A, int lda, const hipComplex *B, int ldb,
                              const hipComplex *beta, hipComplex *C, int ldc);
hipblasStatus_t hipblasZsyr2k(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasOperation_t trans, int n, int k, const hipDoubleComplex *alpha,
                              const hipDoubleComplex *A, int lda, const hipDoubleComplex *B,
                              int ldb, const hipDoubleComplex *beta, hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasSsyr2kBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasOperation_t trans, int n, int k, const float *alpha,
                                     const float *const *A, int lda, const float *const *B, int ldb,
                                     const float *beta, float *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasDsyr2kBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasOperation_t trans, int n, int k, const double *alpha,
                                     const double *const *A, int lda, const double *const *B,
                                     int ldb, const double *beta, double *const *C, int ldc,
                                     int batchCount);
hipblasStatus_t hipblasCsyr2kBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasOperation_t trans, int n, int k,
                                     const hipComplex *alpha, const hipComplex *const *A, int lda,
                                     const hipComplex *const *B, int ldb, const hipComplex *beta,
                                     hipComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasZsyr2kBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasOperation_t trans, int n, int k,
                                     const hipDoubleComplex *alpha,
                                     const hipDoubleComplex *const *A, int lda,
                                     const hipDoubleComplex *const *B, int ldb,
                                     const hipDoubleComplex *beta, hipDoubleComplex *const *C,
                                     int ldc, int batchCount);
hipblasStatus_t hipblasSsyr2kStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                            hipblasOperation_t trans, int n, int k,
                                            const float *alpha, const float *A, int lda,
                                            hipblasStride strideA, const float *B, int ldb,
                                            hipblasStride strideB, const float *beta, float *C,
                                            int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasDsyr2kStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                            hipblasOperation_t trans, int n, int k,
                                            const double *alpha, const double *A, int lda,
                                            hipblasStride strideA, const double *B, int ldb,
                                            hipblasStride strideB, const double *beta, double *C,
                                            int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasCsyr2kStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                            hipblasOperation_t trans, int n, int k,
                                            const hipComplex *alpha, const hipComplex *A, int lda,
                                            hipblasStride strideA, const hipComplex *B, int ldb,
                                            hipblasStride strideB, const hipComplex *beta,
                                            hipComplex *C, int ldc, hipblasStride strideC,
                                            int batchCount);
hipblasStatus_t hipblasZsyr2kStridedBatched(
    hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
    const hipDoubleComplex *alpha, const hipDoubleComplex *A, int lda, hipblasStride strideA,
    const hipDoubleComplex *B, int ldb, hipblasStride strideB, const hipDoubleComplex *beta,
    hipDoubleComplex *C, int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasCher2k(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasOperation_t trans, int n, int k, const hipComplex *alpha,
                              const hipComplex *A, int lda, const hipComplex *B, int ldb,
                              const float *beta, hipComplex *C, int ldc);
hipblasStatus_t hipblasZher2k(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasOperation_t trans, int n, int k, const hipDoubleComplex *alpha,
                              const hipDoubleComplex *A, int lda, const hipDoubleComplex *B,
                              int ldb, const double *beta, hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasCher2kBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasOperation_t trans, int n, int k,
                                     const hipComplex *alpha, const hipComplex *const *A, int lda,
                                     const hipComplex *const *B, int ldb, const float *beta,
                                     hipComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasZher2kBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasOperation_t trans, int n, int k,
                                     const hipDoubleComplex *alpha,
                                     const hipDoubleComplex *const *A, int lda,
                                     const hipDoubleComplex *const *B, int ldb, const double *beta,
                                     hipDoubleComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasCher2kStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                            hipblasOperation_t trans, int n, int k,
                                            const hipComplex *alpha, const hipComplex *A, int lda,
                                            hipblasStride strideA, const hipComplex *B, int ldb,
                                            hipblasStride strideB, const float *beta, hipComplex *C,
                                            int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasZher2kStridedBatched(
    hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
    const hipDoubleComplex *alpha, const hipDoubleComplex *A, int lda, hipblasStride strideA,
    const hipDoubleComplex *B, int ldb, hipblasStride strideB, const double *beta,
    hipDoubleComplex *C, int ldc, hipblasStride strideC, int batchCount);

/* C = alpha * op(A) * B, or B * op(A) if `side` is right. A is triangular. */
hipblasStatus_t hipblasStrmm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n,
                             const float *alpha, const float *A, int lda, const float *B, int ldb,
                             float *C, int ldc);
hipblasStatus_t hipblasDtrmm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n,
                             const double *alpha, const double *A, int lda, const double *B,
                             int ldb, double *C, int ldc);
hipblasStatus_t hipblasCtrmm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n,
                             const hipComplex *alpha, const hipComplex *A, int lda,
                             const hipComplex *B, int ldb, hipComplex *C, int ldc);
hipblasStatus_t hipblasZtrmm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *A, int lda,
                             const hipDoubleComplex *B, int ldb, hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasStrmmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, hipblasOperation_t trans,
                                    hipblasDiagType_t diag, int m, int n, const float *alpha,
                                    const float *const *A, int lda, const float *const *B, int ldb,
                                    float *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasDtrmmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, hipblasOperation_t trans,
                                    hipblasDiagType_t diag, int m, int n, const double *alpha,
                                    const double *const *A, int lda, const double *const *B,
                                    int ldb, double *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasCtrmmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, hipblasOperation_t trans,
                                    hipblasDiagType_t diag, int m, int n, const hipComplex *alpha,
                                    const hipComplex *const *A, int lda, const hipComplex *const *B,
                                    int ldb, hipComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasZtrmmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, hipblasOperation_t trans,
                                    hipblasDiagType_t diag, int m, int n,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *A,
                                    int lda, const hipDoubleComplex *const *B, int ldb,
                                    hipDoubleComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasStrmmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, hipblasOperation_t trans,
                                           hipblasDiagType_t diag, int m, int n, const float *alpha,
                                           const float *A, int lda, hipblasStride strideA,
                                           const float *B, int ldb, hipblasStride strideB, float *C,
                                           int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasDtrmmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, hipblasOperation_t trans,
                                           hipblasDiagType_t diag, int m, int n,
                                           const double *alpha, const double *A, int lda,
                                           hipblasStride strideA, const double *B, int ldb,
                                           hipblasStride strideB, double *C, int ldc,
                                           hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasCtrmmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, hipblasOperation_t trans,
                                           hipblasDiagType_t diag, int m, int n,
                                           const hipComplex *alpha, const hipComplex *A, int lda,
                                           hipblasStride strideA, const hipComplex *B, int ldb,
                                           hipblasStride strideB, hipComplex *C, int ldc,
                                           hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasZtrmmStridedBatched(
    hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
    hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const hipDoubleComplex *alpha,
    const hipDoubleComplex *A, int lda, hipblasStride strideA, const hipDoubleComplex *B, int ldb,
    hipblasStride strideB, hipDoubleComplex *C, int ldc, hipblasStride strideC, int batchCount);

/* Replaces B by the X for which op(A) * X, or X * op(A), is alpha * B. A is triangular. */
hipblasStatus_t hipblasStrsm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n,
                             const float *alpha, const float *A, int lda, float *B, int ldb);
hipblasStatus_t hipblasDtrsm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n,
                             const double *alpha, const double *A, int lda, double *B, int ldb);
hipblasStatus_t hipblasCtrsm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n,
                             const hipComplex *alpha, const hipComplex *A, int lda, hipComplex *B,
                             int ldb);
hipblasStatus_t hipblasZtrsm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *A, int lda,
                             hipDoubleComplex *B, int ldb);
hipblasStatus_t hipblasStrsmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, hipblasOperation_t trans,
                                    hipblasDiagType_t diag, int m, int n, const float *alpha,
                                    const float *const *A, int lda, float *const *B, int ldb,
                                    int batchCount);
hipblasStatus_t hipblasDtrsmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, hipblasOperation_t trans,
                                    hipblasDiagType_t diag, int m, int n, const double *alpha,
                                    const double *const *A, int lda, double *const *B, int ldb,
                                    int batchCount);
hipblasStatus_t hipblasCtrsmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, hipblasOperation_t trans,
                                    hipblasDiagType_t diag, int m, int n, const hipComplex *alpha,
                                    const hipComplex *const *A, int lda, hipComplex *const *B,
                                    int ldb, int batchCount);
hipblasStatus_t hipblasZtrsmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, hipblasOperation_t trans,
                                    hipblasDiagType_t diag, int m, int n,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *A,
                                    int lda, hipDoubleComplex *const *B, int ldb, int batchCount);
hipblasStatus_t hipblasStrsmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, hipblasOperation_t trans,
                                           hipblasDiagType_t diag, int m, int n, const float *alpha,
                                           const float *A, int lda, hipblasStride strideA, float *B,
                                           int ldb, hipblasStride strideB, int batchCount);
hipblasStatus_t hipblasDtrsmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, hipblasOperation_t trans,
                                           hipblasDiagType_t diag, int m, int n,
                                           const double *alpha, const double *A, int lda,
                                           hipblasStride strideA, double *B, int ldb,
                                           hipblasStride strideB, int batchCount);
hipblasStatus_t hipblasCtrsmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, hipblasOperation_t trans,
                                           hipblasDiagType_t diag, int m, int n,
                                           const hipComplex *alpha, const hipComplex *A, int lda,
                                           hipblasStride strideA, hipComplex *B, int ldb,
                                           hipblasStride strideB, int batchCount);
hipblasStatus_t hipblasZtrsmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, hipblasOperation_t trans,
                                           hipblasDiagType_t diag, int m, int n,
                                           const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                           int lda, hipblasStride strideA, hipDoubleComplex *B,
                                           int ldb, hipblasStride strideB, int batchCount);

/* C = alpha * op(A) + beta * op(B) */
hipblasStatus_t hipblasSgeam(hipblasHandle_t handle, hipblasOperation_t transA,
                             hipblasOperation_t transB, int m, int n, const float *alpha,
                             const float *A, int lda, const float *beta, const float *B, int ldb,
                             float *C, int ldc);
hipblasStatus_t hipblasDgeam(hipblasHandle_t handle, hipblasOperation_t transA,
                             hipblasOperation_t transB, int m, int n, const double *alpha,
                             const double *A, int lda, const double *beta, const double *B, int ldb,
                             double *C, int ldc);
hipblasStatus_t hipblasCgeam(hipblasHandle_t handle, hipblasOperation_t transA,
                             hipblasOperation_t transB, int m, int n, const hipComplex *alpha,
                             const hipComplex *A, int lda, const hipComplex *beta,
                             const hipComplex *B, int ldb, hipComplex *C, int ldc);
hipblasStatus_t hipblasZgeam(hipblasHandle_t handle, hipblasOperation_t transA,
                             hipblasOperation_t transB, int m, int n, const hipDoubleComplex *alpha,
                             const hipDoubleComplex *A, int lda, const hipDoubleComplex *beta,
                             const hipDoubleComplex *B, int ldb, hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasSgeamBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                    hipblasOperation_t transB, int m, int n, const float *alpha,
                                    const float *const *A, int lda, const float *beta,
                                    const float *const *B, int ldb, float *const *C, int ldc,
                                    int batchCount);
hipblasStatus_t hipblasDgeamBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                    hipblasOperation_t transB, int m, int n, const double *alpha,
                                    const double *const *A, int lda, const double *beta,
                                    const double *const *B, int ldb, double *const *C, int ldc,
                                    int batchCount);
hipblasStatus_t hipblasCgeamBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                    hipblasOperation_t transB, int m, int n,
                                    const hipComplex *alpha, const hipComplex *const *A, int lda,
                                    const hipComplex *beta, const hipComplex *const *B, int ldb,
                                    hipComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasZgeamBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                    hipblasOperation_t transB, int m, int n,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *A,
                                    int lda, const hipDoubleComplex *beta,
                                    const hipDoubleComplex *const *B, int ldb,
                                    hipDoubleComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasSgeamStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                           hipblasOperation_t transB, int m, int n,
                                           const float *alpha, const float *A, int lda,
                                           hipblasStride strideA, const float *beta, const float *B,
                                           int ldb, hipblasStride strideB, float *C, int ldc,
                                           hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasDgeamStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                           hipblasOperation_t transB, int m, int n,
                                           const double *alpha, const double *A, int lda,
                                           hipblasStride strideA, const double *beta,
                                           const double *B, int ldb, hipblasStride strideB,
                                           double *C, int ldc, hipblasStride strideC,
                                           int batchCount);
hipblasStatus_t hipblasCgeamStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                           hipblasOperation_t transB, int m, int n,
                                           const hipComplex *alpha, const hipComplex *A, int lda,
                                           hipblasStride strideA, const hipComplex *beta,
                                           const hipComplex *B, int ldb, hipblasStride strideB,
                                           hipComplex *C, int ldc, hipblasStride strideC,
                                           int batchCount);
hipblasStatus_t hipblasZgeamStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                           hipblasOperation_t transB, int m, int n,
                                           const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                           int lda, hipblasStride strideA,
                                           const hipDoubleComplex *beta, const hipDoubleComplex *B,
                                           int ldb, hipblasStride strideB, hipDoubleComplex *C,
                                           int ldc, hipblasStride strideC, int batchCount);

/* C = diag(x) * A, or A * diag(x) if `side` is right. */
hipblasStatus_t hipblasSdgmm(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n,
                             const float *A, int lda, const float *x, int incx, float *C, int ldc);
hipblasStatus_t hipblasDdgmm(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n,
                             const double *A, int lda, const double *x, int incx, double *C,
                             int ldc);
hipblasStatus_t hipblasCdgmm(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n,
                             const hipComplex *A, int lda, const hipComplex *x, int incx,
                             hipComplex *C, int ldc);
hipblasStatus_t hipblasZdgmm(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n,
                             const hipDoubleComplex *A, int lda, const hipDoubleComplex *x,
                             int incx, hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasSdgmmBatched(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n,
                                    const float *const *A, int lda, const float *const *x, int incx,
                                    float *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasDdgmmBatched(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n,
                                    const double *const *A, int lda, const double *const *x,
                                    int incx, double *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasCdgmmBatched(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n,
                                    const hipComplex *const *A, int lda, const hipComplex *const *x,
                                    int incx, hipComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasZdgmmBatched(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n,
                                    const hipDoubleComplex *const *A, int lda,
                                    const hipDoubleComplex *const *x, int incx,
                                    hipDoubleComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasSdgmmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side, int m,
                                           int n, const float *A, int lda, hipblasStride strideA,
                                           const float *x, int incx, hipblasStride stridex,
                                           float *C, int ldc, hipblasStride strideC,
                                           int batchCount);
hipblasStatus_t hipblasDdgmmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side, int m,
                                           int n, const double *A, int lda, hipblasStride strideA,
                                           const double *x, int incx, hipblasStride stridex,
                                           double *C, int ldc, hipblasStride strideC,
                                           int batchCount);
hipblasStatus_t hipblasCdgmmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side, int m,
                                           int n, const hipComplex *A, int lda,
                                           hipblasStride strideA, const hipComplex *x, int incx,
                                           hipblasStride stridex, hipComplex *C, int ldc,
                                           hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasZdgmmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side, int m,
                                           int n, const hipDoubleComplex *A, int lda,
                                           hipblasStride strideA, const hipDoubleComplex *x,
                                           int incx, hipblasStride stridex, hipDoubleComplex *C,
                                           int ldc, hipblasStride strideC, int batchCount);

/* ---- Solvers */

/* Replaces A by its LU factors, without pivoting if `ipiv` is null. `info` has a number for each
 * item, on the device: 0, or the position, from 1, of a zero pivot. */
hipblasStatus_t hipblasSgetrfBatched(hipblasHandle_t handle, int n, float *const *A, int lda,
                                     int *ipiv, int *info, int batchCount);
hipblasStatus_t hipblasDgetrfBatched(hipblasHandle_t handle, int n, double *const *A, int lda,
                                     int *ipiv, int *info, int batchCount);
hipblasStatus_t hipblasCgetrfBatched(hipblasHandle_t handle, int n, hipComplex *const *A, int lda,
                                     int *ipiv, int *info, int batchCount);
hipblasStatus_t hipblasZgetrfBatched(hipblasHandle_t handle, int n, hipDoubleComplex *const *A,
                                     int lda, int *ipiv, int *info, int batchCount);

/* Replaces B by the solution of op(A) * X = B, from getrf's factors. `info` is one number on the
 * host: 0, or minus the position of a bad argument. */
hipblasStatus_t hipblasSgetrsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n,
                                     int nrhs, float *const *A, int lda, const int *ipiv,
                                     float *const *B, int ldb, int *info, int batchCount);
hipblasStatus_t hipblasDgetrsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n,
                                     int nrhs, double *const *A, int lda, const int *ipiv,
                                     double *const *B, int ldb, int *info, int batchCount);
hipblasStatus_t hipblasCgetrsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n,
                                     int nrhs, hipComplex *const *A, int lda, const int *ipiv,
                                     hipComplex *const *B, int ldb, int *info, int batchCount);
hipblasStatus_t hipblasZgetrsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n,
                                     int nrhs, hipDoubleComplex *const *A, int lda, const int *ipiv,
                                     hipDoubleComplex *const *B, int ldb, int *info,
                                     int batchCount);

/* C = the inverse of A, from getrf's factors. `info` is as for getrf. */
hipblasStatus_t hipblasSgetriBatched(hipblasHandle_t handle, int n, float *const *A, int lda,
                                     int *ipiv, float *const *C, int ldc, int *info,
                                     int batchCount);
hipblasStatus_t hipblasDgetriBatched(hipblasHandle_t handle, int n, double *const *A, int lda,
                                     int *ipiv, double *const *C, int ldc, int *info,
                                     int batchCount);
hipblasStatus_t hipblasCgetriBatched(hipblasHandle_t handle, int n, hipComplex *const *A, int lda,
                                     int *ipiv, hipComplex *const *C, int ldc, int *info,
                                     int batchCount);
hipblasStatus_t hipblasZgetriBatched(hipblasHandle_t handle, int n, hipDoubleComplex *const *A,
                                     int lda, int *ipiv, hipDoubleComplex *const *C, int ldc,
                                     int *info, int batchCount);

/* Replaces A by its QR factors, with Q as reflectors scaled by `tau`. `info` is as for getrs. */
hipblasStatus_t hipblasSgeqrfBatched(hipblasHandle_t handle, int m, int n, float *const *A, int lda,
                                     float *const *tau, int *info, int batchCount);
hipblasStatus_t hipblasDgeqrfBatched(hipblasHandle_t handle, int m, int n, double *const *A,
                                     int lda, double *const *tau, int *info, int batchCount);
hipblasStatus_t hipblasCgeqrfBatched(hipblasHandle_t handle, int m, int n, hipComplex *const *A,
                                     int lda, hipComplex *const *tau, int *info, int batchCount);
hipblasStatus_t hipblasZgeqrfBatched(hipblasHandle_t handle, int m, int n,
                                     hipDoubleComplex *const *A, int lda,
                                     hipDoubleComplex *const *tau, int *info, int batchCount);

/* Replaces B by the least-squares solution of op(A) * X = B. `info` is as for getrs, and
 * `deviceInfo` is not 0 for an item whose A lacks full rank. */
hipblasStatus_t hipblasSgelsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                    int nrhs, float *const *A, int lda, float *const *B, int ldb,
                                    int *info, int *deviceInfo, int batchCount);
hipblasStatus_t hipblasDgelsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                    int nrhs, double *const *A, int lda, double *const *B, int ldb,
                                    int *info, int *deviceInfo, int batchCount);
hipblasStatus_t hipblasCgelsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                    int nrhs, hipComplex *const *A, int lda, hipComplex *const *B,
                                    int ldb, int *info, int *deviceInfo, int batchCount);
hipblasStatus_t hipblasZgelsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                    int nrhs, hipDoubleComplex *const *A, int lda,
                                    hipDoubleComplex *const *B, int ldb, int *info, int *deviceInfo,
                                    int batchCount);

/* ---- With the types as arguments. Scalars have the type of the computation. */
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
