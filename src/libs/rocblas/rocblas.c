#include <hipblas/hipblas.h>
#include <rocblas/rocblas.h>
#include <string.h>

#define DOTTED(major, minor, patch) #major "." #minor "." #patch
#define VERSION_OF(major, minor, patch) DOTTED(major, minor, patch)

static const char version[] =
    VERSION_OF(ROCBLAS_VERSION_MAJOR, ROCBLAS_VERSION_MINOR, ROCBLAS_VERSION_PATCH);

/* The sum of no numbers is the least call that reaches the library. */
void rocblas_initialize(void) {
    hipblasHandle_t handle = NULL;
    if (hipblasCreate(&handle)) return;
    float sum = 0;
    hipblasSasum(handle, 0, NULL, 1, &sum);
    hipblasDestroy(handle);
}

rocblas_status rocblas_get_version_string_size(size_t *len) {
    if (!len) return rocblas_status_invalid_pointer;
    *len = sizeof version;
    return rocblas_status_success;
}

rocblas_status rocblas_get_version_string(char *buf, size_t len) {
    if (!buf) return rocblas_status_invalid_pointer;
    if (len < sizeof version) return rocblas_status_invalid_size;
    memcpy(buf, version, sizeof version);
    return rocblas_status_success;
}
