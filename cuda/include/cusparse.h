/* cuSPARSE, by way of hipSPARSE. Link with -lcusparse. */
#pragma once

#define CUSPARSEAPI
#define CUSPARSE_VER_MAJOR ANYHIP_CUDA_MAJOR
#define CUSPARSE_VER_MINOR 5
#define CUSPARSE_VERSION (CUSPARSE_VER_MAJOR * 1000 + CUSPARSE_VER_MINOR * 100)

#include <cuComplex.h>
#include <cuda_fp16.h>

#include <anyhip/hip_begin.h>
#include <hipsparse/hipsparse.h>
#include <anyhip/hip_end.h>

#include <anyhip/names/sparse.h>

/* hipSPARSE's takes the analysis's buffer again, and does not read it. */
static inline cusparseStatus_t
cusparseSpSM_solve(cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b,
                   const void *alpha, cusparseConstSpMatDescr_t a, cusparseConstDnMatDescr_t b,
                   cusparseDnMatDescr_t c, cudaDataType type, cusparseSpSMAlg_t algorithm,
                   cusparseSpSMDescr_t analysis) {
    return hipsparseSpSM_solve(handle, op_a, op_b, alpha, a, b, c, type, algorithm, analysis, NULL);
}
