/* The calls of cuSPARSE and the driver that make up one routine. After the first failure the rest
 * are skipped, so a routine is a plain list of calls:
 *
 *     void *a = describe_sparse(job, &op->a);
 *     SPARSE(job, "SpMV_bufferSize", job->handle, ..., a, ..., &bytes);
 *     SPARSE(job, "SpMV", job->handle, ..., a, ..., allocate(job, bytes));
 *
 * Descriptors and memory are given back when the job ends, unless a plan keeps them. */
#ifndef ANYHIP_LIBS_SPARSE_NVIDIA_JOB_H
#define ANYHIP_LIBS_SPARSE_NVIDIA_JOB_H

#include "libs/common/cuda_library.h"
#include "libs/sparse/operation.h"
#include "libs/sparse/plan.h"

extern struct cuda_library cusparse;

enum { MAX_HELD = 12, DEFAULT_ALGORITHM = 0 };

struct holdings {
    int count;
    struct {
        void *object;
        const char *destroyer; /* cuSPARSE's function; null for device memory */
    } items[MAX_HELD];
};

struct gpu_plan {
    void *context; /* the driver's */
    struct holdings held;
    struct sparse_call made_for;
    void *descriptor; /* of the solve, product or factorisation */
    void *a, *b, *c;  /* the matrices' descriptors */
    void *buffer;
    hipDoubleComplex alpha;
};

struct sparse_job {
    void *handle, *stream;
    hipsparseStatus_t status;
    struct holdings held;
    struct gpu_plan *keeper; /* while not null, receives what the job makes */
};

void job_call_sparse(struct sparse_job *job, char letter, const char *name, const intptr_t *words);
void job_call_driver(struct sparse_job *job, const char *name, const intptr_t *words);
#define SPARSE(job, name, ...) job_call_sparse(job, 0, name, WORDS(__VA_ARGS__))
#define TYPED(job, type, name, ...)                                                                \
    job_call_sparse(job, element_letter(type), name, WORDS(__VA_ARGS__))
#define DRIVER(job, name, ...) job_call_driver(job, name, WORDS(__VA_ARGS__))

void job_fail(struct sparse_job *job, hipsparseStatus_t status);
void job_finish(struct sparse_job *job);

/* Replaces the GPU's part of the operation's plan, which then keeps what the job makes until
 * `end_plan`. That drops the part again if the job has failed. Null if there is no memory. */
struct gpu_plan *begin_plan(struct sparse_job *job, const struct sparse_call *op);
void end_plan(struct sparse_job *job, const struct sparse_call *op);

/* These give null after a failure. */
void *allocate(struct sparse_job *job, size_t bytes);
void *create_object(struct sparse_job *job, const char *creator, const char *destroyer);
void *describe_sparse(struct sparse_job *job, const struct sparse *a);
void *describe_sparse_vector(struct sparse_job *job, const struct sparse *a);
void *describe_properties(struct sparse_job *job, const struct sparse *a);
void *describe_dense(struct sparse_job *job, const struct dense *x);
void *describe_vector(struct sparse_job *job, const struct dense *x);

typedef void gpu_routine(struct sparse_job *job, const struct sparse_call *op);
#define ROUTINE(name, read, written) gpu_routine gpu_##name;
#include "libs/sparse/routines.def"
#undef ROUTINE

/* Sets every offset to the base. cuSPARSE writes none when there are no entries. */
void write_empty_rows(struct sparse_job *job, const struct sparse *c);
void write_int_result(struct sparse_job *job, const struct sparse_call *op, int value);

#endif
