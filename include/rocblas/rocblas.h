/* The part of rocBLAS that users of hipBLAS call beside it. Link with -lrocblas.
 * rocBLAS's own handles and routines are missing: <hipblas/hipblas.h> has the same routines. */
#pragma once

#include <stddef.h>

#define ROCBLAS_VERSION_MAJOR 5
#define ROCBLAS_VERSION_MINOR 0
#define ROCBLAS_VERSION_PATCH 0

#ifdef __cplusplus
extern "C" {
#endif

typedef enum rocblas_status_ {
    rocblas_status_success,
    rocblas_status_invalid_handle,
    rocblas_status_not_implemented,
    rocblas_status_invalid_pointer,
    rocblas_status_invalid_size,
    rocblas_status_memory_error,
    rocblas_status_internal_error,
    rocblas_status_perf_degraded,
    rocblas_status_size_query_mismatch,
    rocblas_status_size_increased,
    rocblas_status_size_unchanged,
    rocblas_status_invalid_value,
    rocblas_status_continue,
    rocblas_status_check_numerics_fail,
    rocblas_status_excluded_from_build,
    rocblas_status_arch_mismatch
} rocblas_status;

/* Loads the library that computes on the current device, so that no later call pays for that. */
void rocblas_initialize(void);

/* The size includes the terminating zero. */
rocblas_status rocblas_get_version_string_size(size_t *len);
rocblas_status rocblas_get_version_string(char *buf, size_t len);

#ifdef __cplusplus
}
#endif
