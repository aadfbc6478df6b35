/* Initializers of a `struct argument`: the meanings that signatures.def names. */
#ifndef ANYHIP_LIBS_BLAS_ARGUMENTS_H
#define ANYHIP_LIBS_BLAS_ARGUMENTS_H

#include "libs/blas/call.h"

#define NUMBER(kind, value, is_valid) {kind, .invalid = !(is_valid), .number = (value)}
#define INTEGER(value) NUMBER(ARGUMENT_INTEGER, value, true)
#define STEP(value) NUMBER(ARGUMENT_INTEGER, value, (value) != 0)
#define BAND(value) NUMBER(ARGUMENT_INTEGER, value, (value) >= 0)
/* Both libraries want at least 1 even for an empty matrix, and hipBLAS does not. */
#define LEAD(value, height)                                                                        \
    {ARGUMENT_INTEGER, .invalid = (value) < (height), .is_lead = true,                             \
     .number = (value) + ((value) == 0), .rows = (height)}
#define LENGTH(value) NUMBER(ARGUMENT_SIZE, (value) < 0 ? 0 : (value), true)
#define SIZE(value) NUMBER(ARGUMENT_SIZE, value, (value) >= 0)
#define DEPTH(value) NUMBER(ARGUMENT_DEPTH, value, (value) >= 0)
#define STRIDE(value) NUMBER(ARGUMENT_STRIDE, value, true)
#define BATCH(value) NUMBER(ARGUMENT_BATCH, value, (value) >= 0)
#define FOR_CUBLAS(value) NUMBER(ARGUMENT_CUBLAS, value, true)

#define OPTION(value, first, all, barred)                                                          \
    {ARGUMENT_OPTION, .invalid = (int)(value) == (barred), .number = (int64_t)(value) - (first),   \
     .choices = &(all)}
#define OPERATION(value, barred) OPTION(value, HIPBLAS_OP_N, operation_choices, barred)
#define FILL(value) OPTION(value, HIPBLAS_FILL_MODE_UPPER, fill_choices, 0)
#define DIAGONAL(value) OPTION(value, HIPBLAS_DIAG_NON_UNIT, diagonal_choices, 0)
#define SIDE(value) OPTION(value, HIPBLAS_SIDE_LEFT, side_choices, 0)

#define ADDRESS(kind, pointer, size, need)                                                         \
    {kind, need, .address = (const void *)(pointer), .bytes = (size)}
#define DATA(pointer, size, need) ADDRESS(ARGUMENT_DATA, pointer, size, need)
#define PIVOTS(pointer, count, need) ADDRESS(ARGUMENT_SLICES, pointer, (count) * sizeof(int), need)
/* LAPACK's `info` for each item. */
#define OUTCOMES(pointer) ADDRESS(ARGUMENT_SLICES, pointer, sizeof(int), NEEDED_ALWAYS)
#define SCALAR(pointer, size) ADDRESS(ARGUMENT_SCALAR, pointer, size, NEEDED_FOR_WORK)
#define UPDATED(pointer) ADDRESS(ARGUMENT_UPDATED, pointer, sizeof *(pointer), NEEDED_ALWAYS)
#define RESULT(pointer, size) ADDRESS(ARGUMENT_RESULT, pointer, size, NEEDED_ALWAYS)
#define POSITION(pointer) ADDRESS(ARGUMENT_POSITION, pointer, sizeof(int), NEEDED_ALWAYS)
#define VERDICT(pointer) ADDRESS(ARGUMENT_VERDICT, pointer, sizeof(int), MAY_BE_NULL)

/* The rows of the stored matrix, if the operation makes it `rows` by `columns`. */
#define ROWS(operation, rows, columns) ((operation) == HIPBLAS_OP_N ? (rows) : (columns))
/* Of the square matrix that multiplies one of `rows` by `columns` from that side. */
#define ORDER(side, rows, columns) ((side) == HIPBLAS_SIDE_LEFT ? (rows) : (columns))

#endif
