/* Changes of format, and sorting. */
#include "libs/sparse/nvidia/job.h"

void gpu_to_dense(struct sparse_job *job, const struct sparse_call *op) {
    const struct dense *out = &op->z;
    size_t bytes = 0, element = element_bytes(op->type);
    if (!out->rows || !out->columns) return;
    if (!op->a.entries) {
        DRIVER(job, "MemsetD2D8Async", out->values, out->leading * element, 0,
               (out->row_major ? out->columns : out->rows) * element,
               out->row_major ? out->rows : out->columns, job->stream);
        return;
    }
    void *a = describe_sparse(job, &op->a), *z = describe_dense(job, out);
    SPARSE(job, "SparseToDense_bufferSize", job->handle, a, z, DEFAULT_ALGORITHM, &bytes);
    SPARSE(job, "SparseToDense", job->handle, a, z, DEFAULT_ALGORITHM, allocate(job, bytes));
}

struct compression {
    void *x, *c, *buffer;
    int64_t entries;
};

static struct compression analyse_dense(struct sparse_job *job, const struct sparse_call *op,
                                        void *offsets) {
    struct sparse c = op->c;
    c.entries = 0;
    c.outer.data = is_coo(&c) ? NULL : offsets;
    c.inner.data = c.values = NULL;
    struct compression found = {describe_dense(job, &op->x), describe_sparse(job, &c), NULL, 0};
    size_t bytes = 0;
    SPARSE(job, "DenseToSparse_bufferSize", job->handle, found.x, found.c, DEFAULT_ALGORITHM,
           &bytes);
    found.buffer = allocate(job, bytes);
    SPARSE(job, "DenseToSparse_analysis", job->handle, found.x, found.c, DEFAULT_ALGORITHM,
           found.buffer);
    SPARSE(job, "SpMatGetSize", found.c, &c.rows, &c.columns, &found.entries);
    return found;
}

void gpu_count_nonzeros(struct sparse_job *job, const struct sparse_call *op) {
    int64_t entries = 0;
    if (op->x.rows && op->x.columns)
        entries = analyse_dense(job, op,
                                allocate(job, (line_count(&op->c) + 1) * index_bytes(op->c.outer)))
                      .entries;
    if (!job->status) *op->entries_found = entries;
}

/* The analysis is made again, since the program has no descriptor that could keep it. */
void gpu_to_sparse(struct sparse_job *job, const struct sparse_call *op) {
    const struct sparse *c = &op->c;
    struct compression found = {0};
    if (capacity(c) && c->rows && c->columns) found = analyse_dense(job, op, c->outer.data);
    if (!found.entries) {
        write_empty_rows(job, c);
        return;
    }
    if (found.entries > capacity(c)) job_fail(job, HIPSPARSE_STATUS_INVALID_VALUE);
    const char *setter = is_csc(c) ? "CscSetPointers" : "CsrSetPointers";
    SPARSE(job, is_coo(c) ? "CooSetPointers" : setter, found.c, c->outer.data, c->inner.data,
           c->values);
    SPARSE(job, "DenseToSparse_convert", job->handle, found.x, found.c, DEFAULT_ALGORITHM,
           found.buffer);
}

void gpu_count_lines(struct sparse_job *job, const struct sparse_call *op) {
    const struct dense *x = &op->x;
    if (x->rows && x->columns) {
        TYPED(job, op->type, "nnz", job->handle, is_csc(&op->c), x->rows, x->columns,
              describe_properties(job, &op->c), x->values, x->leading, op->b.inner.data,
              op->result);
        return;
    }
    if (op->b.entries)
        DRIVER(job, "MemsetD32Async", op->b.inner.data, 0, op->b.entries, job->stream);
    write_int_result(job, op, 0);
}

void gpu_compress_rows(struct sparse_job *job, const struct sparse_call *op) {
    const struct sparse *a = &op->a;
    if (a->entries)
        SPARSE(job, "Xcoo2csr", job->handle, a->outer.data, a->entries, a->rows, op->c.outer.data,
               a->base);
    else
        write_empty_rows(job, &op->c);
}

void gpu_expand_rows(struct sparse_job *job, const struct sparse_call *op) {
    const struct sparse *a = &op->a;
    if (a->entries)
        SPARSE(job, "Xcsr2coo", job->handle, a->outer.data, a->entries, a->rows, op->c.outer.data,
               a->base);
}

void gpu_transpose(struct sparse_job *job, const struct sparse_call *op) {
    enum { ONLY_ALGORITHM = 1 };
    const struct sparse *a = &op->a, *c = &op->c;
    if (!a->entries) {
        write_empty_rows(job, c);
        return;
    }
    size_t bytes = 0;
#define ARGUMENTS                                                                                  \
    job->handle, a->rows, a->columns, a->entries, a->values, a->outer.data, a->inner.data,         \
        c->values, c->outer.data, c->inner.data, op->type, op->routine == ROUTINE_transpose,       \
        a->base, ONLY_ALGORITHM
    SPARSE(job, "Csr2cscEx2_bufferSize", ARGUMENTS, &bytes);
    SPARSE(job, "Csr2cscEx2", ARGUMENTS, allocate(job, bytes));
#undef ARGUMENTS
}

/* The program need give no values here, but cuSPARSE may ask for their addresses. */
void gpu_transpose_pattern(struct sparse_job *job, const struct sparse_call *op) {
    struct sparse_call own = *op;
    own.a.values = own.c.values = allocate(job, op->a.entries * element_bytes(op->type));
    gpu_transpose(job, &own);
}

void gpu_identity(struct sparse_job *job, const struct sparse_call *op) {
    if (op->c.entries)
        SPARSE(job, "CreateIdentityPermutation", job->handle, op->c.entries, op->c.inner.data);
}

/* cuSPARSE always needs one. */
static int *permutation_of(struct sparse_job *job, const struct sparse_call *op) {
    if (op->permutation) return op->permutation;
    int *made = allocate(job, op->c.entries * sizeof *made);
    SPARSE(job, "CreateIdentityPermutation", job->handle, op->c.entries, made);
    return made;
}

void gpu_sort_lines(struct sparse_job *job, const struct sparse_call *op) {
    const struct sparse *c = &op->c;
    size_t bytes = 0;
    if (!c->entries) return;
    SPARSE(job, "Xcsrsort_bufferSizeExt", job->handle, c->rows, c->columns, c->entries,
           c->outer.data, c->inner.data, &bytes);
    SPARSE(job, "Xcsrsort", job->handle, c->rows, c->columns, c->entries,
           describe_properties(job, c), c->outer.data, c->inner.data, permutation_of(job, op),
           allocate(job, bytes));
}

/* ROCm sorts by both indices, and cuSPARSE promises only a stable sort by one. The sizes allow for
 * indices that count from 1. */
void gpu_sort_entries(struct sparse_job *job, const struct sparse_call *op) {
    const struct sparse *c = &op->c;
    size_t bytes = 0;
    if (!c->entries) return;
    int64_t rows = c->rows + (c->rows < INT32_MAX), columns = c->columns + (c->columns < INT32_MAX);
#define ARGUMENTS job->handle, rows, columns, c->entries, c->outer.data, c->inner.data
    SPARSE(job, "Xcoosort_bufferSizeExt", ARGUMENTS, &bytes);
    void *permutation = permutation_of(job, op), *buffer = allocate(job, bytes);
    SPARSE(job, "XcoosortByColumn", ARGUMENTS, permutation, buffer);
    SPARSE(job, "XcoosortByRow", ARGUMENTS, permutation, buffer);
#undef ARGUMENTS
}
