#include "libs/solver/jacobi.h"

#include "base/handles.h"
#include "libs/solver/handle.h"

#include <hipsolver/hipsolver.h>
#include <stdlib.h>

enum { DEFAULT_MAX_SWEEPS = 100 };

static struct handle_set live = HANDLE_SET_INITIALIZER;

struct jacobi *jacobi_find(void *info) { return handle_set_has(&live, info) ? info : NULL; }

static hipsolverStatus_t create(void **info) {
    if (!info) return HIPSOLVER_STATUS_INVALID_VALUE;
    struct jacobi *made = calloc(1, sizeof *made);
    if (!made || !handle_set_try_add(&live, made)) {
        free(made);
        return HIPSOLVER_STATUS_ALLOC_FAILED;
    }
    made->references = 1;
    made->settings = (struct jacobi_settings){.max_sweeps = DEFAULT_MAX_SWEEPS, .sorted = true};
    *info = made;
    return HIPSOLVER_STATUS_SUCCESS;
}

static hipsolverStatus_t destroy(void *info) {
    if (!handle_set_remove(&live, info)) return HIPSOLVER_STATUS_INVALID_VALUE;
    jacobi_release(info);
    return HIPSOLVER_STATUS_SUCCESS;
}

static hipsolverStatus_t set_max_sweeps(void *info, int max_sweeps) {
    struct jacobi *own = jacobi_find(info);
    if (!own || max_sweeps <= 0) return HIPSOLVER_STATUS_INVALID_VALUE;
    own->settings.max_sweeps = max_sweeps;
    return HIPSOLVER_STATUS_SUCCESS;
}

static hipsolverStatus_t set_sorted(void *info, int sort_eig) {
    struct jacobi *own = jacobi_find(info);
    if (!own) return HIPSOLVER_STATUS_INVALID_VALUE;
    own->settings.sorted = sort_eig;
    return HIPSOLVER_STATUS_SUCCESS;
}

static hipsolverStatus_t set_tolerance(void *info, double tolerance) {
    struct jacobi *own = jacobi_find(info);
    if (!own) return HIPSOLVER_STATUS_INVALID_VALUE;
    own->settings.tolerance = tolerance;
    return HIPSOLVER_STATUS_SUCCESS;
}

static hipsolverStatus_t await_results(hipsolverHandle_t handle, const struct jacobi *jacobi,
                                       const void *answer) {
    const struct solver_handle *own = handle_find(handle);
    if (!own) return handle ? HIPSOLVER_STATUS_NOT_INITIALIZED : HIPSOLVER_STATUS_HANDLE_IS_NULLPTR;
    if (!jacobi || !answer) return HIPSOLVER_STATUS_INVALID_VALUE;
    if (jacobi->use == JACOBI_BATCHED) return HIPSOLVER_STATUS_NOT_SUPPORTED;
    if (jacobi->use == JACOBI_UNUSED) return HIPSOLVER_STATUS_INTERNAL_ERROR;
    return hipStreamSynchronize(own->stream) ? HIPSOLVER_STATUS_INTERNAL_ERROR
                                             : HIPSOLVER_STATUS_SUCCESS;
}

static hipsolverStatus_t get_residual(hipsolverHandle_t handle, void *info, double *residual) {
    const struct jacobi *own = jacobi_find(info);
    hipsolverStatus_t status = await_results(handle, own, residual);
    if (!status) *residual = own->residual;
    return status;
}

static hipsolverStatus_t get_sweeps(hipsolverHandle_t handle, void *info, int *sweeps) {
    const struct jacobi *own = jacobi_find(info);
    hipsolverStatus_t status = await_results(handle, own, sweeps);
    if (!status) *sweeps = own->sweeps;
    return status;
}

#define EXPORT(function, name)                                                                     \
    __typeof__(function) hipsolver##name __attribute__((alias(#function))),                        \
        hipsolverDn##name __attribute__((alias(#function)))

EXPORT(create, CreateSyevjInfo);
EXPORT(create, CreateGesvdjInfo);
EXPORT(destroy, DestroySyevjInfo);
EXPORT(destroy, DestroyGesvdjInfo);
EXPORT(set_max_sweeps, XsyevjSetMaxSweeps);
EXPORT(set_max_sweeps, XgesvdjSetMaxSweeps);
EXPORT(set_sorted, XsyevjSetSortEig);
EXPORT(set_sorted, XgesvdjSetSortEig);
EXPORT(set_tolerance, XsyevjSetTolerance);
EXPORT(set_tolerance, XgesvdjSetTolerance);
EXPORT(get_residual, XsyevjGetResidual);
EXPORT(get_residual, XgesvdjGetResidual);
EXPORT(get_sweeps, XsyevjGetSweeps);
EXPORT(get_sweeps, XgesvdjGetSweeps);
