/* hipBLAS's routines. Each calls its packer. */
#include "libs/blas/packers.h"

#define PASSED_TYPE(name) , name

#define BLAS_API BLAS_HIPBLAS
#define BLAS_ROUTINE(function, packer, item, signature, ...)                                       \
    hipblasStatus_t function(hipblasHandle_t handle signature(PUBLIC_PARAMETER, __VA_ARGS__)) {    \
        struct blas_entry entry = {handle, __func__, .is_64 = BLAS_IS_64};                         \
        return packer(&entry signature(PASSED_ARGUMENT, __VA_ARGS__));                             \
    }
#include "libs/blas/widths.def"
