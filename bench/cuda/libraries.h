// Maps the names that libraries/rocm.h uses to CUDA's, for nvcc.
#pragma once

#include <cub/cub.cuh>
#include <cublas_v2.h>
#include <cufft.h>
#include <cusolverDn.h>
#include <cusparse.h>

#define HIPBLAS_FILL_MODE_LOWER CUBLAS_FILL_MODE_LOWER
#define HIPBLAS_OP_N CUBLAS_OP_N
#define HIPFFT_C2C CUFFT_C2C
#define HIPFFT_FORWARD CUFFT_FORWARD
#define HIPSPARSE_INDEX_32I CUSPARSE_INDEX_32I
#define HIPSPARSE_INDEX_BASE_ZERO CUSPARSE_INDEX_BASE_ZERO
#define HIPSPARSE_OPERATION_NON_TRANSPOSE CUSPARSE_OPERATION_NON_TRANSPOSE
#define HIPSPARSE_SPMV_ALG_DEFAULT CUSPARSE_SPMV_ALG_DEFAULT
#define HIP_R_64F CUDA_R_64F
#define hipMemcpyDeviceToDevice cudaMemcpyDeviceToDevice
#define hipblasCreate cublasCreate
#define hipblasHandle_t cublasHandle_t
#define hipblasSgemm cublasSgemm
#define hipcub cub
#define hipfftComplex cufftComplex
#define hipfftExecC2C cufftExecC2C
#define hipfftHandle cufftHandle
#define hipfftPlan2d cufftPlan2d
#define hipsolverDnCreate cusolverDnCreate
#define hipsolverDnDpotrf cusolverDnDpotrf
#define hipsolverDnDpotrf_bufferSize cusolverDnDpotrf_bufferSize
#define hipsolverDnHandle_t cusolverDnHandle_t
#define hipsparseCreate cusparseCreate
#define hipsparseCreateCsr cusparseCreateCsr
#define hipsparseCreateDnVec cusparseCreateDnVec
#define hipsparseDnVecDescr_t cusparseDnVecDescr_t
#define hipsparseHandle_t cusparseHandle_t
#define hipsparseSpMV cusparseSpMV
#define hipsparseSpMV_bufferSize cusparseSpMV_bufferSize
#define hipsparseSpMatDescr_t cusparseSpMatDescr_t
