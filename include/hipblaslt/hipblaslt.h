/* hipBLASLt, by way of OpenBLAS on the CPU and cuBLASLt on NVIDIA GPUs. Link with -lhipblaslt.
 *
 *     D = d_scale activation(alpha a_scale b_scale op(A) op(B) + beta c_scale C + bias)
 */
#pragma once

#include <hipblas/hipblas.h>
#include <hipblaslt/hipblaslt-version.h>

#include <stddef.h>
#include <stdint.h>

#if defined(__cplusplus) && defined(__HIP__)
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp8.h>
#include <hip/hip_runtime.h>

/* Programs count on ROCm's header for these. */
#include <memory>
#include <vector>

typedef _Float16 hipblasLtHalf;
typedef hip_bfloat16 hipblasLtBfloat16;
typedef __hip_fp8_e4m3 hipblaslt_f8;
typedef __hip_fp8_e5m2 hipblaslt_bf8;
typedef __hip_fp8_e4m3_fnuz hipblaslt_f8_fnuz;
typedef __hip_fp8_e5m2_fnuz hipblaslt_bf8_fnuz;
#else
typedef struct {
    uint16_t data;
} hipblasLtHalf;
typedef hipblasBfloat16 hipblasLtBfloat16;
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef float hipblasLtFloat;
typedef int8_t hipblasLtInt8;
typedef int32_t hipblasLtInt32;

#define HIPBLASLT_DATATYPE_INVALID ((hipDataType)255)

/* BIAS adds one value to each row of D. AUX stores the matrix as it is before the activation.
 * DGELU multiplies by GELU's slope at that matrix, and BGRAD stores the sums of the result's rows
 * as the bias. BGRADA stores the sums of op(A)'s rows, and BGRADB those of op(B)'s columns. */
typedef enum {
    HIPBLASLT_EPILOGUE_DEFAULT = 1,
    HIPBLASLT_EPILOGUE_RELU = 2,
    HIPBLASLT_EPILOGUE_BIAS = 4,
    HIPBLASLT_EPILOGUE_RELU_BIAS = 6,
    HIPBLASLT_EPILOGUE_GELU = 32,
    HIPBLASLT_EPILOGUE_GELU_BIAS = 36,
    HIPBLASLT_EPILOGUE_RELU_AUX = 130,
    HIPBLASLT_EPILOGUE_RELU_AUX_BIAS = 134,
    HIPBLASLT_EPILOGUE_GELU_AUX = 160,
    HIPBLASLT_EPILOGUE_GELU_AUX_BIAS = 164,
    HIPBLASLT_EPILOGUE_DGELU = 192,
    HIPBLASLT_EPILOGUE_DGELU_BGRAD = 208,
    HIPBLASLT_EPILOGUE_BGRADA = 256,
    HIPBLASLT_EPILOGUE_BGRADB = 512,
    HIPBLASLT_EPILOGUE_SIGMOID = 1024,
    HIPBLASLT_EPILOGUE_SWISH_EXT = 65536,
    HIPBLASLT_EPILOGUE_SWISH_BIAS_EXT = 65540,
    HIPBLASLT_EPILOGUE_CLAMP_EXT = 131072,
    HIPBLASLT_EPILOGUE_CLAMP_BIAS_EXT = 131076,
    HIPBLASLT_EPILOGUE_CLAMP_AUX_EXT = 131200,
    HIPBLASLT_EPILOGUE_CLAMP_AUX_BIAS_EXT = 131204
} hipblasLtEpilogue_t;

typedef enum {
    HIPBLASLT_POINTER_MODE_HOST = 0,
    HIPBLASLT_POINTER_MODE_DEVICE = 1,
    HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST = 4 /* an alpha for each row of D */
} hipblasLtPointerMode_t;

