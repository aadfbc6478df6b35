/* Products and sums of matrices. */
#include "libs/common/openblas.h"
#include "libs/sparse/nvidia/job.h"

#include <string.h>

void gpu_multiply(struct sparse_job *job, const struct sparse_call *op) {
    if (!op->z.rows || !op->z.columns) return;
    size_t bytes = 0;
    void *a = describe_sparse(job, &op->a);
    if (op->on_vectors) {
        void *x = describe_vector(job, &op->x), *z = describe_vector(job, &op->z);
#define ARGUMENTS job->handle, op->first, op->alpha, a, x, op->beta, z, op->type, DEFAULT_ALGORITHM
        SPARSE(job, "SpMV_bufferSize", ARGUMENTS, &bytes);
        SPARSE(job, "SpMV", ARGUMENTS, allocate(job, bytes));
#undef ARGUMENTS
        return;
    }
    void *x = describe_dense(job, &op->x), *z = describe_dense(job, &op->z);
#define ARGUMENTS                                                                                  \
    job->handle, op->first, op->second, op->alpha, a, x, op->beta, z, op->type, DEFAULT_ALGORITHM
    SPARSE(job, "SpMM_bufferSize", ARGUMENTS, &bytes);
    SPARSE(job, "SpMM", ARGUMENTS, allocate(job, bytes));
#undef ARGUMENTS
}

void gpu_sample(struct sparse_job *job, const struct sparse_call *op) {
    if (!op->c.entries) return;
    size_t bytes = 0;
    void *x = describe_dense(job, &op->x), *y = describe_dense(job, &op->y),
         *c = describe_sparse(job, &op->c);
#define ARGUMENTS                                                                                  \
    job->handle, op->first, op->second, op->alpha, x, y, op->beta, c, op->type, DEFAULT_ALGORITHM
    SPARSE(job, "SDDMM_bufferSize", ARGUMENTS, &bytes);
    void *buffer = allocate(job, bytes);
    SPARSE(job, "SDDMM_preprocess", ARGUMENTS, buffer);
    SPARSE(job, "SDDMM", ARGUMENTS, buffer);
#undef ARGUMENTS
}

/* Brings a scalar to the host, where cuSPARSE then looks for all scalars. */
static void fetch_scalar(struct sparse_job *job, const struct sparse_call *op, const void *from,
                         hipDoubleComplex *to) {
    if (!op->scalars_on_device) {
        memcpy(to, from, element_bytes(op->type));
        return;
    }
    DRIVER(job, "MemcpyDtoHAsync", to, from, element_bytes(op->type), job->stream);
    DRIVER(job, "StreamSynchronize", job->stream);
    SPARSE(job, "SetPointerMode", job->handle, HIPSPARSE_POINTER_MODE_HOST);
}

static const hipDoubleComplex zero;
#define PRODUCT_ARGUMENTS                                                                          \
    job->handle, 0, 0, &gpu->alpha, gpu->a, gpu->b, &zero, gpu->c, op->type, DEFAULT_ALGORITHM,    \
        gpu->descriptor

/* The offsets go to the plan's buffer, since the program may not have given its array yet. */
void gpu_product(struct sparse_job *job, const struct sparse_call *op) {
    struct gpu_plan *gpu = begin_plan(job, op);
    if (!gpu) return;
    struct sparse *c = &gpu->made_for.c;
    c->entries = 0;
    c->inner.data = c->values = NULL;
    c->outer.data = allocate(job, (c->rows + 1) * index_bytes(c->outer));
    if (op->a.entries && op->b.entries) {
        fetch_scalar(job, op, op->alpha, &gpu->alpha);
        gpu->descriptor = create_object(job, "SpGEMM_createDescr", "SpGEMM_destroyDescr");
        gpu->a = describe_sparse(job, &op->a);
        gpu->b = describe_sparse(job, &op->b);
        gpu->c = describe_sparse(job, c);
        size_t first = 0, second = 0;
        SPARSE(job, "SpGEMM_workEstimation", PRODUCT_ARGUMENTS, &first, NULL);
        SPARSE(job, "SpGEMM_workEstimation", PRODUCT_ARGUMENTS, &first, allocate(job, first));
        SPARSE(job, "SpGEMM_compute", PRODUCT_ARGUMENTS, &second, NULL);
        SPARSE(job, "SpGEMM_compute", PRODUCT_ARGUMENTS, &second, allocate(job, second));
        SPARSE(job, "SpMatGetSize", gpu->c, &c->rows, &c->columns, &c->entries);
    }
    if (!job->status) *op->entries_found = c->entries;
    end_plan(job, op);
}

