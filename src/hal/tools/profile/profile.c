/* Each command goes between two timed markers of the back end's own. Their times are read only once
 * they have been reached, so profiling adds no wait to the program. */
#include "hal/tools/profile/profile.h"

#include "base/clock.h"
#include "base/diagnostic.h"
#include "base/file.h"
#include "base/map.h"
#include "contract/profile_record.h"
#include "contract/settings.h"
#include "hal/cpu/module.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Submissions between looks at a queue that nobody waits for. More hold on to more markers; fewer
 * disturb the queue more. */
enum { COMMANDS_PER_LOOK = 256, GPU_WARP_SIZE = 32 };

struct span {
    struct span *next;
    struct backend_marker *start, *stop;
    struct profile_record record;
    char name[];
};

struct timeline {
    const struct backend *inner;
    struct backend_device *device;
    uint32_t number;
    unsigned submissions;      /* only submit writes this */
    struct span *first, *last; /* not written yet */

    /* A float cannot hold a long time precisely, so each is measured from the span before. */
    struct backend_marker *origin;
    uint64_t origin_nanoseconds;
};

/* The first group is written at start-up. The rest, and the timelines, are under `lock`. */
static struct {
    const struct backend *inner[2];
    struct backend outer[2];
    int file;

    pthread_mutex_t lock;
    pid_t process; /* that made the first queue, which may be a child of the one that started up */
    struct map timelines; /* by queue */
    uint32_t timeline_count;
    bool failed;
} profile = {.lock = PTHREAD_MUTEX_INITIALIZER};

/* Null if the device refuses. */
static struct backend_marker *mark(const struct timeline *timeline, struct backend_queue *queue,
                                   bool awaited) {
    struct command record = {.kind = COMMAND_RECORD, .awaited = awaited};
    if (timeline->inner->marker_create(timeline->device, true, &record.marker)) return NULL;
    if (timeline->inner->submit(queue, &record) == hipSuccess) return record.marker;
    timeline->inner->marker_destroy(record.marker);
    return NULL;
}

static void discard(const struct timeline *timeline, struct span *span) {
    if (span->start) timeline->inner->marker_destroy(span->start);
    if (span->stop) timeline->inner->marker_destroy(span->stop);
    free(span);
}

static uint64_t between(const struct timeline *timeline, struct backend_marker *start,
                        struct backend_marker *stop) {
    float milliseconds = 0;
    bool known = timeline->inner->marker_elapsed(start, stop, &milliseconds) == hipSuccess;
    return known && milliseconds > 0 ? (uint64_t)(((double)milliseconds * 1e6) + 0.5) : 0;
}

static void measure(struct timeline *timeline, struct span *span, struct text *records) {
    span->record.start =
        timeline->origin_nanoseconds + between(timeline, timeline->origin, span->start);
    span->record.duration = between(timeline, span->start, span->stop);
    text_append_bytes(records, &span->record, sizeof span->record);
    text_append_bytes(records, span->name, span->record.name_bytes);

    timeline->inner->marker_destroy(timeline->origin);
    timeline->origin = span->stop;
    timeline->origin_nanoseconds = span->record.start + span->record.duration;
    span->stop = NULL;
}

/* Writes the spans that have ended. The caller holds the lock. */
static void harvest(struct timeline *timeline) {
    struct text records = {0};
    while (timeline->first) {
        struct span *span = timeline->first;
        hipError_t status = timeline->inner->marker_wait(span->stop, false);
        if (status == hipErrorNotReady) break;
        if (status == hipSuccess) measure(timeline, span, &records);
        timeline->first = span->next;
        discard(timeline, span);
    }
    if (records.length && !profile.failed &&
        !file_write_descriptor(profile.file, records.data, records.length)) {
        report_warning("the profile is incomplete: %s", strerror(errno));
        profile.failed = true;
    }
    text_free(&records);
}

static void harvest_at_exit(void) {
    if (getpid() != profile.process) return;
    pthread_mutex_lock(&profile.lock);
    MAP_FOR_EACH (entry, &profile.timelines) harvest(entry->value);
    pthread_mutex_unlock(&profile.lock);
}

static struct timeline *timeline_of(const struct backend_queue *queue) {
    pthread_mutex_lock(&profile.lock);
    struct timeline *timeline = map_get(&profile.timelines, queue);
    pthread_mutex_unlock(&profile.lock);
    return timeline;
}

