/* hipSOLVER's handles, statuses and options. */
#pragma once

#include <hipblas/hipblas.h>

typedef void *hipsolverHandle_t;
typedef hipsolverHandle_t hipsolverDnHandle_t;
typedef void *hipsolverGesvdjInfo_t;
typedef void *hipsolverSyevjInfo_t;
typedef void *hipsolverDnParams_t;
typedef void *hipsolverSpHandle_t;
typedef void *hipsolverRfHandle_t;

#define __ANYHIP_SOLVER_STATUSES(X)                                                                \
    X(HIPSOLVER_STATUS_SUCCESS)                                                                    \
    X(HIPSOLVER_STATUS_NOT_INITIALIZED)                                                            \
    X(HIPSOLVER_STATUS_ALLOC_FAILED)                                                               \
    X(HIPSOLVER_STATUS_INVALID_VALUE)                                                              \
    X(HIPSOLVER_STATUS_MAPPING_ERROR)                                                              \
    X(HIPSOLVER_STATUS_EXECUTION_FAILED)                                                           \
    X(HIPSOLVER_STATUS_INTERNAL_ERROR)                                                             \
    X(HIPSOLVER_STATUS_NOT_SUPPORTED)                                                              \
    X(HIPSOLVER_STATUS_ARCH_MISMATCH)                                                              \
    X(HIPSOLVER_STATUS_HANDLE_IS_NULLPTR)                                                          \
    X(HIPSOLVER_STATUS_INVALID_ENUM)                                                               \
    X(HIPSOLVER_STATUS_UNKNOWN)                                                                    \
    X(HIPSOLVER_STATUS_ZERO_PIVOT)                                                                 \
    X(HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED)

#define __ANYHIP_ENUMERATOR(name) name,
typedef enum { __ANYHIP_SOLVER_STATUSES(__ANYHIP_ENUMERATOR) } hipsolverStatus_t;
#undef __ANYHIP_ENUMERATOR

typedef hipblasOperation_t hipsolverOperation_t;
#define HIPSOLVER_OP_N HIPBLAS_OP_N
#define HIPSOLVER_OP_T HIPBLAS_OP_T
#define HIPSOLVER_OP_C HIPBLAS_OP_C

typedef hipblasFillMode_t hipsolverFillMode_t;
#define HIPSOLVER_FILL_MODE_UPPER HIPBLAS_FILL_MODE_UPPER
#define HIPSOLVER_FILL_MODE_LOWER HIPBLAS_FILL_MODE_LOWER

typedef hipblasSideMode_t hipsolverSideMode_t;
#define HIPSOLVER_SIDE_LEFT HIPBLAS_SIDE_LEFT
#define HIPSOLVER_SIDE_RIGHT HIPBLAS_SIDE_RIGHT

typedef enum { HIPSOLVER_EIG_MODE_NOVECTOR = 201, HIPSOLVER_EIG_MODE_VECTOR } hipsolverEigMode_t;
typedef enum {
    HIPSOLVER_EIG_TYPE_1 = 211,
    HIPSOLVER_EIG_TYPE_2,
    HIPSOLVER_EIG_TYPE_3
} hipsolverEigType_t;
typedef enum {
    HIPSOLVER_EIG_RANGE_ALL = 221,
    HIPSOLVER_EIG_RANGE_V,
    HIPSOLVER_EIG_RANGE_I
} hipsolverEigRange_t;
typedef enum { HIPSOLVER_ALG_0 = 231, HIPSOLVER_ALG_1 } hipsolverAlgMode_t;
typedef enum {
    HIPSOLVER_DETERMINISTIC_RESULTS = 241,
    HIPSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS
} hipsolverDeterministicMode_t;
typedef enum { HIPSOLVERDN_GETRF } hipsolverDnFunction_t;

/* The options of sparse refactorisation. */
typedef enum {
    HIPSOLVERRF_FACTORIZATION_ALG0,
    HIPSOLVERRF_FACTORIZATION_ALG1,
    HIPSOLVERRF_FACTORIZATION_ALG2
} hipsolverRfFactorization_t;
typedef enum {
    HIPSOLVERRF_MATRIX_FORMAT_CSR,
    HIPSOLVERRF_MATRIX_FORMAT_CSC
} hipsolverRfMatrixFormat_t;
typedef enum {
    HIPSOLVERRF_NUMERIC_BOOST_NOT_USED,
    HIPSOLVERRF_NUMERIC_BOOST_USED
} hipsolverRfNumericBoostReport_t;
typedef enum {
    HIPSOLVERRF_RESET_VALUES_FAST_MODE_OFF,
    HIPSOLVERRF_RESET_VALUES_FAST_MODE_ON
} hipsolverRfResetValuesFastMode_t;
typedef enum {
    HIPSOLVERRF_TRIANGULAR_SOLVE_ALG1 = 1,
    HIPSOLVERRF_TRIANGULAR_SOLVE_ALG2,
    HIPSOLVERRF_TRIANGULAR_SOLVE_ALG3
} hipsolverRfTriangularSolve_t;
typedef enum {
    HIPSOLVERRF_UNIT_DIAGONAL_STORED_L,
    HIPSOLVERRF_UNIT_DIAGONAL_STORED_U,
    HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_L,
    HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_U
} hipsolverRfUnitDiagonal_t;
