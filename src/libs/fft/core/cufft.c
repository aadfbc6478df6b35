#include "libs/fft/core/cufft.h"

#include "base/memory.h"
#include "libs/fft/core/gpu_copy.h"

#include <stdlib.h>
#include <string.h>

/* cuFFT and the driver have the same status for a lack of memory. */
enum { CUDA_NO_MEMORY = 2, CUFFT_SETUP_FAILED = 7, CUFFT_NOT_SUPPORTED = 16 };
/* More plans hold more work areas; with fewer, a program that takes turns among streams replans. */
enum { MAX_CUFFT_PLANS = 16 };
enum { SCRATCH_ALIGNMENT = 256 };

static struct cuda_library cufft = {
    CUDA_LIBRARY("cufft", PART_CUFFT), .missing = "hipFFT on an NVIDIA GPU needs cuFFT 11 or later",
    .not_initialized = CUFFT_SETUP_FAILED, .not_supported = CUFFT_NOT_SUPPORTED};

/* Each stream has its own, since transforms that run at once cannot share a work area. */
struct cufft_plan {
    struct cufft_plan *next;
    void *context, *stream;
    bool staged; /* cuFFT cannot take the program's arrays, and works on packed copies */
    bool created;
    int handle;
    char *scratch; /* the packed input and output */
    struct fft_copier copier;
};

/* An array in cuFFT's words. */
struct embedding {
    long long embed[FFT_MAX_RANK], stride, distance;
};

enum fft_status fft_gpu_load(void) {
    enum load_result result = cuda_library_load(&cufft);
    if (result == LOAD_DONE) result = cuda_library_load(&fft_driver);
    if (result == LOAD_NO_MEMORY) return FFT_NO_MEMORY;
    return result == LOAD_DONE ? FFT_OK : FFT_NO_CUFFT;
}

/* The axes that cuFFT is told of, slowest first. */
static int list_axes(const struct fft_transform *transform, int axes[FFT_MAX_RANK]) {
    int rank = 0;
    for (int axis = FFT_MAX_RANK - 1; axis >= 0; axis--)
        if (transform->lengths[axis] > 1 || axis == 0) axes[rank++] = axis;
    return rank;
}

/* False if the array is no part of a larger packed one. */
static bool embed(const struct fft_transform *transform, const struct fft_array *array,
                  struct embedding *embedding) {
    int axes[FFT_MAX_RANK], rank = list_axes(transform, axes);
    size_t stride = array->lengths[0] > 1 ? array->strides[0] : array->element_bytes;
    embedding->stride = (long long)(stride / array->element_bytes);
    for (int i = rank - 1; i > 0; i--) {
        size_t outer = array->strides[axes[i - 1]];
        if (!stride || outer % stride || outer / stride < array->lengths[axes[i]]) return false;
        embedding->embed[i] = (long long)(outer / stride);
        stride = outer;
    }
    embedding->embed[0] = (long long)array->lengths[axes[0]];
    size_t distance = array->lengths[FFT_BATCH] > 1 ? array->strides[FFT_BATCH]
                                                    : stride * array->lengths[axes[0]];
    embedding->distance = (long long)(distance / array->element_bytes);
    return stride && distance;
}

/* cuFFT wants even real data to be aligned as complex numbers are. */
static bool cufft_takes(const struct fft_transform *transform, const struct fft_array *array) {
    bool planar = array->imaginary && array->element_bytes == transform->real_bytes;
    return !planar && (uintptr_t)array->real % (2 * transform->real_bytes) == 0 &&
           embed(transform, array, &(struct embedding){0});
}

/* cuFFT uses the input of a transform to real numbers as work space. */
static bool needs_staging(const struct fft_transform *transform) {
    return !cufft_takes(transform, &transform->in) || !cufft_takes(transform, &transform->out) ||
           fft_sides_collide(transform) ||
           (transform->kind == FFT_TO_REAL && !fft_array_is_distinct(&transform->in));
}

static size_t packed_input_bytes(const struct fft_transform *transform) {
    return align_up(fft_array_packed_bytes(&transform->in, transform->real_bytes),
                    SCRATCH_ALIGNMENT);
}

/* The transform that cuFFT runs. */
static struct fft_transform inner_transform(const struct cufft_plan *plan,
                                            const struct fft_transform *transform) {
    struct fft_transform inner = *transform;
    if (!plan->staged) return inner;
    inner.in = fft_array_packed(&transform->in, transform->real_bytes, plan->scratch);
    inner.out = fft_array_packed(&transform->out, transform->real_bytes,
                                 plan->scratch + packed_input_bytes(transform));
    return inner;
}

static bool is_packed(const struct fft_array *array, size_t real_bytes) {
    struct fft_array packed = fft_array_packed(array, real_bytes, array->real);
    return memcmp(packed.strides, array->strides, sizeof packed.strides) == 0;
}