/* C's values = `values` + beta times C's values. */
static void add_values(struct sparse_job *job, const struct sparse *c, void *values,
                       const void *beta) {
    static const float single_one[2] = {1};
    static const double double_one[2] = {1};
    if (c->entries > INT32_MAX) job_fail(job, HIPSPARSE_STATUS_NOT_SUPPORTED);
    struct sparse all = {.format = HIPSPARSE_FORMAT_COO,
                         .type = c->type,
                         .columns = c->entries,
                         .entries = c->entries,
                         .inner = {allocate(job, c->entries * sizeof(int)), HIPSPARSE_INDEX_32I},
                         .values = values};
    SPARSE(job, "CreateIdentityPermutation", job->handle, c->entries, all.inner.data);
    void *x = describe_sparse_vector(job, &all);
    void *z = describe_vector(job, &(struct dense){c->type, c->entries, .values = c->values});
    bool single = c->type == HIP_R_32F || c->type == HIP_C_32F;
    SPARSE(job, "Axpby", job->handle, single ? (const void *)single_one : double_one, x, beta, z);
}

void gpu_copy_product(struct sparse_job *job, const struct sparse_call *op) {
    const struct gpu_plan *gpu = op->plan->gpu;
    const struct sparse *c = &op->c, *made = gpu ? &gpu->made_for.c : NULL;
    if (!made || made->rows != c->rows || made->entries != c->entries || made->type != c->type) {
        job_fail(job, HIPSPARSE_STATUS_INVALID_VALUE);
        return;
    }
    if (!c->entries) {
        write_empty_rows(job, c);
        return;
    }
    hipDoubleComplex beta = {0};
    fetch_scalar(job, op, op->beta, &beta);
    bool adds = !fortran_is_zero(element_letter(op->type), &beta);
    void *values = adds ? allocate(job, c->entries * element_bytes(c->type)) : c->values;
    SPARSE(job, "CsrSetPointers", gpu->c, made->outer.data, c->inner.data, values);
    SPARSE(job, "SpGEMM_copy", PRODUCT_ARGUMENTS);
    if (c->outer.data)
        DRIVER(job, "MemcpyDtoDAsync", c->outer.data, made->outer.data,
               (c->rows + 1) * index_bytes(c->outer), job->stream);
    if (adds) add_values(job, c, values, &beta);
}

/* Both steps of a product, with a plan of its own. For a count, C's entries go to spare memory. */
static int64_t product_without_plan(struct sparse_job *job, struct sparse_call op) {
    struct sparse_plan plan = {0};
    hipDoubleComplex alpha = {0};
    int64_t entries = 0;
    fetch_scalar(job, &op, op.alpha, &alpha);
    SPARSE(job, "SetPointerMode", job->handle, HIPSPARSE_POINTER_MODE_HOST);
    op.scalars_on_device = false;
    op.alpha = &alpha;
    op.beta = &zero;
    op.plan = &plan;
    op.entries_found = &entries;
    gpu_product(job, &op);
    if (op.routine == ROUTINE_count_product) {
        op.c.inner.data = allocate(job, entries * sizeof(int));
        op.c.values = allocate(job, entries * element_bytes(op.type));
    } else if (entries > capacity(&op.c)) {
        job_fail(job, HIPSPARSE_STATUS_INVALID_VALUE);
    }
    op.c.entries = entries;
    gpu_copy_product(job, &op);
    DRIVER(job, "StreamSynchronize", job->stream);
    plan_drop_gpu(&plan);
    return entries;
}

