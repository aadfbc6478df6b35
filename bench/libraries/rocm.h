// The calls through ROCm's libraries; nvcc reads them too, after cuda/libraries.h. A wrong call
// shows in the result. Handles and workspaces last until the program ends.
#pragma once

#include "libraries/jobs.h"

#ifndef __NVCC__
#include <hipblas/hipblas.h>
#include <hipcub/device/device_radix_sort.hpp>
#include <hipcub/device/device_reduce.hpp>
#include <hipcub/device/device_scan.hpp>
#include <hipfft/hipfft.h>
#include <hipsolver/hipsolver.h>
#include <hipsparse/hipsparse.h>
#endif

namespace library {

inline void *workspace_of(size_t bytes) {
    void *address = nullptr;
    (void)hipMalloc(&address, bytes + 1);
    return address;
}

struct Gemm {
    hipblasHandle_t handle = nullptr;

    Gemm() { hipblasCreate(&handle); }
    void operator()(int n, const float *a, const float *b, float *c) const {
        const float one = 1, zero = 0;
        hipblasSgemm(handle, HIPBLAS_OP_N, HIPBLAS_OP_N, n, n, n, &one, a, n, b, n, &zero, c, n);
    }
};

struct Fft {
    hipfftHandle plan = {};

    explicit Fft(int n) { hipfftPlan2d(&plan, n, n, HIPFFT_C2C); }
    void operator()(float *in, float *out) const {
        hipfftExecC2C(plan, reinterpret_cast<hipfftComplex *>(in),
                      reinterpret_cast<hipfftComplex *>(out), HIPFFT_FORWARD);
    }
};

struct Spmv {
    const double one = 1, zero = 0;
    hipsparseHandle_t handle = nullptr;
    hipsparseSpMatDescr_t a = nullptr;
    hipsparseDnVecDescr_t x = nullptr, y = nullptr;
    void *workspace = nullptr;

    explicit Spmv(const SparseProduct &job) {
        hipsparseCreate(&handle);
        hipsparseCreateCsr(&a, job.rows, job.rows, job.entries, job.starts, job.columns, job.values,
                           HIPSPARSE_INDEX_32I, HIPSPARSE_INDEX_32I, HIPSPARSE_INDEX_BASE_ZERO,
                           HIP_R_64F);
        hipsparseCreateDnVec(&x, job.rows, job.x, HIP_R_64F);
        hipsparseCreateDnVec(&y, job.rows, job.y, HIP_R_64F);
        size_t bytes = 0;
        hipsparseSpMV_bufferSize(handle, HIPSPARSE_OPERATION_NON_TRANSPOSE, &one, a, x, &zero, y,
                                 HIP_R_64F, HIPSPARSE_SPMV_ALG_DEFAULT, &bytes);
        workspace = workspace_of(bytes);
    }
    void operator()() const {
        hipsparseSpMV(handle, HIPSPARSE_OPERATION_NON_TRANSPOSE, &one, a, x, &zero, y, HIP_R_64F,
                      HIPSPARSE_SPMV_ALG_DEFAULT, workspace);
    }
};

struct Cholesky {
    int n, count = 0;
    double *factor, *workspace = nullptr;
    int *info = static_cast<int *>(workspace_of(sizeof(int)));
    hipsolverDnHandle_t handle = nullptr;

    Cholesky(int n, double *factor) : n(n), factor(factor) {
        hipsolverDnCreate(&handle);
        hipsolverDnDpotrf_bufferSize(handle, HIPBLAS_FILL_MODE_LOWER, n, factor, n, &count);
        workspace = static_cast<double *>(workspace_of(count * sizeof(double)));
    }
    void operator()(const double *a) const {
        (void)hipMemcpy(factor, a, sizeof(double) * n * n, hipMemcpyDeviceToDevice);
        hipsolverDnDpotrf(handle, HIPBLAS_FILL_MODE_LOWER, n, factor, n, workspace, count, info);
    }
};

struct Primitives {
    Primitive which;
    const unsigned *in;
    unsigned *out;
    int count;
    mutable size_t bytes = 0;
    void *workspace = nullptr;

    // Without a workspace, a call only asks for its size.
    Primitives(Primitive which, const unsigned *in, unsigned *out, int count)
        : which(which), in(in), out(out), count(count) {
        (*this)();
        workspace = workspace_of(bytes);
    }
    void operator()() const {
        if (which == SORT)
            (void)hipcub::DeviceRadixSort::SortKeys(workspace, bytes, in, out, count);
        if (which == SCAN) (void)hipcub::DeviceScan::InclusiveSum(workspace, bytes, in, out, count);
        if (which == REDUCE) (void)hipcub::DeviceReduce::Sum(workspace, bytes, in, out, count);
    }
};

} // namespace library
