#include "libs/sparse/nvidia/nvidia.h"

#include "libs/sparse/nvidia/job.h"

static bool is_complex(hipDataType type) { return type == HIP_C_32F || type == HIP_C_64F; }

/* Null if cuSPARSE is not known to lack anything that the operation needs. */
static const char *find_gap(const struct sparse_call *op) {
    bool conjugates_first =
        is_complex(op->type) && op->first == HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
    bool conjugates_second =
        is_complex(op->type) && op->second == HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
    switch (op->routine) {
    case ROUTINE_sample:
        return op->c.format != HIPSPARSE_FORMAT_CSR ? "any format but CSR on an NVIDIA GPU" : NULL;
    case ROUTINE_solve:
        return conjugates_second || (conjugates_first && is_csc(&op->a))
                   ? "conjugation of CSC or of the right side on an NVIDIA GPU"
                   : NULL;
    case ROUTINE_tridiagonal:
    case ROUTINE_tridiagonal_no_pivot:
    case ROUTINE_tridiagonal_strided:
        return op->z.rows < 3 ? "fewer than 3 rows on an NVIDIA GPU" : NULL;
    default: return NULL;
    }
}

struct cuda_handle *nvidia_create_handle(void) { return cuda_handle_create(&cusparse); }

hipsparseStatus_t nvidia_prepare(const struct sparse_call *op) {
    const char *gap = find_gap(op);
    return gap ? not_supported(op->name, gap) : status_of_load(cuda_library_load(&cusparse));
}

/* cuSPARSE refuses to conjugate real numbers. */
static hipsparseOperation_t accepted(hipsparseOperation_t operation, hipDataType type) {
    return operation && !is_complex(type) ? HIPSPARSE_OPERATION_TRANSPOSE : operation;
}

static void count_entries(struct sparse_job *job, struct sparse_call *op) {
    int end = 0;
    DRIVER(job, "MemcpyDtoHAsync", &end, (int *)op->a.outer.data + line_count(&op->a), sizeof end,
           job->stream);
    DRIVER(job, "StreamSynchronize", job->stream);
    op->a.entries = end - (int)op->a.base;
    if (!operation_has_addresses(op)) job_fail(job, HIPSPARSE_STATUS_INVALID_VALUE);
}

hipsparseStatus_t nvidia_run(const struct sparse_call *op, struct cuda_handle *cuda, void *stream) {
    static gpu_routine *const routines[] = {
#define ROUTINE(name, read, written) gpu_##name,
#include "libs/sparse/routines.def"
#undef ROUTINE
    };
    struct sparse_call own = *op;
    own.first = accepted(op->first, op->type);
    own.second = accepted(op->second, op->type);
    struct sparse_job job = {.stream = stream, .status = cuda_handle_lock(cuda, stream)};
    job.handle = cuda->handle;
    SPARSE(&job, "SetPointerMode", job.handle, op->scalars_on_device);
    if (own.a.uncounted && own.a.outer.data) count_entries(&job, &own);
    if (!job.status) routines[op->routine](&job, &own);
    job_finish(&job);
    cuda_handle_unlock(cuda);
    return job.status == HIPSPARSE_STATUS_NOT_SUPPORTED
               ? not_supported(op->name, "these arguments on an NVIDIA GPU")
               : job.status;
}
