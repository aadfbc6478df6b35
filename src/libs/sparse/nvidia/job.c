#include "libs/sparse/nvidia/job.h"

#include "base/memory.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

enum { DRIVER_OUT_OF_MEMORY = 2, POOL_RELEASE_THRESHOLD = 4, PINNED = 1, ON_DEVICE = 1 };
enum { MAX_DEVICES = 64 };
/* What a pool keeps when the stream is awaited. With too little, an iterative solver maps memory at
 * every step; too much is lost to the program. */
static const uint64_t kept_pool_bytes = 64 << 20;

struct cuda_library cusparse = {CUDA_LIBRARY("cusparse", PART_CUSPARSE),
                                .missing = "hipSPARSE on an NVIDIA GPU needs cuSPARSE 12",
                                .not_initialized = HIPSPARSE_STATUS_NOT_INITIALIZED,
                                .not_supported = HIPSPARSE_STATUS_NOT_SUPPORTED};

static struct cuda_library driver = {CUDA_LIBRARY("cu", PART_DRIVER),
                                     .missing = "hipSPARSE needs NVIDIA's driver",
                                     .not_initialized = 3, .not_supported = 801};

void job_fail(struct sparse_job *job, hipsparseStatus_t status) {
    if (!job->status) job->status = status;
}

void job_call_sparse(struct sparse_job *job, char letter, const char *name, const intptr_t *words) {
    if (job->status) return;
    char whole[64];
    (void)snprintf(whole, sizeof whole, "%.1s%s", &letter, name);
    job->status = cuda_library_invoke(&cusparse, whole, words);
}

void job_call_driver(struct sparse_job *job, const char *name, const intptr_t *words) {
    int error = job->status ? 0 : cuda_library_invoke(&driver, name, words);
    if (error)
        job->status = error == DRIVER_OUT_OF_MEMORY ? HIPSPARSE_STATUS_ALLOC_FAILED
                                                    : HIPSPARSE_STATUS_EXECUTION_FAILED;
}

static void *hold(struct sparse_job *job, void *object, const char *destroyer) {
    if (job->status) return NULL;
    struct holdings *held = job->keeper ? &job->keeper->held : &job->held;
    assert(held->count < MAX_HELD);
    held->items[held->count].object = object;
    held->items[held->count++].destroyer = destroyer;
    return object;
}

/* With no stream, freeing memory waits for the device. */
static void release(struct holdings *held, void *stream) {
    while (held->count-- > 0) {
        void *object = held->items[held->count].object;
        const char *destroyer = held->items[held->count].destroyer;
        if (destroyer)
            CUDA_CALL(&cusparse, destroyer, object);
        else
            CUDA_CALL(&driver, stream ? "MemFreeAsync" : "MemFree", object, stream);
    }
}

void job_finish(struct sparse_job *job) { release(&job->held, job->stream); }

static void destroy_plan(struct gpu_plan *gpu) {
    void *popped = NULL;
    if (!CUDA_CALL(&driver, "CtxPushCurrent", gpu->context)) {
        release(&gpu->held, NULL);
        CUDA_CALL(&driver, "CtxPopCurrent", &popped);
    }
    free(gpu);
}

struct gpu_plan *begin_plan(struct sparse_job *job, const struct sparse_call *op) {
    plan_drop_gpu(op->plan);
    struct gpu_plan *gpu = calloc(1, sizeof *gpu);
    if (!gpu) {
        job_fail(job, HIPSPARSE_STATUS_ALLOC_FAILED);
        return NULL;
    }
    gpu->made_for = *op;
    DRIVER(job, "CtxGetCurrent", &gpu->context);
    op->plan->destroy_gpu = destroy_plan;
    return op->plan->gpu = job->keeper = gpu;
}

void end_plan(struct sparse_job *job, const struct sparse_call *op) {
    job->keeper = NULL;
    if (job->status) plan_drop_gpu(op->plan);
}

