#include "hal/tools/check/queue.h"

#include "hal/tools/check/device.h"
#include "hal/tools/check/guard.h"
#include "hal/tools/check/host.h"
#include "hal/tools/check/library.h"
#include "hal/tools/check/lifetime.h"
#include "hal/tools/check/transfer.h"
#include "hal/tools/check/watchdog.h"

struct checked_queue {
    struct backend_queue *inner;
    struct check_timeline timeline;
};

struct checked_marker {
    struct backend_marker *inner;
    struct vector_clock clock; /* written when it is recorded */
};

/* What a host call on the wrapped queue needs. */
struct check_task {
    struct check_job *job;
    struct command command;
};

/* The function may tell the program's threads, unseen, that the stream has come this far. */
static void run_host_call(const struct check_job *job, const struct host_command *call) {
    host_learn_job(job);
    guard_lift();
    call->function(call->argument);
}

/* The back end has said what happened, and in which thread. */
static void report_fault(const struct check_job *job) {
    struct finding finding;
    if (!finding_begin(&finding, FINDING_KERNEL_FAULT, trace_key(&job->record.submitted_at), 0))
        return;
    finding_note(&finding, &job->record.submitted_at, "%s, launched here, ends with a fault",
                 job->record.name);
    finding_send(&finding);
}

static void finish_job(struct check_job *job) {
    if (block_release_all(job) && job->record.kind == JOB_LAUNCH) report_fault(job);
    if (job->host_pages.count) host_watch();
    guard_place(job);
    finding_send_repeats();
    job_finish(job);
}

/* Does the command. For a launch, runs after the kernel. */
static void run_task(void *argument) {
    struct check_task *task = argument;
    const struct command *command = &task->command;
    if (command->kind == COMMAND_COPY) check_run_copy(task->job, &command->copy);
    if (command->kind == COMMAND_FILL) check_run_fill(task->job, &command->fill);
    if (command->kind == COMMAND_HOST_CALL) run_host_call(task->job, &command->host);
    if (command->kind == COMMAND_LIBRARY) check_run_library_call(task->job, &command->library);
    if (command->kind == COMMAND_LIFETIME) check_run_lifetime(task->job, &command->lifetime);
    finish_job(task->job);
    free(task);
}

/* The kernel finds its job behind its arguments. */
static hipError_t submit_launch(struct backend_device *device, const struct checked_queue *queue,
                                struct check_job *job, const struct launch_command *launch) {
    const struct checked_kernel *kernel = (struct checked_kernel *)launch->kernel;
    job->record.name = kernel->name;
    memcpy(job->record.grid, launch->grid, sizeof launch->grid);
    memcpy(job->record.block, launch->block, sizeof launch->block);
    job->argument_bytes = kernel->entry->argument_bytes;
    job->dynamic_shared_offset = kernel->entry->dynamic_shared_offset;
    job->dynamic_shared_bytes = launch->dynamic_shared_bytes;

    size_t offset = check_launch_offset(job->argument_bytes);
    char *arguments = calloc(1, offset + sizeof job);
    if (!arguments) return hipErrorOutOfMemory;
    size_t given = launch->argument_bytes < offset ? launch->argument_bytes : offset;
    if (given) memcpy(arguments, launch->arguments, given);
    memcpy(arguments + offset, (const void *)&job, sizeof job);
    struct command command = {.kind = COMMAND_LAUNCH, .launch = *launch};
    command.launch.kernel = kernel->inner;
    command.launch.arguments = arguments;
    command.launch.argument_bytes = (uint32_t)(offset + sizeof job);
    hipError_t error = WRAPPER_FORWARD(device, submit, queue->inner, &command);
    free(arguments);
    return error;
}

