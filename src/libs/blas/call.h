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
    ARGUMENT_SIZE,      /* of the result: if it is 0, no data is touched */
    ARGUMENT_DEPTH,     /* of a product: if it is 0, the factors are not read */
    ARGUMENT_OPTION,    /* an index into its choices */
    ARGUMENT_STRIDE,    /* elements from one item to the next, of the last address */
    ARGUMENT_BATCH,     /* the number of items */
    ARGUMENT_EXECUTION, /* last in an Ex routine, until its types have been resolved */

    /* On the device. */
    ARGUMENT_DATA,   /* a vector or matrix */
    ARGUMENT_SLICES, /* one array, of which each item has `rows` elements */

    /* Where the handle's pointer mode says. */
    ARGUMENT_SCALAR,   /* only read */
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
    bool is_length;        /* of the vectors of level 1 */
    bool per_item;         /* a Batched form has an array of addresses here */
    hipDataType type;
    int64_t number;
    int64_t rows; /* of the stored matrix, for a lead; the elements of scalars and slices */
    const struct choices *choices;
    const void *address;
    size_t bytes; /* of one element */
};

/* A handle's settings, of which each call keeps a copy. */
struct blas_modes {
    hipblasPointerMode_t pointer;
    hipblasMath_t math;
    hipblasAtomicsMode_t atomics;
};

enum form { FORM_PLAIN, FORM_POINTERS, FORM_STRIDED };

struct call {
    const char *name; /* cuBLAS's for one item, without the prefix: "Sgemm" or "GemmEx" */
    enum form form;
    struct argument arguments[MAX_ARGUMENTS];
    hipblasComputeType_t compute; /* of GemmEx */
};

#define FOR_EACH_ARGUMENT(argument, call)                                                          \
    for (__typeof__(&(call)->arguments[0]) argument = (call)->arguments; argument->kind; argument++)

/* The first argument of this kind, or NULL. */
const struct argument *call_find(const struct call *call, enum argument_kind kind);

/* Those after it move up. */
void call_remove(struct call *call, struct argument *argument);

/* Also writes the verdict, if the call has one. */
hipblasStatus_t call_validate(const struct call *call);
bool call_has_work(const struct call *call);
/* Whether a size, step or lead, or the number of items, is beyond an int. */
bool call_exceeds_int(const struct call *call);

static inline bool is_pointer_array(const struct call *call, const struct argument *argument) {
    return call->form == FORM_POINTERS && argument->per_item;
}

/* Gives `run` the plain call for each item, until one fails. The host must be able to read the
 * arrays of pointers. */
hipblasStatus_t call_for_each_item(const struct call *call,
                                   hipblasStatus_t (*run)(struct call *item, void *context),
                                   void *context);

static inline size_t magnitude(int64_t number) {
    return number < 0 ? 0 - (size_t)number : (size_t)number;
}

static inline hipblasStatus_t status_of_load(enum load_result result) {
    if (result == LOAD_DONE) return HIPBLAS_STATUS_SUCCESS;
    return result == LOAD_MISSING ? HIPBLAS_STATUS_NOT_INITIALIZED : HIPBLAS_STATUS_ALLOC_FAILED;
}

#endif
