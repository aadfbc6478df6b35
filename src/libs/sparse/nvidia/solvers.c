/* Triangular solves, incomplete factorisations and tridiagonal systems. */
#include "libs/sparse/nvidia/job.h"

static bool same_sparse(const struct sparse *a, const struct sparse *b) {
    return a->format == b->format && a->type == b->type && a->rows == b->rows &&
           a->entries == b->entries && a->outer.data == b->outer.data &&
           a->inner.data == b->inner.data && a->values == b->values &&
           a->inner.type == b->inner.type && a->base == b->base && a->fill == b->fill &&
           a->diagonal == b->diagonal;
}

static bool same_shape(const struct dense *x, const struct dense *y) {
    return x->rows == y->rows && x->columns == y->columns && x->leading == y->leading &&
           x->row_major == y->row_major;
}

static bool same_solve(const struct sparse_call *op, const struct sparse_call *other) {
    return op->first == other->first && op->second == other->second &&
           same_sparse(&op->a, &other->a) && same_shape(&op->x, &other->x) &&
           same_shape(&op->z, &other->z);
}

static void solve_step(struct sparse_job *job, const struct sparse_call *op, const char *name,
                       void *x, void *z, void *last) {
    const struct gpu_plan *gpu = op->plan->gpu;
    if (op->on_vectors)
        SPARSE(job, name, job->handle, op->first, op->alpha, gpu->a, x, z, op->type,
               DEFAULT_ALGORITHM, gpu->descriptor, last);
    else
        SPARSE(job, name, job->handle, op->first, op->second, op->alpha, gpu->a, x, z, op->type,
               DEFAULT_ALGORITHM, gpu->descriptor, last);
}

#define SOLVER(op, step) ((op)->on_vectors ? "SpSV_" step : "SpSM_" step)

static void analyse_triangle(struct sparse_job *job, const struct sparse_call *op, void *x,
                             void *z) {
    struct gpu_plan *gpu = begin_plan(job, op);
    if (!gpu) return;
    size_t bytes = 0;
    gpu->descriptor = create_object(job, SOLVER(op, "createDescr"), SOLVER(op, "destroyDescr"));
    gpu->a = describe_sparse(job, &op->a);
    SPARSE(job, "SpMatSetAttribute", gpu->a, HIPSPARSE_SPMAT_FILL_MODE, &op->a.fill,
           sizeof op->a.fill);
    SPARSE(job, "SpMatSetAttribute", gpu->a, HIPSPARSE_SPMAT_DIAG_TYPE, &op->a.diagonal,
           sizeof op->a.diagonal);
    solve_step(job, op, SOLVER(op, "bufferSize"), x, z, &bytes);
    solve_step(job, op, SOLVER(op, "analysis"), x, z, allocate(job, bytes));
    end_plan(job, op);
}

/* cuSPARSE does not solve with CSC, which is the CSR of the transpose. */
static struct sparse_call without_csc(struct sparse_call op) {
    if (!is_csc(&op.a)) return op;
    op.a.format = HIPSPARSE_FORMAT_CSR;
    op.a.fill = op.a.fill ? HIPSPARSE_FILL_MODE_LOWER : HIPSPARSE_FILL_MODE_UPPER;
    op.first = op.first ? HIPSPARSE_OPERATION_NON_TRANSPOSE : HIPSPARSE_OPERATION_TRANSPOSE;
    return op;
}

/* The first solve makes the analysis. That copies the values, whereas ROCm reads them at each
 * solve, so later solves copy them again. */
void gpu_solve(struct sparse_job *job, const struct sparse_call *op) {
    enum { UPDATE_ALL_VALUES = 0 };
    if (!op->z.rows || !op->z.columns) return;
    const struct sparse_call own = without_csc(*op);
    void *(*describe)(struct sparse_job *, const struct dense *) =
        op->on_vectors ? describe_vector : describe_dense;
    void *x = describe(job, &op->x), *z = describe(job, &op->z);
    const struct gpu_plan *gpu = op->plan->gpu;
    if (!gpu || !same_solve(&own, &gpu->made_for) ||
        !cuda_library_find(&cusparse, SOLVER(op, "updateMatrix")))
        analyse_triangle(job, &own, x, z);
    else if (op->a.entries)
        SPARSE(job, SOLVER(op, "updateMatrix"), job->handle, gpu->descriptor, op->a.values,
               UPDATE_ALL_VALUES);
    if (!job->status) solve_step(job, &own, SOLVER(op, "solve"), x, z, NULL);
}

void gpu_forget_triangle(struct sparse_job *job, const struct sparse_call *op) {
    (void)job;
    plan_drop_gpu(op->plan);
}

#define FACTORISER(op, before, after)                                                              \
    ((op)->plan->kind == PLAN_LU ? before "csrilu02" after : before "csric02" after)
