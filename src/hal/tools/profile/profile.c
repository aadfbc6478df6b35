/* Each command goes between two timed markers of the back end's own. Their times are read only once
 * they have been reached, so profiling adds no wait to the program. */
#include "hal/tools/profile/profile.h"

#include "base/clock.h"
#include "base/diagnostic.h"
#include "base/file.h"
#include "base/map.h"
#include "contract/profile_record.h"
#include "contract/settings.h"
#include "hal/tools/wrapper.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Submissions between looks at a queue that nobody waits for. A larger number holds on to more
 * markers; a smaller one disturbs the queue more. */
enum { COMMANDS_PER_LOOK = 256 };

struct span {
    struct span *next;
    struct backend_marker *start, *stop;
    struct profile_record record;
    char name[];
};

struct profiled_queue {
    struct backend_device *device; /* the wrapped one */
    struct backend_queue *inner;
    uint32_t number;
    unsigned submissions;      /* only submit writes this */
    struct span *first, *last; /* not written yet */

    /* A float cannot hold a long time precisely, so each span is timed from the one before. */
    struct backend_marker *origin;
    uint64_t origin_nanoseconds;
};

/* `file` is written at start-up, and `exiting` by exit. The rest, and the spans of all queues, are
 * under `lock`. */
static struct {
    int file;
    atomic_bool exiting;

    pthread_mutex_t lock;
    pid_t process; /* that made the first queue, which may be a child of the one that started up */
    struct map queues; /* a set */
    uint32_t queue_count;
    bool failed;
} profile = {.lock = PTHREAD_MUTEX_INITIALIZER};

static void warn_of_gap(void) {
    static atomic_flag warned = ATOMIC_FLAG_INIT;
    if (!atomic_flag_test_and_set(&warned))
        report_warning("the profile is incomplete: %s", strerror(ENOMEM));
}

/* Null if the device refuses. */
static struct backend_marker *mark(const struct profiled_queue *queue, bool awaited) {
    struct command record = {.kind = COMMAND_RECORD, .awaited = awaited};
    hipError_t status = BACKEND_CALL(queue->device, marker_create, true, &record.marker);
    if (status == hipSuccess) {
        status = BACKEND_CALL(queue->device, submit, queue->inner, &record);
        if (status == hipSuccess) return record.marker;
        BACKEND_CALL(queue->device, marker_destroy, record.marker);
    }
    if (status == hipErrorOutOfMemory) warn_of_gap();
    return NULL;
}

static void discard(const struct profiled_queue *queue, struct span *span) {
    if (span->start) BACKEND_CALL(queue->device, marker_destroy, span->start);
    if (span->stop) BACKEND_CALL(queue->device, marker_destroy, span->stop);
    free(span);
}

static uint64_t between(const struct profiled_queue *queue, struct backend_marker *start,
                        struct backend_marker *stop) {
    float milliseconds = 0;
    bool known =
        BACKEND_CALL(queue->device, marker_elapsed, start, stop, &milliseconds) == hipSuccess;
    return known && milliseconds > 0 ? (uint64_t)(((double)milliseconds * 1e6) + 0.5) : 0;
}

static void measure(struct profiled_queue *queue, struct span *span, struct text *records) {
    span->record.start = queue->origin_nanoseconds + between(queue, queue->origin, span->start);
    span->record.duration = between(queue, span->start, span->stop);
    size_t before = records->length;
    text_try_append_bytes(records, &span->record, sizeof span->record);
    if (!text_try_append_bytes(records, span->name, span->record.name_bytes)) {
        text_truncate(records, before);
        warn_of_gap();
    }

    BACKEND_CALL(queue->device, marker_destroy, queue->origin);
    queue->origin = span->stop;
    queue->origin_nanoseconds = span->record.start + span->record.duration;
    span->stop = NULL;
}

