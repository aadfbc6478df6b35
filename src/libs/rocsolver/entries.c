/* Makes rocSOLVER's functions from routines.def. Each puts its arguments in a struct problem. */
#include "libs/blas/companion.h"
#include "libs/rocsolver/parameters.h"
#include "libs/solver/core/command.h"
#include "libs/solver/core/entry.h"

#include <rocsolver/rocsolver.h>

/* A wrong option becomes 0, which is refused. */
static signed char job_of(rocblas_svect job) {
    if (job < rocblas_svect_all || job > rocblas_svect_none) return 0;
    return "ASON"[job - rocblas_svect_all];
}

static hipsolverEigMode_t mode_of(rocblas_evect vectors) {
    if (vectors == rocblas_evect_original) return HIPSOLVER_EIG_MODE_VECTOR;
    return vectors == rocblas_evect_none ? HIPSOLVER_EIG_MODE_NOVECTOR : 0;
}

static bool has_valid_jobs(const struct problem *p) {
    return p->jobu && p->jobv && (p->jobu != 'O' || p->jobv != 'O');
}

static rocblas_status translate(hipsolverStatus_t status) {
    switch (status) {
    case HIPSOLVER_STATUS_SUCCESS: return rocblas_status_success;
    case HIPSOLVER_STATUS_ALLOC_FAILED: return rocblas_status_memory_error;
    case HIPSOLVER_STATUS_INVALID_ENUM:
    case HIPSOLVER_STATUS_INVALID_VALUE: return rocblas_status_invalid_value;
    case HIPSOLVER_STATUS_NOT_SUPPORTED: return rocblas_status_not_implemented;
    default: return rocblas_status_internal_error;
    }
}

static void release(void *cusolver) { cusolver_release(cusolver); }

static rocblas_status submit(rocblas_handle handle, const char *name, const struct problem *p,
                             bool lacks_pivots) {
    struct blas_companion *companion = anyhip_blas_companion(handle);
    hipStream_t stream = NULL;
    if (!companion || hipblasGetStream(handle, &stream)) return rocblas_status_invalid_handle;
    if (!has_valid_jobs(p)) return rocblas_status_invalid_value;
    struct operands operands;
    hipsolverStatus_t status = problem_check(p, &operands);
    if (status == HIPSOLVER_STATUS_INVALID_VALUE) return rocblas_status_invalid_size;
    if (status) return translate(status);
    if (operands.has_null || (lacks_pivots && !problem_is_empty(p)))
        return rocblas_status_invalid_pointer;
    if (!companion->object) *companion = (struct blas_companion){cusolver_create(), release};
    if (!companion->object) return rocblas_status_memory_error;
    return translate(command_submit(stream, companion->object, name, p, &operands, NULL));
}

#define KEEP_JOB(name) p.name = job_of(name);
#define KEEP_MODE(name) p.name = mode_of(name);
#define KEEP_ARRAY(name) KEEP(name) p.pointers = true;
#define KEEP_INFO(name) KEEP(name) p.lacks_info = false;
#define KEEP_PIVOTS(name) KEEP(name) lacks_pivots = !(name);

#define NAME(name) JOIN(SMALL, name)
#define CALL(name, routine, parameters)                                                            \
    rocblas_status JOIN(rocsolver_, name)(rocblas_handle handle FINISH(DECLARE_ODD parameters)) {  \
        struct problem p = problem_create(routine, FIRST_LETTER(LETTER));                          \
        bool lacks_pivots = false;                                                                 \
        p.lacks_info = true;                                                                       \
        FINISH(STORE_ODD parameters)                                                               \
        return submit(handle, __func__, &p, lacks_pivots);                                         \
    }

#define TABLE "libs/rocsolver/routines.def"
#define COMPLEX_FLOAT rocblas_float_complex
#define COMPLEX_DOUBLE rocblas_double_complex
#include "libs/solver/core/each_type.def"
