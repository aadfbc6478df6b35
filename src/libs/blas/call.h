/* A BLAS call as data.
 *
 * hipBLAS, cuBLAS and Fortran's BLAS take the same arguments in the same order, and differ only in
 * how each kind is passed. So a routine lists its arguments with their kinds, and validation,
 * batches, capture and both translations are written once. */
#ifndef ANYHIP_LIBS_BLAS_CALL_H
#define ANYHIP_LIBS_BLAS_CALL_H

#include "libs/common/loader.h"
#include "libs/common/words.h"

#include <hipblas/hipblas.h>
#include <stdbool.h>

enum { MAX_ARGUMENTS = MAX_WORDS };

enum argument_kind {
    ARGUMENT_END,

    ARGUMENT_INTEGER,
    ARGUMENT_SIZE,   /* of the result: if it is 0, no data is touched */
    ARGUMENT_DEPTH,  /* of a product: if it is 0, the factors are not read */
    ARGUMENT_OPTION, /* an index into its choices */
    ARGUMENT_STRIDE, /* elements from one item to the next, of the last data */
    ARGUMENT_BATCH,  /* the number of items */
    ARGUMENT_CUBLAS, /* a number that only cuBLAS takes */

    /* On the device. */
    ARGUMENT_DATA, /* a vector or matrix; in a batch without strides, an array of their addresses */
    ARGUMENT_SLICES, /* one array, of which each item has `bytes` */

    /* Where the handle's pointer mode says. */
    ARGUMENT_SCALAR,   /* only read, and the same for all items */
    ARGUMENT_UPDATED,  /* scalars that are written */
    ARGUMENT_RESULT,   /* for each item, a number that Fortran returns */
    ARGUMENT_POSITION, /* the same for an index */

    /* On the host. */
    ARGUMENT_VERDICT, /* 0, or minus the position of the first bad argument */
};

/* When an address must not be null. An empty batch needs none. */
enum need { MAY_BE_NULL, NEEDED_FOR_PRODUCT, NEEDED_FOR_WORK, NEEDED_ALWAYS };

struct choices {
    const char *letters; /* Fortran's */
    int cublas[3];
};

extern const struct choices operation_choices, fill_choices, diagonal_choices, side_choices;

struct argument {
    enum argument_kind kind;
    enum need need;
    bool invalid, is_lead; /* a lead is the distance between two columns of the last data */
    int64_t number;
    int64_t rows; /* of the stored matrix, for a lead */
    const struct choices *choices;
    const void *address;
    size_t bytes; /* of one element, unless the kind says otherwise */
};

/* A handle's settings, of which each call keeps a copy. */
struct blas_modes {
    hipblasPointerMode_t pointer;
    hipblasMath_t math;
    hipblasAtomicsMode_t atomics;
};

struct gemm_types {
    hipDataType input, output, scalar;
};

struct call {
    /* hipBLAS's and cuBLAS's, without the prefix: "SgemmBatched", and "Sgemm" for one item. */
    const char *name, *item_name;
    const struct gemm_types *types; /* of GemmEx and its kin; else NULL */
    struct argument arguments[MAX_ARGUMENTS];
};

#define FOR_EACH_ARGUMENT(argument, call)                                                          \
    for (__typeof__(&(call)->arguments[0]) argument = (call)->arguments; argument->kind; argument++)

/* The first argument of this kind, or NULL. */
const struct argument *call_find(const struct call *call, enum argument_kind kind);

/* Also writes the verdict, if the call has one. */
hipblasStatus_t call_validate(const struct call *call);
bool call_has_work(const struct call *call);
bool call_has_pointer_arrays(const struct call *call);

/* Gives `run` the plain call for each item, until one fails. It has no strides, batch, verdict or
 * numbers for cuBLAS. The host must be able to read the arrays of pointers. */
hipblasStatus_t call_for_each_item(const struct call *call,
                                   hipblasStatus_t (*run)(struct call *item, void *context),
                                   void *context);

static inline hipblasStatus_t status_of_load(enum load_result result) {
    if (result == LOAD_DONE) return HIPBLAS_STATUS_SUCCESS;
    return result == LOAD_MISSING ? HIPBLAS_STATUS_NOT_INITIALIZED : HIPBLAS_STATUS_ALLOC_FAILED;
}

#endif