/* Writes the spans that have ended. The caller holds the lock. */
static void harvest(struct profiled_queue *queue) {
    struct text records = {0};
    while (queue->first) {
        struct span *span = queue->first;
        hipError_t status = BACKEND_CALL(queue->device, marker_wait, span->stop, false);
        if (status == hipErrorNotReady) break;
        if (status == hipSuccess) measure(queue, span, &records);
        queue->first = span->next;
        discard(queue, span);
    }
    if (records.length && !profile.failed &&
        !file_write_descriptor(profile.file, records.data, records.length)) {
        report_warning("the profile is incomplete: %s", strerror(errno));
        profile.failed = true;
    }
    text_free(&records);
}

static void harvest_all(void) {
    pthread_mutex_lock(&profile.lock);
    MAP_FOR_EACH (entry, &profile.queues) harvest(entry->value);
    pthread_mutex_unlock(&profile.lock);
}

static void harvest_at_exit(void) {
    if (getpid() != profile.process) return;
    profile.exiting = true;
    harvest_all();
}

/* The runtime's own exit handler may come after ours, and waits for markers instead of queues. */
static hipError_t marker_wait(struct backend_device *device, struct backend_marker *marker,
                              bool block) {
    hipError_t status = WRAPPER_FORWARD(device, marker_wait, marker, block);
    if (profile.exiting && status != hipErrorNotReady) harvest_all();
    return status;
}

static hipError_t queue_create(struct backend_device *device, int priority,
                               struct backend_queue **result) {
    struct backend_queue *inner = NULL;
    hipError_t status = WRAPPER_FORWARD(device, queue_create, priority, &inner);
    if (status) return status;
    struct profiled_queue *queue = malloc(sizeof *queue);
    if (!queue) {
        WRAPPER_FORWARD(device, queue_destroy, inner);
        return hipErrorOutOfMemory;
    }
    *queue = (struct profiled_queue){.device = wrapper_inner(device), .inner = inner};
    queue->origin = mark(queue, true);
    if (queue->origin) (void)WRAPPER_FORWARD(device, marker_wait, queue->origin, true);
    queue->origin_nanoseconds = clock_nanoseconds();

    pthread_mutex_lock(&profile.lock);
    if (profile.queue_count == 0) {
        profile.process = getpid();
        /* Registered after the driver's own handlers, this one runs before them. */
        if (atexit(harvest_at_exit) != 0) warn_of_gap();
    }
    queue->number = profile.queue_count++;
    if (!map_try_put(&profile.queues, queue, queue)) warn_of_gap(); /* exit will miss the queue */
    pthread_mutex_unlock(&profile.lock);
    *result = (struct backend_queue *)queue;
    return hipSuccess;
}

static void queue_destroy(struct backend_device *device, struct backend_queue *handle) {
    /* The last of our own markers may be all that the queue still has to reach. */
    struct profiled_queue *queue = (struct profiled_queue *)handle;
    (void)WRAPPER_FORWARD(device, queue_wait, queue->inner, true);
    pthread_mutex_lock(&profile.lock);
    map_remove(&profile.queues, queue);
    harvest(queue);
    pthread_mutex_unlock(&profile.lock);
    if (queue->origin) WRAPPER_FORWARD(device, marker_destroy, queue->origin);
    WRAPPER_FORWARD(device, queue_destroy, queue->inner);
    free(queue);
}

static void describe_launch(struct backend_device *inner, const struct launch_command *launch,
                            struct profile_record *record) {
    struct kernel_engine engine = BACKEND_CALL(inner, kernel_engine, launch->kernel);
    (void)snprintf(record->engine, sizeof record->engine, "%s", engine.name);
    record->width = engine.width;
    memcpy(record->grid, launch->grid, sizeof record->grid);
    memcpy(record->block, launch->block, sizeof record->block);
}

static bool on_host(const struct memory_region *region) {
    return region->kind == MEMORY_PAGEABLE || region->kind == MEMORY_PINNED;
}

