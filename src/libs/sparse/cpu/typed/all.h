/* The routines that compute with elements. The file that includes this one defines the type
 * `element`, and the name of the table. */
#include "libs/sparse/cpu/typed/conversions.h"
#include "libs/sparse/cpu/typed/factors.h"
#include "libs/sparse/cpu/typed/products.h"
#include "libs/sparse/cpu/typed/solve.h"
#include "libs/sparse/cpu/typed/vectors.h"

cpu_routine *const TYPED_ROUTINES[ROUTINE_COUNT] = {
    [ROUTINE_multiply] = multiply,
    [ROUTINE_sample] = sample,
    [ROUTINE_solve] = solve,
    [ROUTINE_product] = product,
    [ROUTINE_copy_product] = copy_product,
    [ROUTINE_whole_product] = whole_product,
    [ROUTINE_sum] = sum,
    [ROUTINE_gather] = gather,
    [ROUTINE_scatter] = scatter,
    [ROUTINE_add_vector] = add_vector,
    [ROUTINE_dot] = dot,
    [ROUTINE_to_dense] = to_dense,
    [ROUTINE_count_nonzeros] = count_nonzeros,
    [ROUTINE_to_sparse] = to_sparse,
    [ROUTINE_count_lines] = count_lines,
    [ROUTINE_count_large] = count_large,
    [ROUTINE_keep_large] = keep_large,
    [ROUTINE_factor] = factor,
};