/* OUTER_VEC is a factor for each row of op(A) or column of op(B). Blocks are not supported. */
typedef enum {
    HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F = 0,
    HIPBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3 = 1,
    HIPBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0 = 2,
    HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F = 3,
    HIPBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F = 4,
    HIPBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F = 5,
    HIPBLASLT_MATMUL_MATRIX_SCALE_END
} hipblasLtMatmulMatrixScale_t;

/* The tiled orders are not supported. */
typedef enum {
    HIPBLASLT_ORDER_COL = 0,
    HIPBLASLT_ORDER_ROW = 1,
    HIPBLASLT_ORDER_COL16_4R16 = 100,
    HIPBLASLT_ORDER_COL16_4R8 = 101,
    HIPBLASLT_ORDER_COL16_4R4 = 102,
    HIPBLASLT_ORDER_COL16_4R2 = 103
} hipblasLtOrder_t;

/* An attribute is a 32-bit integer or a pointer to device memory, unless its comment says
 * otherwise. Strides and leading dimensions count elements. */
typedef enum {
    HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT = 0,
    HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET = 1, /* int64_t */
    HIPBLASLT_MATRIX_LAYOUT_TYPE = 2,
    HIPBLASLT_MATRIX_LAYOUT_ORDER = 3,
    HIPBLASLT_MATRIX_LAYOUT_ROWS = 4, /* uint64_t */
    HIPBLASLT_MATRIX_LAYOUT_COLS = 5, /* uint64_t */
    HIPBLASLT_MATRIX_LAYOUT_LD = 6    /* int64_t */
} hipblasLtMatrixLayoutAttribute_t;

typedef enum {
    HIPBLASLT_MATMUL_DESC_TRANSA = 0,
    HIPBLASLT_MATMUL_DESC_TRANSB = 1,
    HIPBLASLT_MATMUL_DESC_EPILOGUE = 2,
    HIPBLASLT_MATMUL_DESC_BIAS_POINTER = 3,
    HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE = 4, /* D's by default */
    HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER = 5,
    HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER = 6,
    HIPBLASLT_MATMUL_DESC_C_SCALE_POINTER = 7,
    HIPBLASLT_MATMUL_DESC_D_SCALE_POINTER = 8,
    HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER = 9,
    HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER = 10,
    HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD = 11,           /* int64_t */
    HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE = 12, /* int64_t */
    HIPBLASLT_MATMUL_DESC_POINTER_MODE = 13,
    HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER = 14,         /* the largest magnitude before D's scale */
    HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE = 22, /* D's by default */
    HIPBLASLT_MATMUL_DESC_A_SCALE_MODE = 31,
    HIPBLASLT_MATMUL_DESC_B_SCALE_MODE = 32,
    HIPBLASLT_MATMUL_DESC_COMPUTE_INPUT_TYPE_A_EXT = 100,
    HIPBLASLT_MATMUL_DESC_COMPUTE_INPUT_TYPE_B_EXT = 101,
    HIPBLASLT_MATMUL_DESC_EPILOGUE_ACT_ARG0_EXT = 102, /* float: CLAMP's lower bound */
    HIPBLASLT_MATMUL_DESC_EPILOGUE_ACT_ARG1_EXT = 103, /* float: CLAMP's upper bound */
    HIPBLASLT_MATMUL_DESC_MAX
} hipblasLtMatmulDescAttributes_t;

/* cuBLASLt's attributes that ROCm lacks, and hipify-perl therefore leaves as they are. */
#if !defined(__ANYHIP_STRICT) || defined(__ANYHIP_CUDA__)
#define CUBLASLT_MATMUL_DESC_SCALE_TYPE ((hipblasLtMatmulDescAttributes_t)120)
#define CUBLASLT_MATMUL_DESC_COMPUTE_TYPE ((hipblasLtMatmulDescAttributes_t)121)
#endif

typedef enum {
    HIPBLASLT_MATMUL_PREF_SEARCH_MODE = 0,
    HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES = 1, /* uint64_t */
    HIPBLASLT_MATMUL_PREF_MAX = 2
} hipblasLtMatmulPreferenceAttributes_t;