/* The pool of the current device, which lasts as long as the process. */
static void *find_pool(struct sparse_job *job) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static void *pools[MAX_DEVICES]; /* under the lock */
    struct {
        int allocation, handle_types, location, device;
        uint64_t unused[9];
    } properties = {.allocation = PINNED, .location = ON_DEVICE}; /* CUmemPoolProps */
    DRIVER(job, "CtxGetDevice", &properties.device, NULL);
    if (properties.device >= MAX_DEVICES) job_fail(job, HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES);
    if (job->status) return NULL;
    pthread_mutex_lock(&lock);
    void *pool = pools[properties.device];
    if (!pool) {
        DRIVER(job, "MemPoolCreate", &pool, &properties);
        if (!job->status) pools[properties.device] = pool;
        DRIVER(job, "MemPoolSetAttribute", pool, POOL_RELEASE_THRESHOLD, &kept_pool_bytes);
    }
    pthread_mutex_unlock(&lock);
    return pool;
}

void *allocate(struct sparse_job *job, size_t bytes) {
    void *memory = NULL;
    bytes = align_up(bytes + 1, 256); /* cuSPARSE takes a null buffer for a query or an error */
    if (job->keeper)
        DRIVER(job, "MemAlloc", &memory, bytes);
    else
        DRIVER(job, "MemAllocFromPoolAsync", &memory, bytes, find_pool(job), job->stream);
    return hold(job, memory, NULL);
}

void *create_object(struct sparse_job *job, const char *creator, const char *destroyer) {
    void *made = NULL;
    SPARSE(job, creator, &made);
    return hold(job, made, destroyer);
}

void *describe_sparse(struct sparse_job *job, const struct sparse *a) {
    void *made = NULL;
    if (is_coo(a))
        SPARSE(job, "CreateCoo", &made, a->rows, a->columns, a->entries, a->outer.data,
               a->inner.data, a->values, a->inner.type, a->base, a->type);
    else
        SPARSE(job, is_csc(a) ? "CreateCsc" : "CreateCsr", &made, a->rows, a->columns, a->entries,
               a->outer.data, a->inner.data, a->values, a->outer.type, a->inner.type, a->base,
               a->type);
    return hold(job, made, "DestroySpMat");
}

void *describe_sparse_vector(struct sparse_job *job, const struct sparse *a) {
    void *made = NULL;
    SPARSE(job, "CreateSpVec", &made, a->columns, a->entries, a->inner.data, a->values,
           a->inner.type, a->base, a->type);
    return hold(job, made, "DestroySpVec");
}

void *describe_properties(struct sparse_job *job, const struct sparse *a) {
    void *made = create_object(job, "CreateMatDescr", "DestroyMatDescr");
    SPARSE(job, "SetMatIndexBase", made, a->base);
    return made;
}

void *describe_dense(struct sparse_job *job, const struct dense *x) {
    void *made = NULL;
    SPARSE(job, "CreateDnMat", &made, x->rows, x->columns, x->leading ? x->leading : 1, x->values,
           x->type, x->row_major ? HIPSPARSE_ORDER_ROW : HIPSPARSE_ORDER_COL);
    return hold(job, made, "DestroyDnMat");
}

void *describe_vector(struct sparse_job *job, const struct dense *x) {
    void *made = NULL;
    SPARSE(job, "CreateDnVec", &made, x->rows, x->values, x->type);
    return hold(job, made, "DestroyDnVec");
}

void write_empty_rows(struct sparse_job *job, const struct sparse *c) {
    if (!c->outer.data || is_coo(c)) return;
    size_t count = outer_count(c), bytes = index_bytes(c->outer);
    DRIVER(job, "MemsetD8Async", c->outer.data, 0, count * bytes, job->stream);
    if (c->base) DRIVER(job, "MemsetD2D8Async", c->outer.data, bytes, 1, 1, count, job->stream);
}

void write_int_result(struct sparse_job *job, const struct sparse_call *op, int value) {
    if (op->scalars_on_device)
        DRIVER(job, "MemsetD32Async", op->result, value, 1, job->stream);
    else
        *(int *)op->result = value;
}
