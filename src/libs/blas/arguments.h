/* Initializers of a `struct argument`: the meanings that signatures.def names. */
#ifndef ANYHIP_LIBS_BLAS_ARGUMENTS_H
#define ANYHIP_LIBS_BLAS_ARGUMENTS_H

#include "libs/blas/ex_types.h"
#include "runtime/api/library.h"

#define NUMBER(kind, value, is_valid) {kind, .invalid = !(is_valid), .number = (value)}
#define INTEGER(value) NUMBER(ARGUMENT_INTEGER, value, true)
#define STEP(value) NUMBER(ARGUMENT_INTEGER, value, (value) != 0)
#define BAND(value) NUMBER(ARGUMENT_INTEGER, value, (value) >= 0)
/* Both libraries want at least 1 even for an empty matrix, and hipBLAS does not. */
#define LEAD(value, height)                                                                        \
    {ARGUMENT_INTEGER, .invalid = (value) < (int64_t)(height), .is_lead = true,                    \
     .number = (value) + ((value) == 0), .rows = (int64_t)(height)}
#define LENGTH(value) {ARGUMENT_SIZE, .is_length = true, .number = (value) < 0 ? 0 : (value)}
#define SIZE(value) NUMBER(ARGUMENT_SIZE, value, (value) >= 0)
#define DEPTH(value) NUMBER(ARGUMENT_DEPTH, value, (value) >= 0)
#define STRIDE(value) NUMBER(ARGUMENT_STRIDE, value, true)
#define BATCH(value) NUMBER(ARGUMENT_BATCH, value, (value) >= 0)
#define EXECUTION(value) {ARGUMENT_EXECUTION, .type = (value), .number = plain_compute_type(value)}
#define COMPUTE(value, output)                                                                     \
    {ARGUMENT_EXECUTION, .invalid = algo != HIPBLAS_GEMM_DEFAULT,                                  \
     .type = gemm_scalar_type(value, output), .number = (value)}

#define OPTION(value, first, all, barred)                                                          \
    {ARGUMENT_OPTION, .invalid = (value) == (barred), .number = (value) - (first),                 \
     .choices = &(all)}
#define OPERATION(value, barred) OPTION(value, HIPBLAS_OP_N, operation_choices, barred)
#define FILL(value) OPTION(value, HIPBLAS_FILL_MODE_UPPER, fill_choices, 0)
#define DIAGONAL(value) OPTION(value, HIPBLAS_DIAG_NON_UNIT, diagonal_choices, 0)
#define SIDE(value) OPTION(value, HIPBLAS_SIDE_LEFT, side_choices, 0)

#define TYPE_OF(T)                                                                                 \
    _Generic(*(T *)NULL,                                                                           \
        float: HIP_R_32F,                                                                          \
        double: HIP_R_64F,                                                                         \
        hipComplex: HIP_C_32F,                                                                     \
        hipDoubleComplex: HIP_C_64F,                                                               \
        hipblasHalf: HIP_R_16F,                                                                    \
        hipblasBfloat16: HIP_R_16BF)

#define ADDRESS(kind, pointer, element, need, count, own)                                          \
    {kind, need, .per_item = (own), .type = (element), .rows = (count), .address = (pointer)}
#define DATA(pointer, type, need) ADDRESS(ARGUMENT_DATA, pointer, type, need, 0, true)
#define PIVOTS(pointer, count, need)                                                               \
    ADDRESS(ARGUMENT_SLICES, pointer, HIP_R_32I, need, count, false)
/* The need of an address that cuBLAS can do without. */
#define ONLY_IN_HIP(need) (anyhip_follows_rocm() ? (need) : MAY_BE_NULL)
/* LAPACK's `info` for each item. */
#define OUTCOMES(pointer, need) PIVOTS(pointer, 1, need)
#define SCALAR(pointer, type) ADDRESS(ARGUMENT_SCALAR, pointer, type, NEEDED_FOR_WORK, 1, false)
#define SCALARS(pointer, type, count)                                                              \
    ADDRESS(ARGUMENT_SCALAR, pointer, type, NEEDED_FOR_WORK, count, true)
#define UPDATED(pointer, type, count)                                                              \
    ADDRESS(ARGUMENT_UPDATED, pointer, type, NEEDED_ALWAYS, count, true)
#define RESULT(pointer, type) ADDRESS(ARGUMENT_RESULT, pointer, type, NEEDED_ALWAYS, 1, false)
#define POSITION(pointer)                                                                          \
    ADDRESS(ARGUMENT_POSITION, pointer, entry->is_64 ? HIP_R_64I : HIP_R_32I, NEEDED_ALWAYS, 1,    \
            false)
#define VERDICT(pointer) ADDRESS(ARGUMENT_VERDICT, pointer, HIP_R_32I, MAY_BE_NULL, 1, false)

/* The rows of the stored matrix, if the operation makes it `rows` by `columns`. */
#define ROWS(operation, rows, columns) ((operation) == HIPBLAS_OP_N ? (rows) : (columns))
/* Of the square matrix that multiplies one of `rows` by `columns` from that side. */
#define ORDER(side, rows, columns) ((side) == HIPBLAS_SIDE_LEFT ? (rows) : (columns))

#endif
