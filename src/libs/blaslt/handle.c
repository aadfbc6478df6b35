#include "libs/blaslt/handle.h"

#include "base/handles.h"
#include "libs/blaslt/cublaslt.h"

#include <stdlib.h>
#include <string.h>

static struct handle_set handles = HANDLE_SET_INITIALIZER;

const struct lt_handle *handle_find(hipblasLtHandle_t handle) {
    return handle_set_has(&handles, handle) ? handle : NULL;
}

static hipblasStatus_t status_of_start(hipError_t error) {
    if (!error) return HIPBLAS_STATUS_SUCCESS;
    return error == hipErrorOutOfMemory ? HIPBLAS_STATUS_ALLOC_FAILED
                                        : HIPBLAS_STATUS_NOT_INITIALIZED;
}

static hipError_t get_properties(hipDeviceProp_t *properties) {
    int device = 0;
    hipError_t error = hipGetDevice(&device);
    return error ? error : hipGetDeviceProperties(properties, device);
}

static void destroy(struct lt_handle *handle) {
    if (handle->questions) (void)hipStreamDestroy(handle->questions);
    cuda_handle_release(handle->cuda);
    free(handle);
}

hipblasStatus_t hipblasLtCreate(hipblasLtHandle_t *handle) {
    if (!handle) return HIPBLAS_STATUS_INVALID_VALUE;
    hipDeviceProp_t properties;
    hipError_t error = get_properties(&properties);
    if (error) return status_of_start(error);
    struct lt_handle *made = calloc(1, sizeof *made);
    if (!made) return HIPBLAS_STATUS_ALLOC_FAILED;
    made->cuda = cublaslt_create();
    if (!properties.integrated)
        error = hipStreamCreateWithFlags(&made->questions, hipStreamNonBlocking);
    if (!error && (!made->cuda || !handle_set_try_add(&handles, made))) error = hipErrorOutOfMemory;
    if (error)
        destroy(made);
    else
        *handle = made;
    return status_of_start(error);
}

hipblasStatus_t hipblasLtDestroy(hipblasLtHandle_t handle) {
    if (!handle) return HIPBLAS_STATUS_INVALID_VALUE;
    if (!handle_set_remove(&handles, handle)) return HIPBLAS_STATUS_NOT_INITIALIZED;
    destroy(handle);
    return HIPBLAS_STATUS_SUCCESS;
}

hipblasStatus_t hipblasLtGetVersion(hipblasLtHandle_t handle, int *version) {
    if (!handle_find(handle)) return HIPBLAS_STATUS_NOT_INITIALIZED;
    if (!version) return HIPBLAS_STATUS_INVALID_VALUE;
    *version =
        HIPBLASLT_VERSION_MAJOR * 100000 + HIPBLASLT_VERSION_MINOR * 100 + HIPBLASLT_VERSION_PATCH;
    return HIPBLAS_STATUS_SUCCESS;
}

/* Programs use the revision to tell builds apart, as in the key of a file of tuning results. */
hipblasStatus_t hipblasLtGetGitRevision(hipblasLtHandle_t handle, char *rev) {
    if (!handle_find(handle)) return HIPBLAS_STATUS_NOT_INITIALIZED;
    if (!rev) return HIPBLAS_STATUS_INVALID_VALUE;
    memcpy(rev, "anyhip", sizeof "anyhip");
    return HIPBLAS_STATUS_SUCCESS;
}

hipblasStatus_t hipblasLtGetArchName(char **archName) {
    if (!archName) return HIPBLAS_STATUS_INVALID_VALUE;
    hipDeviceProp_t properties;
    hipError_t error = get_properties(&properties);
    if (error) return status_of_start(error);
    *archName = strndup(properties.gcnArchName, strcspn(properties.gcnArchName, ":"));
    return *archName ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_ALLOC_FAILED;
}
