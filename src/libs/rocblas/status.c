#include "libs/rocblas/status.h"

#include "base/memory.h"

rocblas_status status_for(hipblasStatus_t status, enum fault fault) {
    switch (status) {
    case HIPBLAS_STATUS_SUCCESS: return rocblas_status_success;
    case HIPBLAS_STATUS_NOT_INITIALIZED:
        return fault == FAULT_HANDLE ? rocblas_status_invalid_handle
                                     : rocblas_status_internal_error;
    case HIPBLAS_STATUS_HANDLE_IS_NULLPTR: return rocblas_status_invalid_handle;
    case HIPBLAS_STATUS_ALLOC_FAILED: return rocblas_status_memory_error;
    case HIPBLAS_STATUS_NOT_SUPPORTED: return rocblas_status_not_implemented;
    case HIPBLAS_STATUS_ARCH_MISMATCH: return rocblas_status_arch_mismatch;
    case HIPBLAS_STATUS_INVALID_ENUM: return rocblas_status_invalid_value;
    case HIPBLAS_STATUS_INVALID_VALUE:
        if (fault == FAULT_SIZE) return rocblas_status_invalid_size;
        return fault == FAULT_POINTER ? rocblas_status_invalid_pointer
                                      : rocblas_status_invalid_value;
    default: return rocblas_status_internal_error;
    }
}

const char *rocblas_status_to_string(rocblas_status status) {
#define NAME(name) [rocblas_status_##name] = "rocblas_status_" #name
    static const char *const names[] = {
        NAME(success),         NAME(invalid_handle),      NAME(not_implemented),
        NAME(invalid_pointer), NAME(invalid_size),        NAME(memory_error),
        NAME(internal_error),  NAME(perf_degraded),       NAME(size_query_mismatch),
        NAME(size_increased),  NAME(size_unchanged),      NAME(invalid_value),
        NAME(continue),        NAME(check_numerics_fail), NAME(excluded_from_build),
        NAME(arch_mismatch)};
    return (size_t)status < COUNT_OF(names) ? names[status] : "<undefined rocblas_status value>";
}
