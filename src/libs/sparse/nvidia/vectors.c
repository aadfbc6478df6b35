/* Sparse vectors. */
#include "libs/sparse/nvidia/job.h"

/* cuSPARSE wants both vectors to have one length. gthr and sctr do not give the dense one's. */
static void *describe_partner(struct sparse_job *job, struct dense x, const struct sparse *a) {
    x.rows = a->columns;
    return describe_vector(job, &x);
}

void gpu_gather(struct sparse_job *job, const struct sparse_call *op) {
    if (!op->c.entries) return;
    SPARSE(job, "Gather", job->handle, describe_partner(job, op->x, &op->c),
           describe_sparse_vector(job, &op->c));
}

void gpu_scatter(struct sparse_job *job, const struct sparse_call *op) {
    if (!op->a.entries) return;
    SPARSE(job, "Scatter", job->handle, describe_sparse_vector(job, &op->a),
           describe_partner(job, op->z, &op->a));
}

void gpu_add_vector(struct sparse_job *job, const struct sparse_call *op) {
    if (!op->z.rows) return;
    SPARSE(job, "Axpby", job->handle, op->alpha, describe_sparse_vector(job, &op->a), op->beta,
           describe_vector(job, &op->z));
}

void gpu_dot(struct sparse_job *job, const struct sparse_call *op) {
    hipsparseOperation_t operation =
        op->first == HIPSPARSE_OPERATION_TRANSPOSE ? HIPSPARSE_OPERATION_NON_TRANSPOSE : op->first;
    void *a = describe_sparse_vector(job, &op->a), *x = describe_partner(job, op->x, &op->a);
    size_t bytes = 0;
    SPARSE(job, "SpVV_bufferSize", job->handle, operation, a, x, op->result, op->type, &bytes);
    SPARSE(job, "SpVV", job->handle, operation, a, x, op->result, op->type, allocate(job, bytes));
    if (!op->scalars_on_device) DRIVER(job, "StreamSynchronize", job->stream);
}
