#include "runtime/module/multi_device.h"

#include "base/memory.h"
#include "runtime/core/capture_hooks.h"
#include "runtime/core/status.h"
#include "runtime/core/stream_handle.h"
#include "runtime/core/submit.h"
#include "runtime/core/wait.h"

#include <string.h>

enum {
    SKIP_WAIT_BEFORE = hipCooperativeLaunchMultiDeviceNoPreSync,
    SKIP_WAIT_AFTER = hipCooperativeLaunchMultiDeviceNoPostSync,
};

/* ---- Checking */

hipError_t team_check_size(const void *launches, const struct team *team) {
    hipError_t status = runtime_start();
    if (status) return status;
    bool valid = launches && team->count > 0 && team->count <= (unsigned)device_count() &&
                 !(team->flags & ~(unsigned)(SKIP_WAIT_BEFORE | SKIP_WAIT_AFTER));
    return valid ? hipSuccess : hipErrorInvalidValue;
}

static hipError_t check_cooperation(const struct team_part *part, const struct team_part *first) {
    const struct launch_shape *own = &part->launch.shape, *shape = &first->launch.shape;
    if (part->stream->role == STREAM_NULL) return hipErrorInvalidHandle;
    if (!part->stream->device->properties.cooperativeMultiDeviceLaunch) return hipErrorNotSupported;
    /* Each device may have loaded the module for itself. */
    bool alike = strcmp(part->function->kernel->name, first->function->kernel->name) == 0 &&
                 memcmp(&own->grid, &shape->grid, sizeof own->grid) == 0 &&
                 memcmp(&own->block, &shape->block, sizeof own->block) == 0 &&
                 own->shared_bytes == shape->shared_bytes;
    return alike ? hipSuccess : hipErrorInvalidValue;
}

static hipError_t prepare_part(struct team *team, struct team_part *part) {
    hipError_t status = stream_acquire(part->launch.shape.stream, &part->stream);
    if (status) return status_replace(status, hipErrorContextIsDestroyed, hipErrorInvalidValue);
    status = capture_check(CONFLICT_UNRECORDABLE, part->stream);
    if (status) return status;
    for (const struct team_part *earlier = team->parts; earlier < part; earlier++)
        if (earlier->stream->device == part->stream->device) return hipErrorInvalidValue;
    if (team->cooperative) status = check_cooperation(part, team->parts);
    if (status) return status;
    part->launch.cooperative = team->cooperative;
    part->packed = malloc(part->function->kernel->argument_bytes + 1);
    if (!part->packed) return hipErrorOutOfMemory;
    status = launch_pack(part->function, &part->launch, part->packed);
    return status ? status
                  : launch_prepare(part->function, part->stream->device, &part->launch,
                                   part->packed, &part->work);
}

/* ---- Running */

/* The grids' barrier, which lives until each has ended. */
struct team_barrier {
    struct multi_grid_barrier barrier;
    atomic_uint references;
};

/* Also runs after a kernel's fault, and so lets the other grids stop waiting. */
static void leave_barrier(void *argument) {
    struct team_barrier *shared = argument;
    shared->barrier.some_grid_ended = 1;
    if (--shared->references == 0) free(shared);
}

static hipError_t submit_grid(struct team_part *part, struct team_barrier *shared) {
    hipError_t status = stream_submit(part->stream, &part->work);
    if (!status) {
        status = stream_call(part->stream, leave_barrier, shared);
        if (!status) return hipSuccess;
        /* The grid needs the barrier to its end, and must not wait there for grids that never come.
         */
        shared->barrier.some_grid_ended = 1;
        stream_wait(part->stream, true);
    }
    leave_barrier(shared);
    return status;
}

static hipError_t submit_grids(struct team *team) {
    struct team_barrier *shared = calloc(1, sizeof *shared);
    if (!shared) return hipErrorOutOfMemory;
    shared->references = 1;
    hipError_t status = hipSuccess;
    for (unsigned i = 0; i < team->count && !status; i++) {
        team->parts[i].work.command.launch.multi_grid =
            (struct multi_grid){&shared->barrier, team->count, i};
        shared->references++;
        status = submit_grid(&team->parts[i], shared);
    }
    if (--shared->references == 0) free(shared);
    return status; /* NOLINT(clang-analyzer-unix.Malloc): the last grid frees the barrier */
}

static hipError_t submit_all(struct team *team) {
    if (team->cooperative) return submit_grids(team);
    hipError_t status = hipSuccess;
    for (unsigned i = 0; i < team->count && !status; i++)
        status = stream_submit(team->parts[i].stream, &team->parts[i].work);
    return status;
}

static hipError_t wait_for_all(const struct team *team) {
    hipError_t status = hipSuccess;
    for (unsigned i = 0; i < team->count; i++) {
        hipError_t own = stream_wait(team->parts[i].stream, true);
        if (!status) status = own;
    }
    return status;
}

hipError_t team_run(struct team *team, hipError_t status) {
    for (unsigned i = 0; i < team->count && !status; i++)
        status = prepare_part(team, &team->parts[i]);
    if (!status && !(team->flags & SKIP_WAIT_BEFORE)) status = wait_for_all(team);
    if (!status) status = submit_all(team);
    if (!status && !(team->flags & SKIP_WAIT_AFTER)) status = wait_for_all(team);
    for (struct team_part *part = team->parts; part < team->parts + MAX_DEVICES; part++) {
        object_release(part->function);
        object_release(part->stream);
        free(part->packed);
    }
    return status;
}
