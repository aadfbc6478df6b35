/* Shares out a product whose rows are independent. Each thread takes a slice of a CSR matrix, with
 * about the same number of entries, and runs the routine on that. */
#include "base/background.h"
#include "libs/sparse/cpu/routines.h"

/* With fewer multiplications a thread costs more to start than it saves; with more, cores idle. */
enum { PRODUCTS_PER_THREAD = 1 << 17, MAX_THREADS = 64 };

struct sparse_share {
    const struct sparse_call *whole;
    cpu_routine *routine;
    int64_t begin, end; /* rows */
    pthread_t thread;
    bool started;
};

static const struct sparse *matrix_of(const struct sparse_call *op) {
    return op->routine == ROUTINE_sample ? &op->c : &op->a;
}

/* The rows of the matrix after its transposition, if any. */
static void slice_dense(struct dense *x, bool transposed, int64_t begin, int64_t end) {
    int64_t step = x->row_major != transposed ? x->leading : 1;
    if (x->values) x->values = (char *)x->values + begin * step * element_bytes(x->type);
    *(transposed ? &x->columns : &x->rows) = end - begin;
}

/* The routines that are shared out cannot fail. */
static void *run_share(void *argument) {
    const struct sparse_share *share = argument;
    struct sparse_call op = *share->whole;
    struct sparse *a = (struct sparse *)matrix_of(&op);
    a->outer.data = (char *)a->outer.data + share->begin * index_bytes(a->outer);
    a->rows = share->end - share->begin;
    slice_dense(op.routine == ROUTINE_sample ? &op.x : &op.z, op.first, share->begin, share->end);
    share->routine(&op);
    return NULL;
}

static int thread_count(const struct sparse_call *op) {
    const struct sparse *a = matrix_of(op);
    bool samples = op->routine == ROUTINE_sample;
    if (!samples && (op->routine != ROUTINE_multiply || op->first)) return 1;
    int64_t sampled_length = op->first ? op->x.rows : op->x.columns;
    double wanted = (double)a->entries * (double)(samples ? sampled_length : op->z.columns) /
                    PRODUCTS_PER_THREAD;
    if (a->format != HIPSPARSE_FORMAT_CSR || wanted < 2) return 1;
    int most = op->threads < MAX_THREADS ? op->threads : MAX_THREADS;
    return wanted < most ? (int)wanted : most;
}

/* The first row that starts at or after the entry. */
static int64_t row_from(const struct sparse *a, int64_t entry) {
    int64_t low = 0, high = a->rows;
    while (low < high) {
        int64_t middle = low + (high - low) / 2;
        if (outer_at(a, middle) < entry)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The calling thread takes the first share, and that of any thread that cannot start. */
hipsparseStatus_t run_on_threads(cpu_routine *routine, const struct sparse_call *op) {
    int count = thread_count(op);
    if (count <= 1) return routine(op);
    const struct sparse *a = matrix_of(op);
    struct sparse_share shares[MAX_THREADS];
    for (int i = 0; i < count; i++) {
        int64_t end = i + 1 < count ? row_from(a, a->entries / count * (i + 1)) : a->rows;
        shares[i] =
            (struct sparse_share){op, routine, .begin = i ? shares[i - 1].end : 0, .end = end};
        shares[i].started =
            i && background_start("anyhip sparse", run_share, &shares[i], &shares[i].thread);
    }
    for (int i = 0; i < count; i++)
        if (!shares[i].started) run_share(&shares[i]);
    for (int i = 0; i < count; i++)
        if (shares[i].started) pthread_join(shares[i].thread, NULL);
    return HIPSPARSE_STATUS_SUCCESS;
}