static hipError_t submit_task(struct backend_device *device, const struct checked_queue *queue,
                              struct check_job *job, const struct command *command) {
    struct check_task *task = malloc(sizeof *task);
    if (!task) return hipErrorOutOfMemory;
    *task = (struct check_task){.job = job, .command = *command};
    bool is_library = command->kind == COMMAND_LIBRARY;
    if (is_library) library_command_keep(&task->command.library, command->awaited);
    struct command call = {.kind = COMMAND_HOST_CALL, .host = {run_task, task}};
    hipError_t error = WRAPPER_FORWARD(device, submit, queue->inner, &call);
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): run_task frees the task */
    if (error == hipSuccess) return hipSuccess;
    if (is_library) library_call_release(command->library.call);
    free(task);
    return error;
}

/* A kernel that the device has no memory or threads for may end before the checker sees it. */
static void note_fault(hipError_t fault) {
    if (fault == hipErrorLaunchOutOfResources) finding_out_of_memory();
}

static void describe_job(struct check_job *job, struct checked_device *device,
                         const struct command *command) {
    static const char *const names[JOB_HOST_CALL + 1] = {
        [JOB_COPY] = "a copy", [JOB_FILL] = "a fill", [JOB_LIFETIME] = "a stream"};
    enum job_kind kind = job->record.kind;
    const struct library_call *call = kind == JOB_LIBRARY ? command->library.call : NULL;
    job->record.name = call ? check_library_name(call) : names[kind];
    job->may_wait = call ? call->waits_for_peers : kind == JOB_HOST_CALL;
    job->device = device;
    job->stack_limit = device->stack_limit;
    /* Copies and fills need no peer access. */
    if (space.has_several_devices && (call || kind == JOB_LAUNCH))
        job->unreachable = device->unreachable;
}

static hipError_t submit_job(struct backend_device *device, struct checked_queue *queue,
                             enum job_kind kind, const struct command *command) {
    struct check_job *job = job_create(&queue->timeline, kind);
    if (!job) return hipErrorOutOfMemory;
    describe_job(job, (struct checked_device *)device, command);
    hipError_t error =
        kind == JOB_LAUNCH ? submit_launch(device, queue, job, &command->launch) : hipSuccess;
    bool launched = kind == JOB_LAUNCH && error == hipSuccess;
    if (error == hipSuccess) error = submit_task(device, queue, job, command);
    if (launched && error != hipSuccess) {
        /* The kernel cannot be called back, and uses the job, which therefore never ends. */
        finding_out_of_memory();
        return hipSuccess;
    }
    if (error == hipSuccess)
        (void)WRAPPER_FORWARD(device, queue_wait, queue->inner,
                              false); /* starts the work at once */
    else
        job_finish(job);
    /* The wrapped queue learns a moment later, and a query must not fall in between. */
    if (job_await(job) && error == hipSuccess)
        note_fault(WRAPPER_FORWARD(device, queue_wait, queue->inner, true));
    return error;
}

static hipError_t submit_marker(struct backend_device *device, struct checked_queue *queue,
                                const struct command *command) {
    struct checked_marker *marker = (struct checked_marker *)command->marker;
    if (command->kind == COMMAND_RECORD)
        timeline_read(&queue->timeline, &marker->clock);
    else
        timeline_follow(&queue->timeline, &marker->clock);
    struct command unwrapped = {.kind = command->kind, .marker = marker->inner};
    return WRAPPER_FORWARD(device, submit, queue->inner, &unwrapped);
}

static hipError_t submit_command(struct backend_device *device, struct checked_queue *queue,
                                 const struct command *command) {
    switch (command->kind) {
    case COMMAND_LAUNCH: return submit_job(device, queue, JOB_LAUNCH, command);
    case COMMAND_COPY: return submit_job(device, queue, JOB_COPY, command);
    case COMMAND_FILL: return submit_job(device, queue, JOB_FILL, command);
    case COMMAND_LIBRARY: return submit_job(device, queue, JOB_LIBRARY, command);
    case COMMAND_LIFETIME: return submit_job(device, queue, JOB_LIFETIME, command);
    case COMMAND_HOST_CALL: return submit_job(device, queue, JOB_HOST_CALL, command);
    case COMMAND_RECORD:
    case COMMAND_WAIT: return submit_marker(device, queue, command);
    default: return hipSuccess; /* a prefetch moves nothing on a CPU */
    }
}

