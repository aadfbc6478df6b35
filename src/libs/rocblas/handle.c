/* A rocblas_handle is a hipblasHandle_t, as in ROCm, and the modes have the same values. */
#include "libs/rocblas/status.h"

/* Of these calls, only a getter has a value that can be invalid: its pointer. */
static rocblas_status outcome(hipblasStatus_t status) {
    return status_for(status,
                      status == HIPBLAS_STATUS_INVALID_VALUE ? FAULT_POINTER : FAULT_HANDLE);
}

rocblas_status rocblas_create_handle(rocblas_handle *handle) {
    return status_for(hipblasCreate((hipblasHandle_t *)handle), FAULT_OTHER);
}

rocblas_status rocblas_destroy_handle(rocblas_handle handle) {
    return outcome(hipblasDestroy(handle));
}

#define DEFINE_PROPERTY(name, type, Name, hipblas_type)                                            \
    rocblas_status rocblas_set_##name(rocblas_handle handle, type name) {                          \
        return outcome(hipblasSet##Name(handle, (hipblas_type)name));                              \
    }                                                                                              \
    rocblas_status rocblas_get_##name(rocblas_handle handle, type *name) {                         \
        return outcome(hipblasGet##Name(handle, (hipblas_type *)name));                            \
    }

DEFINE_PROPERTY(stream, hipStream_t, Stream, hipStream_t)
DEFINE_PROPERTY(pointer_mode, rocblas_pointer_mode, PointerMode, hipblasPointerMode_t)
DEFINE_PROPERTY(atomics_mode, rocblas_atomics_mode, AtomicsMode, hipblasAtomicsMode_t)
DEFINE_PROPERTY(math_mode, rocblas_math_mode, MathMode, hipblasMath_t)

rocblas_status rocblas_set_workspace(rocblas_handle handle, void *addr, size_t size) {
    return outcome(hipblasSetWorkspace(handle, addr, size));
}

rocblas_status rocblas_set_device_memory_size(rocblas_handle handle, size_t size) {
    return rocblas_set_workspace(handle, NULL, size);
}

rocblas_status rocblas_get_device_memory_size(rocblas_handle handle, size_t *size) {
    hipStream_t stream = NULL;
    rocblas_status status = rocblas_get_stream(handle, size ? &stream : NULL);
    if (!status && size) *size = 0;
    return status;
}

bool rocblas_is_managing_device_memory(rocblas_handle handle) {
    return rocblas_get_device_memory_size(handle, &(size_t){0}) == rocblas_status_success;
}

rocblas_pointer_mode rocblas_pointer_to_mode(void *ptr) {
    hipPointerAttribute_t attributes = {0};
    bool on_device =
        ptr && !hipPointerGetAttributes(&attributes, ptr) && attributes.devicePointer == ptr;
    return on_device ? rocblas_pointer_mode_device : rocblas_pointer_mode_host;
}