static hipError_t queue_create(const struct backend *inner, struct backend_device *device,
                               int priority, struct backend_queue **queue) {
    hipError_t status = inner->queue_create(device, priority, queue);
    if (status) return status;
    struct timeline *timeline = xcalloc(1, sizeof *timeline);
    *timeline = (struct timeline){.inner = inner, .device = device};
    timeline->origin = mark(timeline, *queue, true);
    if (timeline->origin) (void)inner->marker_wait(timeline->origin, true);
    timeline->origin_nanoseconds = clock_nanoseconds();

    pthread_mutex_lock(&profile.lock);
    if (profile.timeline_count == 0) {
        profile.process = getpid();
        /* Registered after the driver's own handlers, it runs before them. */
        (void)atexit(harvest_at_exit);
    }
    timeline->number = profile.timeline_count++;
    map_put(&profile.timelines, *queue, timeline);
    pthread_mutex_unlock(&profile.lock);
    return hipSuccess;
}

static hipError_t first_queue_create(struct backend_device *device, int priority,
                                     struct backend_queue **queue) {
    return queue_create(profile.inner[0], device, priority, queue);
}

static hipError_t second_queue_create(struct backend_device *device, int priority,
                                      struct backend_queue **queue) {
    return queue_create(profile.inner[1], device, priority, queue);
}

static void queue_destroy(struct backend_queue *queue) {
    /* The last of our own markers may be all that the queue still has to reach. */
    struct timeline *timeline = timeline_of(queue);
    (void)timeline->inner->queue_wait(queue, true);
    pthread_mutex_lock(&profile.lock);
    map_remove(&profile.timelines, queue);
    harvest(timeline);
    pthread_mutex_unlock(&profile.lock);
    if (timeline->origin) timeline->inner->marker_destroy(timeline->origin);
    timeline->inner->queue_destroy(queue);
    free(timeline);
}

static void describe_launch(const struct backend *inner, const struct launch_command *launch,
                            struct profile_record *record) {
    const char *engine = inner->name;
    record->width = GPU_WARP_SIZE;
    if (inner == &cpu_backend) {
        const struct cpu_kernel *compiled = ((struct cpu_loaded_kernel *)launch->kernel)->compiled;
        engine = compiled->engine == CPU_ENGINE_SIMD ? "simd" : "scalar";
        record->width = compiled->width;
    }
    (void)snprintf(record->engine, sizeof record->engine, "%s", engine);
    memcpy(record->grid, launch->grid, sizeof record->grid);
    memcpy(record->block, launch->block, sizeof record->block);
}

static bool on_host(const struct memory_region *region) {
    return region->kind == MEMORY_PAGEABLE || region->kind == MEMORY_PINNED;
}

/* Returns the command's name, or null if it is not one to time. */
static const char *describe(const struct backend *inner, const struct command *command,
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
    default: return NULL;
    }
}

static hipError_t submit(struct backend_queue *queue, const struct command *command) {
    struct timeline *timeline = timeline_of(queue);
    struct profile_record record = {.process = (uint32_t)profile.process,
                                    .stream = timeline->number};
    const char *name = describe(timeline->inner, command, &record);
    if (!name) return timeline->inner->submit(queue, command);

    record.name_bytes = (uint32_t)strlen(name) + 1;
    struct span *span = xcalloc(1, sizeof *span + record.name_bytes);
    span->record = record;
    memcpy(span->name, name, record.name_bytes);
    span->start = mark(timeline, queue, command->awaited);
    hipError_t status = timeline->inner->submit(queue, command);
    span->stop = mark(timeline, queue, command->awaited && status == hipSuccess);

    pthread_mutex_lock(&profile.lock);
    if (status == hipSuccess && timeline->origin && span->start && span->stop) {
        *(timeline->first ? &timeline->last->next : &timeline->first) = span;
        timeline->last = span;
    } else {
        discard(timeline, span);
    }
    if (++timeline->submissions % COMMANDS_PER_LOOK == 0) harvest(timeline);
    pthread_mutex_unlock(&profile.lock);
    return status;
}

static hipError_t queue_wait(struct backend_queue *queue, bool block) {
    struct timeline *timeline = timeline_of(queue);
    hipError_t status = timeline->inner->queue_wait(queue, block);
    pthread_mutex_lock(&profile.lock);
    harvest(timeline);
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

const struct backend *profile_wrap(const struct backend *inner) {
    if (!settings()->profile || !open_file()) return inner;
    size_t index = profile.inner[0] && profile.inner[0] != inner;
    struct backend *outer = &profile.outer[index];
    profile.inner[index] = inner;
    *outer = *inner;
    outer->queue_create = index == 0 ? first_queue_create : second_queue_create;
    outer->queue_destroy = queue_destroy;
    outer->submit = submit;
    outer->queue_wait = queue_wait;
    return outer;
}
