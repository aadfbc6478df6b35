/* nnz_compress and csr2csr_compress, by way of the host. cuSPARSE's csr2csr_compress lost an entry
 * of -2 under a tolerance of 0.5, which its own count had included. */
#include "libs/sparse/cpu/cpu.h"
#include "libs/sparse/nvidia/job.h"

#include <stdlib.h>

static void *host_room(struct sparse_job *job, size_t bytes) {
    void *room = malloc(bytes + 1);
    if (!room) job_fail(job, HIPSPARSE_STATUS_ALLOC_FAILED);
    return room;
}

static void copy(struct sparse_job *job, const char *direction, void *to, const void *from,
                 size_t bytes) {
    if (!bytes || !to || !from) return;
    DRIVER(job, direction, to, from, bytes, job->stream);
    DRIVER(job, "StreamSynchronize", job->stream);
}

/* The same matrix with arrays on the host, which have room for `entries`. */
static struct sparse host_twin(struct sparse_job *job, struct sparse a, int64_t entries) {
    if (a.outer.data) a.outer.data = host_room(job, (a.rows + 1) * sizeof(int));
    if (a.inner.data) a.inner.data = host_room(job, entries * sizeof(int));
    if (a.values) a.values = host_room(job, entries * element_bytes(a.type));
    return a;
}

static void copy_matrix(struct sparse_job *job, const char *direction, const struct sparse *to,
                        const struct sparse *from, int64_t entries) {
    copy(job, direction, to->outer.data, from->outer.data, (to->rows + 1) * sizeof(int));
    copy(job, direction, to->inner.data, from->inner.data, entries * sizeof(int));
    copy(job, direction, to->values, from->values, entries * element_bytes(to->type));
}

static void free_twin(const struct sparse *a) {
    free(a->outer.data);
    free(a->inner.data);
    free(a->values);
}

static void run_on_host(struct sparse_job *job, const struct sparse_call *op) {
    int total = 0;
    struct sparse_call own = *op;
    own.a = host_twin(job, op->a, op->a.entries);
    own.b = host_twin(job, op->b, op->b.entries);
    own.c = host_twin(job, op->c, op->a.entries);
    own.result = &total;
    copy_matrix(job, "MemcpyDtoHAsync", &own.a, &op->a, op->a.entries);
    if (!job->status) job->status = cpu_run(&own);
    if (!job->status && op->routine == ROUTINE_count_large) {
        copy_matrix(job, "MemcpyHtoDAsync", &op->b, &own.b, op->b.entries);
        write_int_result(job, op, total);
    } else if (!job->status && own.c.outer.data) {
        copy_matrix(job, "MemcpyHtoDAsync", &op->c, &own.c,
                    index_at(own.c.outer, own.c.rows) - own.c.base);
    }
    free_twin(&own.a);
    free_twin(&own.b);
    free_twin(&own.c);
}

void gpu_count_large(struct sparse_job *job, const struct sparse_call *op) { run_on_host(job, op); }

void gpu_keep_large(struct sparse_job *job, const struct sparse_call *op) { run_on_host(job, op); }
