#include "libs/fft/core/plan.h"

#include "libs/common/command.h"
#include "libs/fft/core/cpu.h"
#include "libs/fft/core/cufft.h"

#include <stdlib.h>

struct fft_plan {
    atomic_uint references;
    struct fft_problem problem;
    struct fft_transform transform; /* without addresses */
    struct fft_cpu cpu;
    struct fft_gpu gpu;
};

struct fft_command {
    struct library_call base;
    struct fft_plan *plan; /* a reference */
    struct fft_transform transform;
    struct library_range ranges[4];
};

enum fft_status fft_plan_create(const struct fft_problem *problem, struct fft_plan **plan) {
    struct fft_transform transform;
    enum fft_status status = fft_problem_resolve(problem, &transform);
    if (status) return status;
    int device = 0, processors = 0;
    hipError_t error = hipGetDevice(&device);
    if (!error)
        error = hipDeviceGetAttribute(&processors, hipDeviceAttributeMultiprocessorCount, device);
    if (error) return error == hipErrorOutOfMemory ? FFT_NO_MEMORY : FFT_FAILED;
    struct fft_plan *made = malloc(sizeof *made);
    if (!made) return FFT_NO_MEMORY;
    *made = (struct fft_plan){.references = 1,
                              .problem = *problem,
                              .transform = transform,
                              .cpu = {.lock = PTHREAD_MUTEX_INITIALIZER, .threads = processors},
                              .gpu = {.lock = PTHREAD_MUTEX_INITIALIZER}};
    *plan = made;
    return FFT_OK;
}

void fft_plan_release(struct fft_plan *plan) {
    if (!plan || --plan->references > 0) return;
    fft_cpu_destroy(&plan->cpu);
    fft_gpu_destroy(&plan->gpu);
    free(plan);
}

static int run(const struct library_call *base, void *driver_stream) {
    const struct fft_command *command = (const struct fft_command *)base;
    if (!driver_stream) return (int)fft_cpu_run(&command->plan->cpu, &command->transform);
    return (int)fft_gpu_run(&command->plan->gpu, &command->transform, driver_stream);
}

static int prepare(const struct library_call *base, hipStream_t stream, bool on_host,
                   struct library_call **replacement) {
    (void)base;
    (void)stream;
    (void)replacement;
    return on_host ? FFT_OK : (int)fft_gpu_load();
}

static const char *status_name(int status) {
    return status == FFT_NO_MEMORY ? "out of memory" : "cuFFT could not run the transform";
}

static void destroy(struct library_call *base) {
    fft_plan_release(((struct fft_command *)base)->plan);
    free(base);
}

static void add_ranges(struct fft_command *command, const struct fft_array *array, bool planar,
                       bool written) {
    struct library_range range = {.address = array->real,
                                  .bytes = fft_array_span(array),
                                  .written = written,
                                  .runs = {.bytes = array->element_bytes}};
    _Static_assert(+FFT_AXES <= +LIBRARY_RANGE_AXES, "a range has too few axes");
    for (int i = 0; i < FFT_AXES; i++)
        range.runs.axes[i] = (struct library_axis){array->lengths[i], array->strides[i]};
    command->ranges[command->base.range_count++] = range;
    range.address = array->imaginary;
    if (planar) command->ranges[command->base.range_count++] = range;
}

enum fft_status fft_plan_submit(struct fft_plan *plan, const struct fft_call *call) {
    static const struct library_call_ops ops = {run, prepare, status_name, destroy, FFT_NO_MEMORY};
    static const struct stream_statuses statuses = {.cannot_capture = FFT_FAILED,
                                                    .failed = FFT_FAILED};
    struct fft_command *command = malloc(sizeof *command);
    if (!command) return FFT_NO_MEMORY;
    library_call_init(&command->base, &ops, "", call->name);
    plan->references++;
    command->plan = plan;
    struct fft_transform *transform = &command->transform;
    *transform = plan->transform;
    transform->inverse =
        transform->kind == FFT_COMPLEX ? call->inverse : transform->kind == FFT_TO_REAL;
    fft_problem_bind(&plan->problem, transform, call->in, call->out);
    command->base.ranges = command->ranges;
    add_ranges(command, &transform->in, plan->problem.in.planar, false);
    add_ranges(command, &transform->out, plan->problem.out.planar, true);
    return (enum fft_status)library_call_submit(&command->base, call->stream, statuses);
}
