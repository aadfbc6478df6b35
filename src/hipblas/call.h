/* A BLAS call as data.
 *
 * hipBLAS, cuBLAS and Fortran's BLAS take the same arguments in the same order, and differ only in
 * how each kind is passed. So a routine lists its arguments with their kinds, and validation and
 * both translations are written once. */
#ifndef ANYHIP_HIPBLAS_CALL_H
#define ANYHIP_HIPBLAS_CALL_H

#include "support/memory.h"

#include <hipblas/hipblas.h>
#include <stdbool.h>

enum { MAX_ARGUMENTS = 24 };

enum argument_kind {
    ARGUMENT_INTEGER,
    ARGUMENT_SIZE,     /* of the result: if it is not positive, no data is touched */
    ARGUMENT_DEPTH,    /* of a product: if it is 0, the factors are not read */
    ARGUMENT_OPTION,   /* `number` for cuBLAS, `letter` for Fortran */
    ARGUMENT_DATA,     /* a scalar, vector or matrix */
    ARGUMENT_FACTOR,   /* data that a depth of 0 leaves unread */
    ARGUMENT_TERM,     /* data that a scalar of 0 leaves unread */
    ARGUMENT_EACH,     /* an array of pointers to data, one for each item of the batch */
    ARGUMENT_STRIDE,   /* elements from one item to the next, of the last data */
    ARGUMENT_BATCH,    /* the number of items */
    ARGUMENT_RESULT,   /* where a number goes that Fortran returns */
    ARGUMENT_POSITION, /* the same for an index */
    ARGUMENT_CUBLAS,   /* a number that only cuBLAS takes */
};

struct argument {
    enum argument_kind kind;
    hipblasStatus_t problem;
    int64_t number;
    char letter;
    const void *address;
    size_t element_bytes;
};

struct call {
    const char *name; /* hipBLAS's and cuBLAS's, without the prefix */
    const struct argument *arguments;
    size_t count;
    const struct gemm_types *types; /* of GemmEx and its kin; else NULL */
};

hipblasStatus_t call_run(hipblasHandle_t handle, const struct call *call);

#define CALL(handle, name, types, ...)                                                             \
    call_run(handle, &(struct call){name, (const struct argument[]){__VA_ARGS__},                  \
                                    COUNT_OF(((const struct argument[]){__VA_ARGS__})), types})

static inline struct argument number_argument(enum argument_kind kind, int64_t number, bool valid) {
    return (struct argument){kind, valid ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INVALID_VALUE,
                             .number = number};
}

static inline struct argument address_argument(enum argument_kind kind, const void *address,
                                               size_t element_bytes) {
    return (struct argument){kind, .address = address, .element_bytes = element_bytes};
}

/* The choices are numbered from `first`, and the strings give their letters and cuBLAS's digits. */
struct argument option_argument(int value, int first, const char *letters, const char *digits);

#define INTEGER(value) number_argument(ARGUMENT_INTEGER, value, true)
#define STEP(value) number_argument(ARGUMENT_INTEGER, value, (value) != 0)
/* Both libraries want at least 1 even for an empty matrix, and hipBLAS does not. */
#define LEAD(value, rows)                                                                          \
    number_argument(ARGUMENT_INTEGER, (value) ? (value) : 1, (value) >= (rows))
#define LENGTH(value) number_argument(ARGUMENT_SIZE, (value) < 0 ? 0 : (value), true)
#define SIZE(value) number_argument(ARGUMENT_SIZE, value, (value) >= 0)
#define DEPTH(value) number_argument(ARGUMENT_DEPTH, value, (value) >= 0)
#define STRIDE(value) number_argument(ARGUMENT_STRIDE, value, true)
#define BATCH(value) number_argument(ARGUMENT_BATCH, value, (value) >= 0)
#define FOR_CUBLAS(value) number_argument(ARGUMENT_CUBLAS, value, true)

#define DATA(pointer) address_argument(ARGUMENT_DATA, pointer, sizeof *(pointer))
#define SCALAR(pointer) address_argument(ARGUMENT_DATA, pointer, 0)
#define FACTOR(pointer) address_argument(ARGUMENT_FACTOR, pointer, sizeof *(pointer))
#define TERM(pointer) address_argument(ARGUMENT_TERM, pointer, sizeof *(pointer))
#define EACH(pointers) address_argument(ARGUMENT_EACH, (const void *)(pointers), 0)
#define RESULT(pointer) address_argument(ARGUMENT_RESULT, pointer, sizeof *(pointer))
#define POSITION(pointer) address_argument(ARGUMENT_POSITION, pointer, sizeof *(pointer))

#define OPERATION(value) option_argument(value, HIPBLAS_OP_N, "NTC", "012")
#define OPERATION_BUT(value, barred)                                                               \
    ((value) == (barred) ? number_argument(ARGUMENT_OPTION, 0, false) : OPERATION(value))
#define FILL(value) option_argument(value, HIPBLAS_FILL_MODE_UPPER, "UL", "10")
#define DIAGONAL(value) option_argument(value, HIPBLAS_DIAG_NON_UNIT, "NU", "01")
#define SIDE(value) option_argument(value, HIPBLAS_SIDE_LEFT, "LR", "01")

/* The rows of the stored matrix, if the operation makes it `rows` by `columns`. */
#define ROWS(operation, rows, columns) ((operation) == HIPBLAS_OP_N ? (rows) : (columns))
/* Of the square matrix that multiplies one of `rows` by `columns` from that side. */
#define ORDER(side, rows, columns) ((side) == HIPBLAS_SIDE_LEFT ? (rows) : (columns))

/* Calls a function whose parameters are all integers or pointers. On x86-64 each of those takes one
 * word, and a function ignores words that it does not expect. */
#define WORD_TYPES_8 intptr_t, intptr_t, intptr_t, intptr_t, intptr_t, intptr_t, intptr_t, intptr_t
#define WORDS_8(w) (w)[0], (w)[1], (w)[2], (w)[3], (w)[4], (w)[5], (w)[6], (w)[7]
#define CALL_WITH_WORDS(result_type, function, words)                                              \
    ((result_type (*)(WORD_TYPES_8, WORD_TYPES_8, WORD_TYPES_8))(function))(                       \
        WORDS_8(words), WORDS_8((words) + 8), WORDS_8((words) + 16))

#endif
