#include "libs/sparse/cpu/cpu.h"

#include "libs/common/openblas.h"
#include "libs/sparse/cpu/routines.h"

/* The CPU's triangular solve needs no analysis. */
static hipsparseStatus_t forget_triangle(const struct sparse_call *op) {
    (void)op;
    return HIPSPARSE_STATUS_SUCCESS;
}

static cpu_routine *const untyped_routines[ROUTINE_COUNT] = {
    [ROUTINE_forget_triangle] = forget_triangle,
    [ROUTINE_count_sum] = cpu_count_sum,
    [ROUTINE_count_product] = cpu_count_product,
    [ROUTINE_compress_rows] = cpu_compress_rows,
    [ROUTINE_expand_rows] = cpu_expand_rows,
    [ROUTINE_transpose] = cpu_transpose,
    [ROUTINE_transpose_pattern] = cpu_transpose,
    [ROUTINE_identity] = cpu_identity,
    [ROUTINE_sort_lines] = cpu_sort_lines,
    [ROUTINE_sort_entries] = cpu_sort_entries,
    [ROUTINE_analyse_factors] = cpu_analyse_factors,
    [ROUTINE_zero_pivot] = cpu_zero_pivot,
    [ROUTINE_tridiagonal] = cpu_tridiagonal,
    [ROUTINE_tridiagonal_no_pivot] = cpu_tridiagonal,
    [ROUTINE_tridiagonal_strided] = cpu_tridiagonal,
    [ROUTINE_tridiagonal_interleaved] = cpu_tridiagonal,
};

hipsparseStatus_t cpu_prepare(const struct sparse_call *op) {
    return untyped_routines[op->routine] == cpu_tridiagonal ? status_of_load(openblas_load())
                                                            : HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t cpu_run(const struct sparse_call *op) {
    static cpu_routine *const *const typed_routines[] = {[HIP_R_32F] = float_routines,
                                                         [HIP_R_64F] = double_routines,
                                                         [HIP_C_32F] = complex_routines,
                                                         [HIP_C_64F] = double_complex_routines};
    struct sparse_call own = *op;
    if (own.a.uncounted && own.a.outer.data) own.a.entries = outer_at(&own.a, line_count(&own.a));
    if (own.a.entries && own.a.uncounted && !operation_has_addresses(&own))
        return HIPSPARSE_STATUS_INVALID_VALUE;
    cpu_routine *untyped = untyped_routines[op->routine];
    return untyped ? untyped(&own) : run_on_threads(typed_routines[op->type][op->routine], &own);
}