/* A program that ignores the error must not pass without the command. */
static hipError_t submit(struct backend_device *device, struct backend_queue *queue,
                         const struct command *command) {
    hipError_t error = submit_command(device, (struct checked_queue *)queue, command);
    return error == hipErrorOutOfMemory ? finding_out_of_memory() : error;
}

static hipError_t after_wait(hipError_t result, bool blocked, const struct vector_clock *clock) {
    if (blocked) watchdog_host_resumes();
    if (result == hipErrorNotReady) return result;
    note_fault(result);
    host_learn(clock);
    guard_lift();
    return result;
}

static hipError_t queue_wait(struct backend_device *device, struct backend_queue *handle,
                             bool block) {
    struct checked_queue *queue = (struct checked_queue *)handle;
    struct vector_clock clock;
    timeline_read(&queue->timeline, &clock);
    if (block) watchdog_host_blocks();
    return after_wait(WRAPPER_FORWARD(device, queue_wait, queue->inner, block), block, &clock);
}

static hipError_t marker_wait(struct backend_device *device, struct backend_marker *handle,
                              bool block) {
    const struct checked_marker *marker = (struct checked_marker *)handle;
    if (block) watchdog_host_blocks();
    return after_wait(WRAPPER_FORWARD(device, marker_wait, marker->inner, block), block,
                      &marker->clock);
}

static hipError_t queue_create(struct backend_device *device, int priority,
                               struct backend_queue **result) {
    struct backend_queue *inner = NULL;
    hipError_t error = WRAPPER_FORWARD(device, queue_create, priority, &inner);
    if (error != hipSuccess) return error;
    struct checked_queue *queue = calloc(1, sizeof *queue);
    if (!queue) {
        WRAPPER_FORWARD(device, queue_destroy, inner);
        return finding_out_of_memory();
    }
    queue->inner = inner;
    timeline_open(&queue->timeline);
    *result = (struct backend_queue *)queue;
    return hipSuccess;
}

static void queue_destroy(struct backend_device *device, struct backend_queue *handle) {
    struct checked_queue *queue = (struct checked_queue *)handle;
    WRAPPER_FORWARD(device, queue_destroy, queue->inner);
    timeline_close(&queue->timeline);
    free(queue);
}

static hipError_t marker_create(struct backend_device *device, bool timed,
                                struct backend_marker **result) {
    struct backend_marker *inner = NULL;
    hipError_t error = WRAPPER_FORWARD(device, marker_create, timed, &inner);
    if (error != hipSuccess) return error;
    struct checked_marker *marker = calloc(1, sizeof *marker);
    if (!marker) {
        WRAPPER_FORWARD(device, marker_destroy, inner);
        return finding_out_of_memory();
    }
    marker->inner = inner;
    *result = (struct backend_marker *)marker;
    return hipSuccess;
}

static void marker_destroy(struct backend_device *device, struct backend_marker *marker) {
    WRAPPER_FORWARD(device, marker_destroy, ((struct checked_marker *)marker)->inner);
    free(marker);
}

static hipError_t marker_elapsed(struct backend_device *device, struct backend_marker *start,
                                 struct backend_marker *stop, float *milliseconds) {
    return WRAPPER_FORWARD(device, marker_elapsed, ((struct checked_marker *)start)->inner,
                           ((struct checked_marker *)stop)->inner, milliseconds);
}

void check_wrap_queues(struct device_ops *table) {
    table->queue_create = queue_create;
    table->queue_destroy = queue_destroy;
    table->submit = submit;
    table->queue_wait = queue_wait;
    table->marker_create = marker_create;
    table->marker_destroy = marker_destroy;
    table->marker_wait = marker_wait;
    table->marker_elapsed = marker_elapsed;
}