#define FACTOR_ARGUMENTS                                                                           \
    job->handle, op->c.rows, op->c.entries, gpu->c, op->c.values, op->c.outer.data,                \
        op->c.inner.data, gpu->descriptor

/* cuSPARSE refuses a matrix with no entries. Its first pivot is zero, if it has one. */
void gpu_analyse_factors(struct sparse_job *job, const struct sparse_call *op) {
    plan_drop_gpu(op->plan);
    op->plan->pivot = op->c.rows && !op->c.entries ? (int)op->c.base : -1;
    struct gpu_plan *gpu = op->c.entries ? begin_plan(job, op) : NULL;
    if (!gpu) return;
    int bytes = 0;
    gpu->descriptor = op->plan->kind == PLAN_LU
                          ? create_object(job, "CreateCsrilu02Info", "DestroyCsrilu02Info")
                          : create_object(job, "CreateCsric02Info", "DestroyCsric02Info");
    gpu->c = describe_properties(job, &op->c);
    TYPED(job, op->type, FACTORISER(op, "", "_bufferSize"), FACTOR_ARGUMENTS, &bytes);
    gpu->buffer = allocate(job, bytes);
    TYPED(job, op->type, FACTORISER(op, "", "_analysis"), FACTOR_ARGUMENTS,
          HIPSPARSE_SOLVE_POLICY_USE_LEVEL, gpu->buffer);
    end_plan(job, op);
}

void gpu_factor(struct sparse_job *job, const struct sparse_call *op) {
    if (!op->plan->gpu || op->plan->gpu->made_for.type != op->type) gpu_analyse_factors(job, op);
    const struct gpu_plan *gpu = op->plan->gpu;
    if (gpu)
        TYPED(job, op->type, FACTORISER(op, "", ""), FACTOR_ARGUMENTS,
              HIPSPARSE_SOLVE_POLICY_USE_LEVEL, gpu->buffer);
}

void gpu_zero_pivot(struct sparse_job *job, const struct sparse_call *op) {
    const struct gpu_plan *gpu = op->plan->gpu;
    int pivot = gpu ? -1 : op->plan->pivot;
    SPARSE(job, "SetPointerMode", job->handle, HIPSPARSE_POINTER_MODE_HOST);
    if (gpu) SPARSE(job, FACTORISER(op, "X", "_zeroPivot"), job->handle, gpu->descriptor, &pivot);
    if (job->status == HIPSPARSE_STATUS_ZERO_PIVOT) job->status = HIPSPARSE_STATUS_SUCCESS;
    write_int_result(job, op, pivot);
    if (pivot >= 0) job_fail(job, HIPSPARSE_STATUS_ZERO_PIVOT);
}

#define DIAGONALS op->x.values, op->y.values, op->w.values

static void solve_shared(struct sparse_job *job, const struct sparse_call *op, const char *query,
                         const char *solver) {
    const struct dense *z = &op->z;
    size_t bytes = 0;
    if (!z->columns) return;
    TYPED(job, op->type, query, job->handle, z->rows, z->columns, DIAGONALS, z->values, z->leading,
          &bytes);
    TYPED(job, op->type, solver, job->handle, z->rows, z->columns, DIAGONALS, z->values, z->leading,
          allocate(job, bytes));
}

void gpu_tridiagonal(struct sparse_job *job, const struct sparse_call *op) {
    solve_shared(job, op, "gtsv2_bufferSizeExt", "gtsv2");
}

void gpu_tridiagonal_no_pivot(struct sparse_job *job, const struct sparse_call *op) {
    solve_shared(job, op, "gtsv2_nopivot_bufferSizeExt", "gtsv2_nopivot");
}

void gpu_tridiagonal_strided(struct sparse_job *job, const struct sparse_call *op) {
    const struct dense *z = &op->z;
    size_t bytes = 0;
    if (!z->columns) return;
    TYPED(job, op->type, "gtsv2StridedBatch_bufferSizeExt", job->handle, z->rows, DIAGONALS,
          z->values, z->columns, z->leading, &bytes);
    TYPED(job, op->type, "gtsv2StridedBatch", job->handle, z->rows, DIAGONALS, z->values,
          z->columns, z->leading, allocate(job, bytes));
}

void gpu_tridiagonal_interleaved(struct sparse_job *job, const struct sparse_call *op) {
    enum { LU_WITH_PIVOTING = 1 };
    const struct dense *z = &op->z;
    size_t bytes = 0;
    if (!z->columns) return;
    TYPED(job, op->type, "gtsvInterleavedBatch_bufferSizeExt", job->handle, LU_WITH_PIVOTING,
          z->rows, DIAGONALS, z->values, z->columns, &bytes);
    TYPED(job, op->type, "gtsvInterleavedBatch", job->handle, LU_WITH_PIVOTING, z->rows, DIAGONALS,
          z->values, z->columns, allocate(job, bytes));
}
