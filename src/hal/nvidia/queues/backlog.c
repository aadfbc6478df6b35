#include "hal/nvidia/queues/backlog.h"

#include "base/background.h"
#include "base/clock.h"
#include "base/memory.h"
#include "hal/nvidia/queues/graph.h"
#include "hal/nvidia/queues/issue.h"
#include "hal/nvidia/queues/marker.h"

#include <errno.h>
#include <string.h>

enum {
    /* Past this the caller waits. Fewer could hang a program whose commands ROCm's queues would
     * hold; more lets a program that outruns the GPU use more memory. */
    MAX_ENTRIES = 1 << 16,
    /* How long the thread waits for more. Less starts threads more often; more keeps idle ones. */
    LINGER_MS = 200,
};

struct gpu_backlog_entry {
    struct gpu_backlog_entry *next;
    struct command command;
    _Alignas(16) char arguments[];
};

void gpu_backlog_init(struct gpu_backlog *backlog, struct gpu_stream *stream) {
    backlog->stream = stream;
    pthread_mutex_init(&backlog->lock, NULL);
    pthread_cond_init(&backlog->changed, NULL);
}

void gpu_backlog_destroy(struct gpu_backlog *backlog) {
    pthread_mutex_lock(&backlog->lock);
    backlog->closing = true;
    pthread_cond_broadcast(&backlog->changed);
    while (backlog->has_thread) pthread_cond_wait(&backlog->changed, &backlog->lock);
    pthread_mutex_unlock(&backlog->lock);
    pthread_cond_destroy(&backlog->changed);
    pthread_mutex_destroy(&backlog->lock);
}

static bool has_marker(const struct command *command) {
    return command->kind == COMMAND_RECORD || command->kind == COMMAND_WAIT;
}

/* ---- The thread */

static hipError_t issue(struct gpu_stream *stream, const struct command *command) {
    GPU_VISIT visit = gpu_enter(stream->gpu);
    int status = visit.status;
    if (status == DRIVER_OK) status = gpu_issue(stream, command, GPU_ISSUE_PATIENTLY);
    if (status != DRIVER_NO_HOST_MEMORY) return gpu_result(stream->gpu, status);
    gpu_lose_work(stream->gpu, "a queued command");
    return hipErrorLaunchOutOfResources;
}

/* A failure that no caller waits for is printed, and the queue's next wait fails. */
static hipError_t issue_library_call(struct gpu_stream *stream, struct command command) {
    int unawaited = 0;
    if (!command.library.outcome) command.library.outcome = &unawaited;
    GPU_VISIT visit = gpu_enter(stream->gpu); /* also for the release, which may end a handle */
    int status = visit.status;
    if (status == DRIVER_OK) status = gpu_issue(stream, &command, GPU_ISSUE_PATIENTLY);
    if (unawaited) library_call_report(command.library.call, unawaited);
    library_call_release(command.library.call);
    return unawaited ? hipErrorLaunchFailure : gpu_result(stream->gpu, status);
}

/* A host function runs after a fault too, since it may release something. */
static hipError_t perform(struct gpu_stream *stream, const struct gpu_backlog_entry *entry) {
    const struct command *command = &entry->command;
    if (command->kind == COMMAND_LIBRARY) return issue_library_call(stream, *command);
    const hipError_t error = issue(stream, command);
    if (command->kind == COMMAND_HOST_CALL) command->host.function(command->host.argument);
    if (command->kind == COMMAND_RECORD) gpu_marker_let_go(gpu_marker_of(command->marker));
    if (command->kind == COMMAND_GRAPH) gpu_graph_release(command->graph);
    if (has_marker(command)) gpu_marker_release(gpu_marker_of(command->marker));
    return error;
}

/* With the lock held. Null if the thread is to end. */
static struct gpu_backlog_entry *take_entry(struct gpu_backlog *backlog) {
    const struct timespec deadline = clock_deadline(LINGER_MS * NANOSECONDS_PER_MILLISECOND);
    while (!backlog->first && !backlog->closing &&
           pthread_cond_clockwait(&backlog->changed, &backlog->lock, CLOCK_MONOTONIC, &deadline) !=
               ETIMEDOUT)
        continue;
    struct gpu_backlog_entry *entry = backlog->first;
    if (entry) backlog->first = entry->next;
    return entry;
}

static void *work_off(void *argument) {
    struct gpu_backlog *backlog = argument;
    pthread_mutex_lock(&backlog->lock);
    for (struct gpu_backlog_entry *entry; (entry = take_entry(backlog));) {
        pthread_mutex_unlock(&backlog->lock);
        const hipError_t error = perform(backlog->stream, entry);
        free(entry);
        pthread_mutex_lock(&backlog->lock);
        if (error && !backlog->error) backlog->error = error;
        backlog->finished++;
        pthread_cond_broadcast(&backlog->changed);
    }
    backlog->has_thread = false;
    pthread_cond_broadcast(&backlog->changed);
    pthread_mutex_unlock(&backlog->lock);
    return NULL;
}

/* ---- Adding */

static void append(struct gpu_backlog *backlog, struct gpu_backlog_entry *entry) {
    if (has_marker(&entry->command)) {
        struct gpu_marker *marker = gpu_marker_of(entry->command.marker);
        marker->references++;
        if (entry->command.kind == COMMAND_RECORD) marker->held_back = true;
    }
    if (entry->command.kind == COMMAND_GRAPH) gpu_graph_retain(entry->command.graph);
    if (entry->command.kind == COMMAND_LIBRARY)
        library_command_keep(&entry->command.library, entry->command.awaited);
    *(backlog->first ? &backlog->last->next : &backlog->first) = entry;
    backlog->last = entry;
    backlog->added++;
    pthread_cond_broadcast(&backlog->changed);
}

static hipError_t add_entry(struct gpu_backlog *backlog, struct gpu_backlog_entry *entry) {
    pthread_mutex_lock(&backlog->lock);
    while (backlog->added - backlog->finished >= MAX_ENTRIES)
        pthread_cond_wait(&backlog->changed, &backlog->lock);
    if (!backlog->has_thread)
        backlog->has_thread = background_start("anyhip-stream", work_off, backlog, NULL);
    const bool taken = backlog->has_thread;
    if (taken) append(backlog, entry);
    pthread_mutex_unlock(&backlog->lock);
    if (!taken) free(entry);
    return taken ? hipSuccess : hipErrorOutOfMemory;
}

hipError_t gpu_backlog_add(struct gpu_backlog *backlog, const struct command *command) {
    const size_t bytes = command->kind == COMMAND_LAUNCH ? command->launch.argument_bytes : 0;
    struct gpu_backlog_entry *entry = calloc(1, sizeof *entry + bytes);
    if (!entry) return hipErrorOutOfMemory;
    entry->command = *command;
    if (bytes)
        entry->command.launch.arguments =
            memcpy(entry->arguments, command->launch.arguments, bytes);
    return add_entry(backlog, entry);
}

void gpu_backlog_wait(struct gpu_backlog *backlog) {
    const uint64_t added = backlog->added;
    if (backlog->finished >= added) return;
    pthread_mutex_lock(&backlog->lock);
    while (backlog->finished < added) pthread_cond_wait(&backlog->changed, &backlog->lock);
    pthread_mutex_unlock(&backlog->lock);
}
