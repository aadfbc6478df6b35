/* One launch on each of several devices. All are checked and compiled before any starts. */
#include "base/memory.h"
#include "runtime/api.h"
#include "runtime/graph/capture.h"
#include "runtime/launch.h"
#include "runtime/registry.h"

#include <string.h>

enum {
    SKIP_WAIT_BEFORE = hipCooperativeLaunchMultiDeviceNoPreSync,
    SKIP_WAIT_AFTER = hipCooperativeLaunchMultiDeviceNoPostSync,
};

struct part {
    struct launch launch;
    struct function *function; /* a reference */
    struct stream *stream;     /* a reference */
    void *packed;
    struct work work;
};

struct team {
    struct part parts[MAX_DEVICES];
    unsigned count, flags;
    bool cooperative;
};

/* ---- Checking */

static hipError_t check_size(const void *launches, const struct team *team) {
    hipError_t status = runtime_start();
    if (status) return status;
    bool valid = launches && team->count > 0 && team->count <= (unsigned)device_count() &&
                 !(team->flags & ~(unsigned)(SKIP_WAIT_BEFORE | SKIP_WAIT_AFTER));
    return valid ? hipSuccess : hipErrorInvalidValue;
}

static hipError_t check_cooperation(const struct part *part, const struct part *first) {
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

static hipError_t prepare_part(struct team *team, struct part *part) {
    hipError_t status = stream_acquire(part->launch.shape.stream, &part->stream);
    if (status) return status_replace(status, hipErrorContextIsDestroyed, hipErrorInvalidValue);
    if (part->stream->capture) return capture_refuse(part->stream);
    for (const struct part *earlier = team->parts; earlier < part; earlier++)
        if (earlier->stream->device == part->stream->device) return hipErrorInvalidValue;
    if (team->cooperative) status = check_cooperation(part, team->parts);
    if (status) return status;
    part->launch.cooperative = team->cooperative;
    part->packed = xcalloc(part->function->kernel->argument_bytes, 1);
    status = launch_pack(part->function, &part->launch, part->packed);
    return status ? status
                  : launch_prepare(part->function, part->stream->device, &part->launch,
                                   part->packed, &part->work);
}

/* ---- Running */

/* The grids' barrier, which lives until each has ended. */
struct meeting {
    struct multi_grid_barrier barrier;
    atomic_uint references;
};

/* Also runs after a fault, and so lets the other grids stop waiting. */
static void leave_meeting(void *argument) {
    struct meeting *meeting = argument;
    meeting->barrier.some_grid_ended = 1;
    if (--meeting->references == 0) free(meeting);
}

static hipError_t submit_grid(struct part *part, struct meeting *meeting) {
    hipError_t status = stream_submit(part->stream, &part->work);
    if (!status && stream_call(part->stream, leave_meeting, meeting) == hipSuccess)
        return hipSuccess;
    if (!status) status = stream_wait(part->stream, true);
    leave_meeting(meeting);
    return status;
}

static hipError_t submit_grids(struct team *team) {
    struct meeting *meeting = xcalloc(1, sizeof *meeting);
    meeting->references = 1;
    hipError_t status = hipSuccess;
    for (unsigned i = 0; i < team->count && !status; i++) {
        team->parts[i].work.command.launch.multi_grid =
            (struct multi_grid){&meeting->barrier, team->count, i};
        meeting->references++;
        status = submit_grid(&team->parts[i], meeting);
    }
    if (--meeting->references == 0) free(meeting);
    return status;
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

/* `status` is that of filling in the team's launches and functions, which this releases. */
static hipError_t run(struct team *team, hipError_t status) {
    for (unsigned i = 0; i < team->count && !status; i++)
        status = prepare_part(team, &team->parts[i]);
    if (!status && !(team->flags & SKIP_WAIT_BEFORE)) status = wait_for_all(team);
    if (!status) status = submit_all(team);
    if (!status && !(team->flags & SKIP_WAIT_AFTER)) status = wait_for_all(team);
    for (struct part *part = team->parts; part < team->parts + MAX_DEVICES; part++) {
        object_release(part->function);
        object_release(part->stream);
        free(part->packed);
    }
    return status;
}

/* ---- The public calls */

static hipError_t run_kernels(const hipLaunchParams *launches, int count, unsigned flags,
                              bool cooperative) {
    struct team team = {.count = (unsigned)count, .flags = flags, .cooperative = cooperative};
    hipError_t status = check_size(launches, &team);
    for (unsigned i = 0; i < team.count && !status; i++) {
        const hipLaunchParams *each = &launches[i];
        team.parts[i].launch =
            (struct launch){{each->gridDim, each->blockDim, each->sharedMem, each->stream},
                            .arguments = each->args};
        status = registry_function(each->func, &team.parts[i].function);
    }
    return run(&team, status);
}

hipError_t hipExtLaunchMultiKernelMultiDevice(hipLaunchParams *launches, int count,
                                              unsigned flags) {
    return api_result(run_kernels(launches, count, flags, false));
}

hipError_t hipLaunchCooperativeKernelMultiDevice(hipLaunchParams *launches, int count,
                                                 unsigned flags) {
    return api_result(run_kernels(launches, count, flags, true));
}

hipError_t hipModuleLaunchCooperativeKernelMultiDevice(hipFunctionLaunchParams *launches,
                                                       unsigned count, unsigned flags) {
    struct team team = {.count = count, .flags = flags, .cooperative = true};
    hipError_t status = check_size(launches, &team);
    for (unsigned i = 0; i < count && !status; i++) {
        const hipFunctionLaunchParams *each = &launches[i];
        dim3 grid = {each->gridDimX, each->gridDimY, each->gridDimZ};
        dim3 block = {each->blockDimX, each->blockDimY, each->blockDimZ};
        team.parts[i].launch = (struct launch){{grid, block, each->sharedMemBytes, each->hStream},
                                               .arguments = each->kernelParams};
        status = function_acquire(each->function, &team.parts[i].function);
    }
    return api_result(run(&team, status));
}