static int make_plan(int handle, const struct fft_transform *transform) {
    static const int types[][2] = {
        [FFT_COMPLEX] = {0x29, 0x69}, [FFT_FROM_REAL] = {0x2a, 0x6a}, [FFT_TO_REAL] = {0x2c, 0x6c}};
    int axes[FFT_MAX_RANK], rank = list_axes(transform, axes);
    long long lengths[FFT_MAX_RANK];
    for (int i = 0; i < rank; i++) lengths[i] = (long long)transform->lengths[axes[i]];
    struct embedding in = {0}, out = {0};
    embed(transform, &transform->in, &in);
    embed(transform, &transform->out, &out);
    /* cuFFT's fastest kernels are for plans without embeds. */
    bool plain = is_packed(&transform->in, transform->real_bytes) &&
                 is_packed(&transform->out, transform->real_bytes);
    size_t work_bytes = 0;
    return CUDA_CALL(&cufft, "MakePlanMany64", handle, rank, lengths, plain ? NULL : in.embed,
                     in.stride, in.distance, plain ? NULL : out.embed, out.stride, out.distance,
                     types[transform->kind][transform->real_bytes == sizeof(double)],
                     transform->lengths[FFT_BATCH], &work_bytes);
}

static int set_up(struct cufft_plan *plan, const struct fft_transform *transform) {
    size_t scratch_bytes = packed_input_bytes(transform) +
                           fft_array_packed_bytes(&transform->out, transform->real_bytes);
    int status =
        plan->staged ? CUDA_CALL(&fft_driver, "MemAlloc", &plan->scratch, scratch_bytes) : 0;
    if (!status) status = CUDA_CALL(&cufft, "Create", &plan->handle);
    if (status) return status;
    plan->created = true;
    struct fft_transform inner = inner_transform(plan, transform);
    return make_plan(plan->handle, &inner);
}

/* Any thread may drop the last reference, with any context current. */
static void destroy_plan(struct cufft_plan *plan) {
    if (CUDA_CALL(&fft_driver, "CtxPushCurrent", plan->context) == 0) {
        fft_copier_destroy(&plan->copier);
        if (plan->created) CUDA_CALL(&cufft, "Destroy", plan->handle);
        if (plan->scratch) CUDA_CALL(&fft_driver, "MemFree", plan->scratch);
        CUDA_CALL(&fft_driver, "CtxPopCurrent", &plan->context);
    }
    free(plan);
}

/* Unlinks the plan that matches. If none does, makes room for one more and returns null. */
static struct cufft_plan *take_plan(struct fft_gpu *gpu, const struct cufft_plan *wanted) {
    int count = 0;
    for (struct cufft_plan **link = &gpu->plans; *link; link = &(*link)->next) {
        struct cufft_plan *plan = *link;
        bool matches = plan->context == wanted->context && plan->stream == wanted->stream &&
                       plan->staged == wanted->staged;
        if (!matches && ++count < MAX_CUFFT_PLANS) continue;
        *link = plan->next;
        if (matches) return plan;
        destroy_plan(plan);
        break;
    }
    return NULL;
}

/* Puts the plan for this transform and stream first in the list. */
static int select_plan(struct fft_gpu *gpu, const struct fft_transform *transform, void *stream) {
    struct cufft_plan wanted = {
        .stream = stream, .staged = needs_staging(transform), .copier.stream = stream};
    int status = CUDA_CALL(&fft_driver, "CtxGetCurrent", &wanted.context);
    if (status) return status;
    struct cufft_plan *plan = take_plan(gpu, &wanted);
    if (!plan) {
        plan = malloc(sizeof *plan);
        if (!plan) return CUDA_NO_MEMORY;
        *plan = wanted;
        status = set_up(plan, transform);
    }
    if (status) {
        destroy_plan(plan);
        return status;
    }
    plan->next = gpu->plans;
    gpu->plans = plan;
    return 0;
}

static int execute(struct cufft_plan *plan, const struct fft_transform *transform) {
    static const char *const routines[][2] = {[FFT_COMPLEX] = {"ExecC2C", "ExecZ2Z"},
                                              [FFT_FROM_REAL] = {"ExecR2C", "ExecD2Z"},
                                              [FFT_TO_REAL] = {"ExecC2R", "ExecZ2D"}};
    struct fft_transform inner = inner_transform(plan, transform);
    size_t real_bytes = transform->real_bytes;
    int status = CUDA_CALL(&cufft, "SetStream", plan->handle, plan->stream);
    if (!status && plan->staged)
        status = fft_copier_run(&plan->copier, &inner.in, &transform->in, real_bytes, 1);
    if (!status)
        status = CUDA_CALL(&cufft, routines[inner.kind][real_bytes == sizeof(double)], plan->handle,
                           inner.in.real, inner.out.real, inner.inverse ? 1 : -1);
    if (!status && (plan->staged || transform->scale != 1))
        status =
            fft_copier_run(&plan->copier, &transform->out, &inner.out, real_bytes, inner.scale);
    return status;
}

enum fft_status fft_gpu_run(struct fft_gpu *gpu, const struct fft_transform *transform,
                            void *driver_stream) {
    pthread_mutex_lock(&gpu->lock);
    int status = select_plan(gpu, transform, driver_stream);
    if (!status) status = execute(gpu->plans, transform);
    pthread_mutex_unlock(&gpu->lock);
    if (status == CUDA_NO_MEMORY) return FFT_NO_MEMORY;
    return status ? FFT_FAILED : FFT_OK;
}

void fft_gpu_destroy(struct fft_gpu *gpu) {
    for (struct cufft_plan *plan = gpu->plans, *next = NULL; plan; plan = next) {
        next = plan->next;
        destroy_plan(plan);
    }
    pthread_mutex_destroy(&gpu->lock);
}
