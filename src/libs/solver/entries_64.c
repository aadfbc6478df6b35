/* The forms with 64-bit sizes, whose type is an argument. */
#include "libs/common/elements.h"
#include "libs/solver/handle.h"
#include "libs/solver/submit.h"

#include <hipsolver/hipsolver.h>

/* If the types differ, the problem gets none, which the check refuses. */
static struct problem create(enum routine routine, int64_t n, hipDataType a_type, const void *A,
                             int64_t lda, hipDataType other_type) {
    struct problem p = problem_create(routine, element_letter(a_type));
    if (a_type != other_type) p.type = 0;
    p.wide = true;
    p.n = n;
    p.A = (void *)A;
    p.lda = lda;
    return p;
}

static hipsolverStatus_t submit(hipsolverHandle_t handle, hipsolverDnParams_t params,
                                const char *name, struct problem *p, int *info) {
    if (!handle_find(handle)) return HIPSOLVER_STATUS_NOT_INITIALIZED;
    p->info = info;
    return params_exist(params) ? solver_submit(handle, name, p) : HIPSOLVER_STATUS_INVALID_VALUE;
}

static hipsolverStatus_t size(hipsolverHandle_t handle, hipsolverDnParams_t params,
                              struct problem *p, size_t *lwork, size_t *host_lwork) {
    if (!handle_find(handle)) return HIPSOLVER_STATUS_NOT_INITIALIZED;
    if (!params_exist(params) || !host_lwork) return HIPSOLVER_STATUS_INVALID_VALUE;
    p->size_bytes = lwork;
    hipsolverStatus_t status = solver_size(handle, NULL, p);
    if (!status) *host_lwork = 0;
    return status;
}

hipsolverStatus_t hipsolverDnXgeqrf_bufferSize(hipsolverDnHandle_t handle,
                                               hipsolverDnParams_t params, int64_t m, int64_t n,
                                               hipDataType a_type, const void *A, int64_t lda,
                                               hipDataType tau_type, const void *tau,
                                               hipDataType compute_type, size_t *lwork,
                                               size_t *host_lwork) {
    (void)tau;
    struct problem p = create(GEQRF, n, a_type, A, lda, compute_type);
    if (tau_type != a_type) p.type = 0;
    p.m = m;
    return size(handle, params, &p, lwork, host_lwork);
}

hipsolverStatus_t hipsolverDnXgeqrf(hipsolverDnHandle_t handle, hipsolverDnParams_t params,
                                    int64_t m, int64_t n, hipDataType a_type, void *A, int64_t lda,
                                    hipDataType tau_type, void *tau, hipDataType compute_type,
                                    void *work, size_t lwork, void *host_work, size_t host_lwork,
                                    int *info) {
    (void)work, (void)lwork, (void)host_work, (void)host_lwork;
    struct problem p = create(GEQRF, n, a_type, A, lda, compute_type);
    if (tau_type != a_type) p.type = 0;
    p.m = m;
    p.tau = tau;
    return submit(handle, params, __func__, &p, info);
}

hipsolverStatus_t hipsolverDnXgetrf_bufferSize(hipsolverDnHandle_t handle,
                                               hipsolverDnParams_t params, int64_t m, int64_t n,
                                               hipDataType a_type, const void *A, int64_t lda,
                                               hipDataType compute_type, size_t *lwork,
                                               size_t *host_lwork) {
    struct problem p = create(GETRF, n, a_type, A, lda, compute_type);
    p.m = m;
    return size(handle, params, &p, lwork, host_lwork);
}

hipsolverStatus_t hipsolverDnXgetrf(hipsolverDnHandle_t handle, hipsolverDnParams_t params,
                                    int64_t m, int64_t n, hipDataType a_type, void *A, int64_t lda,
                                    int64_t *pivots, hipDataType compute_type, void *work,
                                    size_t lwork, void *host_work, size_t host_lwork, int *info) {
    (void)work, (void)lwork, (void)host_work, (void)host_lwork;
    struct problem p = create(GETRF, n, a_type, A, lda, compute_type);
    p.m = m;
    p.pivots = pivots;
    return submit(handle, params, __func__, &p, info);
}

hipsolverStatus_t hipsolverDnXgetrs(hipsolverDnHandle_t handle, hipsolverDnParams_t params,
                                    hipsolverOperation_t trans, int64_t n, int64_t nrhs,
                                    hipDataType a_type, const void *A, int64_t lda,
                                    const int64_t *pivots, hipDataType b_type, void *B, int64_t ldb,
                                    int *info) {
    struct problem p = create(GETRS, n, a_type, A, lda, b_type);
    p.trans = trans;
    p.nrhs = nrhs;
    p.pivots = (void *)pivots;
    p.B = B;
    p.ldb = ldb;
    return submit(handle, params, __func__, &p, info);
}

hipsolverStatus_t hipsolverDnXpotrf_bufferSize(hipsolverDnHandle_t handle,
                                               hipsolverDnParams_t params, hipsolverFillMode_t uplo,
                                               int64_t n, hipDataType a_type, const void *A,
                                               int64_t lda, hipDataType compute_type, size_t *lwork,
                                               size_t *host_lwork) {
    struct problem p = create(POTRF, n, a_type, A, lda, compute_type);
    p.uplo = uplo;
    return size(handle, params, &p, lwork, host_lwork);
}

hipsolverStatus_t hipsolverDnXpotrf(hipsolverDnHandle_t handle, hipsolverDnParams_t params,
                                    hipsolverFillMode_t uplo, int64_t n, hipDataType a_type,
                                    void *A, int64_t lda, hipDataType compute_type, void *work,
                                    size_t lwork, void *host_work, size_t host_lwork, int *info) {
    (void)work, (void)lwork, (void)host_work, (void)host_lwork;
    struct problem p = create(POTRF, n, a_type, A, lda, compute_type);
    p.uplo = uplo;
    return submit(handle, params, __func__, &p, info);
}

hipsolverStatus_t hipsolverDnXpotrs(hipsolverDnHandle_t handle, hipsolverDnParams_t params,
                                    hipsolverFillMode_t uplo, int64_t n, int64_t nrhs,
                                    hipDataType a_type, const void *A, int64_t lda,
                                    hipDataType b_type, void *B, int64_t ldb, int *info) {
    struct problem p = create(POTRS, n, a_type, A, lda, b_type);
    p.uplo = uplo;
    p.nrhs = nrhs;
    p.B = B;
    p.ldb = ldb;
    return submit(handle, params, __func__, &p, info);
}
