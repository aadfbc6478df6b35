#include "libs/solver/handle.h"

#include "base/handles.h"
#include "libs/solver/core/nvidia/cusolver.h"

#include <hipsolver/hipsolver.h>
#include <stdlib.h>

static struct handle_set handles = HANDLE_SET_INITIALIZER, live_params = HANDLE_SET_INITIALIZER;

struct solver_handle *handle_find(hipsolverHandle_t handle) {
    return handle_set_has(&handles, handle) ? handle : NULL;
}

hipsolverStatus_t hipsolverCreate(hipsolverHandle_t *handle) {
    if (!handle) return HIPSOLVER_STATUS_HANDLE_IS_NULLPTR;
    int device = 0;
    hipError_t error = hipGetDevice(&device);
    if (error && error != hipErrorOutOfMemory) return HIPSOLVER_STATUS_NOT_INITIALIZED;
    struct solver_handle *made = error ? NULL : calloc(1, sizeof *made);
    if (!made) return HIPSOLVER_STATUS_ALLOC_FAILED;
    made->mode = HIPSOLVER_DETERMINISTIC_RESULTS;
    made->cusolver = cusolver_create();
    if (!made->cusolver || !handle_set_try_add(&handles, made)) {
        cusolver_release(made->cusolver);
        free(made);
        return HIPSOLVER_STATUS_ALLOC_FAILED;
    }
    *handle = made;
    return HIPSOLVER_STATUS_SUCCESS;
}

hipsolverStatus_t hipsolverDestroy(hipsolverHandle_t handle) {
    if (!handle_set_remove(&handles, handle)) return HIPSOLVER_STATUS_NOT_INITIALIZED;
    cusolver_release(((struct solver_handle *)handle)->cusolver);
    free(handle);
    return HIPSOLVER_STATUS_SUCCESS;
}

hipsolverStatus_t hipsolverSetStream(hipsolverHandle_t handle, hipStream_t stream) {
    struct solver_handle *own = handle_find(handle);
    if (!own) return HIPSOLVER_STATUS_NOT_INITIALIZED;
    own->stream = stream;
    return HIPSOLVER_STATUS_SUCCESS;
}

hipsolverStatus_t hipsolverGetStream(hipsolverHandle_t handle, hipStream_t *stream) {
    const struct solver_handle *own = handle_find(handle);
    if (!own) return HIPSOLVER_STATUS_NOT_INITIALIZED;
    if (!stream) return HIPSOLVER_STATUS_INVALID_VALUE;
    *stream = own->stream;
    return HIPSOLVER_STATUS_SUCCESS;
}

/* Allowing other results demands none, so both modes compute alike. */
hipsolverStatus_t hipsolverSetDeterministicMode(hipsolverHandle_t handle,
                                                hipsolverDeterministicMode_t mode) {
    struct solver_handle *own = handle_find(handle);
    if (!own) return HIPSOLVER_STATUS_NOT_INITIALIZED;
    if (mode != HIPSOLVER_DETERMINISTIC_RESULTS &&
        mode != HIPSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS)
        return HIPSOLVER_STATUS_INVALID_ENUM;
    own->mode = mode;
    return HIPSOLVER_STATUS_SUCCESS;
}

hipsolverStatus_t hipsolverGetDeterministicMode(hipsolverHandle_t handle,
                                                hipsolverDeterministicMode_t *mode) {
    const struct solver_handle *own = handle_find(handle);
    if (!own) return HIPSOLVER_STATUS_NOT_INITIALIZED;
    if (!mode) return HIPSOLVER_STATUS_INVALID_VALUE;
    *mode = own->mode;
    return HIPSOLVER_STATUS_SUCCESS;
}

#define DN_FORM(name)                                                                              \
    __typeof__(hipsolver##name) hipsolverDn##name __attribute__((alias("hipsolver" #name)))
DN_FORM(Create);
DN_FORM(Destroy);
DN_FORM(SetStream);
DN_FORM(GetStream);
DN_FORM(SetDeterministicMode);
DN_FORM(GetDeterministicMode);

bool params_exist(hipsolverDnParams_t params) { return handle_set_has(&live_params, params); }

/* As in ROCm, nothing can be set in one. */
hipsolverStatus_t hipsolverDnCreateParams(hipsolverDnParams_t *params) {
    if (!params) return HIPSOLVER_STATUS_INVALID_VALUE;
    void *made = malloc(1);
    if (!made || !handle_set_try_add(&live_params, made)) {
        free(made);
        return HIPSOLVER_STATUS_ALLOC_FAILED;
    }
    *params = made;
    return HIPSOLVER_STATUS_SUCCESS;
}

hipsolverStatus_t hipsolverDnDestroyParams(hipsolverDnParams_t params) {
    if (!handle_set_remove(&live_params, params)) return HIPSOLVER_STATUS_INVALID_VALUE;
    free(params);
    return HIPSOLVER_STATUS_SUCCESS;
}
