/* rocBLAS's types. Part of <rocblas/rocblas.h>. */
#pragma once

#include <hip/hip_runtime_api.h>
#include <rocblas/internal/rocblas-complex-types.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct _rocblas_handle *rocblas_handle;
typedef int32_t rocblas_int;
typedef int64_t rocblas_stride;
typedef float rocblas_float;
typedef double rocblas_double;

#ifdef ROCM_USE_FLOAT16
typedef _Float16 rocblas_half;
#else
typedef struct rocblas_half {
    uint16_t data;
} rocblas_half;
#endif

#if defined(__cplusplus) && defined(__HIPCC__)
#include <hip/hip_bfloat16.h>
typedef hip_bfloat16 rocblas_bfloat16;
#else
typedef struct rocblas_bfloat16 {
    uint16_t data;
} rocblas_bfloat16;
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

typedef enum rocblas_operation_ {
    rocblas_operation_none = 111,
    rocblas_operation_transpose,
    rocblas_operation_conjugate_transpose
} rocblas_operation;

typedef enum rocblas_fill_ {
    rocblas_fill_upper = 121,
    rocblas_fill_lower,
    rocblas_fill_full
} rocblas_fill;

typedef enum rocblas_diagonal_ {
    rocblas_diagonal_non_unit = 131,
    rocblas_diagonal_unit
} rocblas_diagonal;

typedef enum rocblas_side_ {
    rocblas_side_left = 141,
    rocblas_side_right,
    rocblas_side_both
} rocblas_side;

typedef enum rocblas_datatype_ {
    rocblas_datatype_f16_r = 150,
    rocblas_datatype_f32_r,
    rocblas_datatype_f64_r,
    rocblas_datatype_f16_c,
    rocblas_datatype_f32_c,
    rocblas_datatype_f64_c,
    rocblas_datatype_i8_r = 160,
    rocblas_datatype_u8_r,
    rocblas_datatype_i32_r,
    rocblas_datatype_u32_r,
    rocblas_datatype_i8_c,
    rocblas_datatype_u8_c,
    rocblas_datatype_i32_c,
    rocblas_datatype_u32_c,
    rocblas_datatype_bf16_r,
    rocblas_datatype_bf16_c,
    rocblas_datatype_invalid = 255
} rocblas_datatype;

typedef enum rocblas_pointer_mode_ {
    rocblas_pointer_mode_host,
    rocblas_pointer_mode_device
} rocblas_pointer_mode;

typedef enum rocblas_atomics_mode_ {
    rocblas_atomics_not_allowed,
    rocblas_atomics_allowed
} rocblas_atomics_mode;

typedef enum rocblas_math_mode_ {
    rocblas_default_math,
    rocblas_xf32_xdl_math_op
} rocblas_math_mode;

typedef enum rocblas_performance_metric_ {
    rocblas_default_performance_metric,
    rocblas_device_efficiency_performance_metric,
    rocblas_cu_efficiency_performance_metric
} rocblas_performance_metric;

typedef enum rocblas_gemm_algo_ {
    rocblas_gemm_algo_standard,
    rocblas_gemm_algo_solution_index
} rocblas_gemm_algo;

typedef enum rocblas_gemm_flags_ {
    rocblas_gemm_flags_none = 0x0,
    rocblas_gemm_flags_use_cu_efficiency = 0x2,
    rocblas_gemm_flags_fp16_alt_impl = 0x4,
    rocblas_gemm_flags_check_solution_index = 0x8,
    rocblas_gemm_flags_fp16_alt_impl_rnz = 0x10,
    rocblas_gemm_flags_stochastic_rounding = 0x20
} rocblas_gemm_flags;

typedef enum rocblas_geam_ex_operation_ {
    rocblas_geam_ex_operation_min_plus,
    rocblas_geam_ex_operation_plus_min
} rocblas_geam_ex_operation;