static uint64_t bytes_used_by(const struct library_call *call) {
    uint64_t bytes = 0;
    for (size_t i = 0; i < call->range_count; i++) {
        const struct library_range *range = &call->ranges[i];
        bytes += range->bytes + (range->bytes / sizeof(void *) * range->target_bytes);
    }
    return bytes;
}

/* Returns the command's name, or null if it is not one to time. */
static const char *describe(struct backend_device *inner, const struct command *command,
                            struct profile_record *record) {
    static const char *const copies[2][2] = {{"copy device to device", "copy device to host"},
                                             {"copy host to device", "copy host to host"}};
    switch (command->kind) {
    case COMMAND_LAUNCH:
        describe_launch(inner, &command->launch, record);
        return command->launch.name;
    case COMMAND_COPY:
        record->bytes = command->copy.width * command->copy.height * command->copy.depth;
        return copies[on_host(&command->copy.from)][on_host(&command->copy.to)];
    case COMMAND_FILL:
        record->bytes = command->fill.width * command->fill.height * command->fill.depth;
        return "fill";
    case COMMAND_LIBRARY:
        record->bytes = bytes_used_by(command->library.call);
        return command->library.call->name;
    default: return NULL;
    }
}

static hipError_t submit(struct backend_device *device, struct backend_queue *handle,
                         const struct command *command) {
    struct profiled_queue *queue = (struct profiled_queue *)handle;
    struct profile_record record = {.process = (uint32_t)profile.process, .stream = queue->number};
    const char *name = describe(queue->device, command, &record);
    if (!name) return wrapper_submit(device, queue->inner, command);

    record.issued = clock_nanoseconds();
    record.thread = (uint32_t)gettid();
    record.name_bytes = (uint32_t)strlen(name) + 1;
    struct span *span = calloc(1, sizeof *span + record.name_bytes);
    if (!span) {
        warn_of_gap();
        return wrapper_submit(device, queue->inner, command);
    }
    span->record = record;
    memcpy(span->name, name, record.name_bytes);
    span->start = mark(queue, command->awaited);
    hipError_t status = wrapper_submit(device, queue->inner, command);
    span->stop = mark(queue, command->awaited && status == hipSuccess);

    pthread_mutex_lock(&profile.lock);
    if (status == hipSuccess && queue->origin && span->start && span->stop) {
        *(queue->first ? &queue->last->next : &queue->first) = span;
        queue->last = span;
    } else {
        discard(queue, span);
    }
    if (++queue->submissions % COMMANDS_PER_LOOK == 0) harvest(queue);
    pthread_mutex_unlock(&profile.lock);
    return status;
}

static hipError_t queue_wait(struct backend_device *device, struct backend_queue *handle,
                             bool block) {
    struct profiled_queue *queue = (struct profiled_queue *)handle;
    hipError_t status = WRAPPER_FORWARD(device, queue_wait, queue->inner, block);
    pthread_mutex_lock(&profile.lock);
    harvest(queue);
    pthread_mutex_unlock(&profile.lock);
    return status;
}

static bool open_file(void) {
    static bool tried;
    if (tried) return profile.file >= 0;
    tried = true;
    profile.file = open(settings()->profile, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (profile.file < 0)
        report_warning(PROFILE_VARIABLE ": cannot open %s: %s", settings()->profile,
                       strerror(errno));
    return profile.file >= 0;
}

struct backend_device *profile_wrap(struct backend_device *inner) {
    if (!settings()->profile || !open_file()) return inner;
    struct wrapper *wrapper = calloc(1, sizeof *wrapper);
    if (!wrapper) return NULL;
    wrapper_init(wrapper, inner);
    wrapper->ops.queue_create = queue_create;
    wrapper->ops.queue_destroy = queue_destroy;
    wrapper->ops.submit = submit;
    if (inner->ops->specials) wrapper->ops.specials = &wrapper_specials;
    wrapper->ops.queue_wait = queue_wait;
    wrapper->ops.marker_wait = marker_wait;
    return &wrapper->base;
}
