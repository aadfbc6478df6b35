/* rocBLAS's routines. Each calls the packer of hipBLAS's, whose options have the same values. */
#include "libs/blas/packers.h"
#include "libs/rocblas/status.h"

/* One that no routine has, for the rest. */
static hipDataType type_for(rocblas_datatype type) {
    switch (type) {
    case rocblas_datatype_f16_r: return HIP_R_16F;
    case rocblas_datatype_bf16_r: return HIP_R_16BF;
    case rocblas_datatype_f32_r: return HIP_R_32F;
    case rocblas_datatype_f64_r: return HIP_R_64F;
    case rocblas_datatype_f32_c: return HIP_C_32F;
    case rocblas_datatype_f64_c: return HIP_C_64F;
    case rocblas_datatype_i8_r: return HIP_R_8I;
    case rocblas_datatype_i32_r: return HIP_R_32I;
    default: return HIP_R_4U;
    }
}

#define PASSED_TYPE(name) , type_for(name)

#define BLAS_API BLAS_ROCBLAS
#define BLAS_ROUTINE(function, packer, item, signature, ...)                                       \
    rocblas_status function(rocblas_handle handle signature(PUBLIC_PARAMETER, __VA_ARGS__)) {      \
        struct blas_entry entry = {handle, __func__, .is_64 = BLAS_IS_64};                         \
        hipblasStatus_t status = packer(&entry signature(PASSED_ARGUMENT, __VA_ARGS__));           \
        return status_for(status, entry.fault);                                                    \
    }
#include "libs/blas/widths.def"
