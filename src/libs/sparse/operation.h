/* One call, in a form that all routines share. It holds copies of the program's descriptors. */
#ifndef ANYHIP_LIBS_SPARSE_OPERATION_H
#define ANYHIP_LIBS_SPARSE_OPERATION_H

#include "hal/library_call.h"
#include "libs/common/loader.h"
#include "libs/sparse/matrix.h"

enum sparse_routine {
#define ROUTINE(name, read, written) ROUTINE_##name,
#include "libs/sparse/routines.def"
#undef ROUTINE
    ROUTINE_COUNT
};

struct sparse_call {
    const char *name; /* of the entry point, such as "hipsparseSpMV" */
    enum sparse_routine routine;
    hipDataType type;
    hipsparseOperation_t first, second; /* for the two factors */
    struct sparse a, b, c;
    struct dense x, y, w, z;
    bool on_vectors;        /* X and Z came as vectors */
    bool scalars_on_device; /* alpha, beta and result */
    bool unit_alpha;        /* the routine has no scalars, so alpha is ours, on the host */
    const void *alpha, *beta;
    hipDoubleComplex tolerance; /* an element of `type` */
    void *result;
    size_t result_bytes;
    int64_t *entries_found; /* in host memory, so the program waits */
    int *permutation;       /* optional */
    struct sparse_plan *plan;
    int threads; /* the most that a CPU may use */
};

/* Checks the sizes, options and types. */
hipsparseStatus_t operation_check(const struct sparse_call *op);
/* Whether every array that has elements, and every scalar, has an address. */
bool operation_has_addresses(const struct sparse_call *op);
bool operation_answers_host(const struct sparse_call *op);

enum { MAX_RANGES = 12 };
size_t operation_ranges(const struct sparse_call *op, struct library_range ranges[MAX_RANGES]);

/* The status of a call whose back end is loaded, or could not be. */
hipsparseStatus_t status_of_load(enum load_result result);

int operation_batch_size(const struct sparse_call *op);
struct sparse_call operation_batch_item(const struct sparse_call *op, int item);

/* Says on standard error that the entry point does not take `what`. */
hipsparseStatus_t not_supported(const char *name, const char *what);

#endif