typedef enum {
    HIPBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE,
    HIPBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE,
    HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSA,
    HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSB
} hipblasLtMatrixTransformDescAttributes_t;

/* Only the Create functions make these. */
typedef void *hipblasLtHandle_t;
typedef struct {
    uint64_t data[4];
} hipblasLtMatrixLayoutOpaque_t, *hipblasLtMatrixLayout_t;
typedef struct {
    uint64_t data[4];
} hipblasLtMatmulDescOpaque_t, *hipblasLtMatmulDesc_t;
typedef struct {
    uint64_t data[5];
} hipblasLtMatmulPreferenceOpaque_t, *hipblasLtMatmulPreference_t;
typedef struct {
    uint64_t data[8];
} hipblasLtMatrixTransformDescOpaque_t, *hipblasLtMatrixTransformDesc_t;

#ifdef __cplusplus
#define __ANYHIP_INITIALLY(...) = __VA_ARGS__
#else
#define __ANYHIP_INITIALLY(...)
#endif

typedef struct _hipblasLtMatmulAlgo_t {
    uint8_t data[16] __ANYHIP_INITIALLY({0});
    size_t max_workspace_bytes __ANYHIP_INITIALLY(0);
} hipblasLtMatmulAlgo_t;

typedef struct _hipblasLtMatmulHeuristicResult_t {
    hipblasLtMatmulAlgo_t algo;
    size_t workspaceSize __ANYHIP_INITIALLY(0);
    hipblasStatus_t state __ANYHIP_INITIALLY(HIPBLAS_STATUS_SUCCESS);
    float wavesCount __ANYHIP_INITIALLY(1.0f);
    int reserved[4];
} hipblasLtMatmulHeuristicResult_t;

#undef __ANYHIP_INITIALLY

/* A handle belongs to the device that is current when it is made. */
hipblasStatus_t hipblasLtCreate(hipblasLtHandle_t *handle);
hipblasStatus_t hipblasLtDestroy(hipblasLtHandle_t handle);
hipblasStatus_t hipblasLtGetVersion(hipblasLtHandle_t handle, int *version);
hipblasStatus_t hipblasLtGetGitRevision(hipblasLtHandle_t handle, char *rev);
/* The caller frees the name. */
hipblasStatus_t hipblasLtGetArchName(char **archName);

/* Descriptors. With a size of 0, a GetAttribute only tells the size that it needs. */
hipblasStatus_t hipblasLtMatrixLayoutCreate(hipblasLtMatrixLayout_t *matLayout, hipDataType type,
                                            uint64_t rows, uint64_t cols, int64_t ld);
hipblasStatus_t hipblasLtMatrixLayoutDestroy(hipblasLtMatrixLayout_t matLayout);
hipblasStatus_t hipblasLtMatrixLayoutSetAttribute(hipblasLtMatrixLayout_t matLayout,
                                                  hipblasLtMatrixLayoutAttribute_t attr,
                                                  const void *buf, size_t sizeInBytes);
hipblasStatus_t hipblasLtMatrixLayoutGetAttribute(hipblasLtMatrixLayout_t matLayout,
                                                  hipblasLtMatrixLayoutAttribute_t attr, void *buf,
                                                  size_t sizeInBytes, size_t *sizeWritten);

hipblasStatus_t hipblasLtMatmulDescCreate(hipblasLtMatmulDesc_t *matmulDesc,
                                          hipblasComputeType_t computeType, hipDataType scaleType);
hipblasStatus_t hipblasLtMatmulDescDestroy(hipblasLtMatmulDesc_t matmulDesc);
hipblasStatus_t hipblasLtMatmulDescSetAttribute(hipblasLtMatmulDesc_t matmulDesc,
                                                hipblasLtMatmulDescAttributes_t attr,
                                                const void *buf, size_t sizeInBytes);
