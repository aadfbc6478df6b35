#include "libs/sparse/api/handle.h"

#include "base/handles.h"
#include "libs/sparse/nvidia/nvidia.h"

#include <stdlib.h>

static struct handle_set handles = HANDLE_SET_INITIALIZER;

struct sparse_handle *handle_find(hipsparseHandle_t handle) {
    return handle_set_has(&handles, handle) ? handle : NULL;
}

static const struct {
    const char *name, *meaning;
} statuses[] = {
#define STATUS(name, meaning) [name] = {#name, meaning}
    STATUS(HIPSPARSE_STATUS_SUCCESS, "success"),
    STATUS(HIPSPARSE_STATUS_NOT_INITIALIZED, "the library could not be started"),
    STATUS(HIPSPARSE_STATUS_ALLOC_FAILED, "out of memory"),
    STATUS(HIPSPARSE_STATUS_INVALID_VALUE, "invalid value"),
    STATUS(HIPSPARSE_STATUS_ARCH_MISMATCH, "the device lacks a feature"),
    STATUS(HIPSPARSE_STATUS_MAPPING_ERROR, "device memory could not be reached"),
    STATUS(HIPSPARSE_STATUS_EXECUTION_FAILED, "execution failed"),
    STATUS(HIPSPARSE_STATUS_INTERNAL_ERROR, "internal error"),
    STATUS(HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED, "matrix type not supported"),
    STATUS(HIPSPARSE_STATUS_ZERO_PIVOT, "zero pivot"),
    STATUS(HIPSPARSE_STATUS_NOT_SUPPORTED, "operation not supported"),
    STATUS(HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES, "insufficient resources"),
#undef STATUS
};

const char *hipsparseGetErrorName(hipsparseStatus_t status) {
    return status < COUNT_OF(statuses) ? statuses[status].name : "unknown status";
}

const char *hipsparseGetErrorString(hipsparseStatus_t status) {
    return status < COUNT_OF(statuses) ? statuses[status].meaning : "unknown status";
}

hipsparseStatus_t hipsparseCreate(hipsparseHandle_t *handle) {
    if (!handle) return HIPSPARSE_STATUS_INVALID_VALUE;
    int device = 0, processors = 1;
    hipError_t error = hipGetDevice(&device);
    if (!error)
        error = hipDeviceGetAttribute(&processors, hipDeviceAttributeMultiprocessorCount, device);
    if (error && error != hipErrorOutOfMemory) return HIPSPARSE_STATUS_NOT_INITIALIZED;
    struct sparse_handle *made = error ? NULL : calloc(1, sizeof *made);
    if (!made) return HIPSPARSE_STATUS_ALLOC_FAILED;
    made->processors = processors;
    made->cuda = nvidia_create_handle();
    if (!made->cuda || !handle_set_try_add(&handles, made)) {
        cuda_handle_release(made->cuda);
        free(made);
        return HIPSPARSE_STATUS_ALLOC_FAILED;
    }
    *handle = made;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseDestroy(hipsparseHandle_t handle) {
    if (!handle) return HIPSPARSE_STATUS_SUCCESS;
    if (!handle_set_remove(&handles, handle)) return HIPSPARSE_STATUS_INVALID_VALUE;
    cuda_handle_release(((struct sparse_handle *)handle)->cuda);
    free(handle);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseGetVersion(hipsparseHandle_t handle, int *version) {
    if (!handle_find(handle)) return HIPSPARSE_STATUS_NOT_INITIALIZED;
    if (!version) return HIPSPARSE_STATUS_INVALID_VALUE;
    *version = hipsparseVersionMajor * 100000 + hipsparseVersionMinor * 100 + hipsparseVersionPatch;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSetStream(hipsparseHandle_t handle, hipStream_t streamId) {
    struct sparse_handle *own = handle_find(handle);
    if (!own) return HIPSPARSE_STATUS_INVALID_VALUE;
    own->stream = streamId;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseGetStream(hipsparseHandle_t handle, hipStream_t *streamId) {
    const struct sparse_handle *own = handle_find(handle);
    if (!own || !streamId) return HIPSPARSE_STATUS_INVALID_VALUE;
    *streamId = own->stream;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t mode) {
    struct sparse_handle *own = handle_find(handle);
    if (!own || mode > HIPSPARSE_POINTER_MODE_DEVICE) return HIPSPARSE_STATUS_INVALID_VALUE;
    own->pointer_mode = mode;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseGetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t *mode) {
    const struct sparse_handle *own = handle_find(handle);
    if (!own || !mode) return HIPSPARSE_STATUS_INVALID_VALUE;
    *mode = own->pointer_mode;
    return HIPSPARSE_STATUS_SUCCESS;
}