/* cuSPARSE counts only as part of a product, so it is given spare memory for the values. */
void gpu_count_product(struct sparse_job *job, const struct sparse_call *op) {
    struct sparse_call own = *op;
    own.scalars_on_device = false;
    own.alpha = fortran_unit(element_letter(op->type), false);
    own.a.values = allocate(job, op->a.entries * element_bytes(op->type));
    own.b.values = allocate(job, op->b.entries * element_bytes(op->type));
    int64_t entries = product_without_plan(job, own);
    if (!job->status) write_int_result(job, op, (int)entries);
}

void gpu_whole_product(struct sparse_job *job, const struct sparse_call *op) {
    product_without_plan(job, *op);
}

struct sparse_sum {
    void *a, *b, *c; /* properties */
    void *buffer;
};

/* The size of the buffer does not depend on the values, which may not be known yet. So it is asked
 * for the widest type, with stand-ins that are not read. The count goes to the device. */
static struct sparse_sum count_sum(struct sparse_job *job, const struct sparse_call *op,
                                   int **count) {
    const struct sparse *a = &op->a, *b = &op->b, *c = &op->c;
    struct sparse_sum sum = {describe_properties(job, a), describe_properties(job, b),
                             describe_properties(job, c), NULL};
    size_t bytes = 0;
    *count = allocate(job, sizeof zero);
    SPARSE(job, "SetPointerMode", job->handle, HIPSPARSE_POINTER_MODE_DEVICE);
    SPARSE(job, "Zcsrgeam2_bufferSizeExt", job->handle, c->rows, c->columns, *count, sum.a,
           a->entries, *count, a->outer.data, a->inner.data, *count, sum.b, b->entries, *count,
           b->outer.data, b->inner.data, sum.c, *count, c->outer.data, *count, &bytes);
    sum.buffer = allocate(job, bytes);
    SPARSE(job, "Xcsrgeam2Nnz", job->handle, c->rows, c->columns, sum.a, a->entries, a->outer.data,
           a->inner.data, sum.b, b->entries, b->outer.data, b->inner.data, sum.c, c->outer.data,
           *count, sum.buffer);
    SPARSE(job, "SetPointerMode", job->handle, op->scalars_on_device);
    return sum;
}

void gpu_count_sum(struct sparse_job *job, const struct sparse_call *op) {
    if (!op->a.entries && !op->b.entries) {
        write_empty_rows(job, &op->c);
        write_int_result(job, op, 0);
        return;
    }
    int *count = NULL;
    count_sum(job, op, &count);
    DRIVER(job, op->scalars_on_device ? "MemcpyDtoDAsync" : "MemcpyDtoHAsync", op->result, count,
           sizeof *count, job->stream);
    if (!op->scalars_on_device) DRIVER(job, "StreamSynchronize", job->stream);
}

/* cuSPARSE expects the buffer as its count has left it, so the count is made again. */
void gpu_sum(struct sparse_job *job, const struct sparse_call *op) {
    const struct sparse *a = &op->a, *b = &op->b, *c = &op->c;
    if (!a->entries && !b->entries) return;
    int *count = NULL;
    struct sparse_sum sum = count_sum(job, op, &count);
    TYPED(job, op->type, "csrgeam2", job->handle, c->rows, c->columns, op->alpha, sum.a, a->entries,
          a->values, a->outer.data, a->inner.data, op->beta, sum.b, b->entries, b->values,
          b->outer.data, b->inner.data, sum.c, c->values, c->outer.data, c->inner.data, sum.buffer);
}