hipblasStatus_t hipblasLtMatmulDescGetAttribute(hipblasLtMatmulDesc_t matmulDesc,
                                                hipblasLtMatmulDescAttributes_t attr, void *buf,
                                                size_t sizeInBytes, size_t *sizeWritten);

hipblasStatus_t hipblasLtMatmulPreferenceCreate(hipblasLtMatmulPreference_t *pref);
hipblasStatus_t hipblasLtMatmulPreferenceDestroy(hipblasLtMatmulPreference_t pref);
hipblasStatus_t hipblasLtMatmulPreferenceSetAttribute(hipblasLtMatmulPreference_t pref,
                                                      hipblasLtMatmulPreferenceAttributes_t attr,
                                                      const void *buf, size_t sizeInBytes);
hipblasStatus_t hipblasLtMatmulPreferenceGetAttribute(hipblasLtMatmulPreference_t pref,
                                                      hipblasLtMatmulPreferenceAttributes_t attr,
                                                      void *buf, size_t sizeInBytes,
                                                      size_t *sizeWritten);

hipblasStatus_t hipblasLtMatrixTransformDescCreate(hipblasLtMatrixTransformDesc_t *transformDesc,
                                                   hipDataType scaleType);
hipblasStatus_t hipblasLtMatrixTransformDescDestroy(hipblasLtMatrixTransformDesc_t transformDesc);
hipblasStatus_t
hipblasLtMatrixTransformDescSetAttribute(hipblasLtMatrixTransformDesc_t transformDesc,
                                         hipblasLtMatrixTransformDescAttributes_t attr,
                                         const void *buf, size_t sizeInBytes);
hipblasStatus_t
hipblasLtMatrixTransformDescGetAttribute(hipblasLtMatrixTransformDesc_t transformDesc,
                                         hipblasLtMatrixTransformDescAttributes_t attr, void *buf,
                                         size_t sizeInBytes, size_t *sizeWritten);

/* Offers one algorithm, which stands for the best that the device has. */
hipblasStatus_t hipblasLtMatmulAlgoGetHeuristic(
    hipblasLtHandle_t handle, hipblasLtMatmulDesc_t matmulDesc, hipblasLtMatrixLayout_t Adesc,
    hipblasLtMatrixLayout_t Bdesc, hipblasLtMatrixLayout_t Cdesc, hipblasLtMatrixLayout_t Ddesc,
    hipblasLtMatmulPreference_t pref, int requestedAlgoCount,
    hipblasLtMatmulHeuristicResult_t heuristicResultsArray[], int *returnAlgoCount);

/* C may be D if their layouts agree. `algo` may be null. */
hipblasStatus_t hipblasLtMatmul(hipblasLtHandle_t handle, hipblasLtMatmulDesc_t matmulDesc,
                                const void *alpha, const void *a, hipblasLtMatrixLayout_t Adesc,
                                const void *b, hipblasLtMatrixLayout_t Bdesc, const void *beta,
                                const void *c, hipblasLtMatrixLayout_t Cdesc, void *d,
                                hipblasLtMatrixLayout_t Ddesc, const hipblasLtMatmulAlgo_t *algo,
                                void *workspace, size_t workspaceSizeInBytes, hipStream_t stream);

/* C = alpha op(A) + beta op(B), each with its own type and order. A null A or B counts as zero. */
hipblasStatus_t hipblasLtMatrixTransform(hipblasLtHandle_t handle,
                                         hipblasLtMatrixTransformDesc_t transformDesc,
                                         const void *alpha, const void *a,
                                         hipblasLtMatrixLayout_t Adesc, const void *beta,
                                         const void *b, hipblasLtMatrixLayout_t Bdesc, void *c,
                                         hipblasLtMatrixLayout_t Cdesc, hipStream_t stream);

#ifdef __cplusplus
}
#endif
