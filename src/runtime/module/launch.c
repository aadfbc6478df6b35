#include "runtime/module/launch.h"

#include "contract/settings.h"
#include "runtime/core/event.h"
#include "runtime/core/status.h"
#include "runtime/core/stream_handle.h"
#include "runtime/core/submit.h"
#include "runtime/core/target.h"
#include "runtime/module/function_code.h"
#include "runtime/module/registry.h"
#include "runtime/module/special.h"

#include <string.h>

/* Arguments of up to this size are packed on the stack; larger ones cost an allocation. */
enum { SMALL_ARGUMENT_BYTES = 4096 };

static hipError_t copy_packed(const struct manifest_kernel *kernel, void **extra, void *packed) {
    if (extra[0] != HIP_LAUNCH_PARAM_BUFFER_POINTER || extra[2] != HIP_LAUNCH_PARAM_BUFFER_SIZE ||
        extra[4] != HIP_LAUNCH_PARAM_END || !extra[3])
        return hipErrorInvalidValue;
    const void *buffer = extra[1];
    const size_t *size = extra[3];
    if (kernel->argument_count == 0) return *size ? hipErrorLaunchOutOfResources : hipSuccess;
    if (!buffer || !*size) return hipErrorInvalidValue;
    memcpy(packed, buffer, *size < kernel->argument_bytes ? *size : kernel->argument_bytes);
    return hipSuccess;
}

hipError_t launch_pack(const struct function *function, const struct launch *launch, void *packed) {
    const struct manifest_kernel *kernel = function->kernel;
    memset(packed, 0, kernel->argument_bytes);
    if (launch->extra)
        return launch->arguments ? hipErrorInvalidValue
                                 : copy_packed(kernel, launch->extra, packed);
    for (uint32_t i = 0; i < kernel->argument_count; i++) {
        if (!launch->arguments || !launch->arguments[i]) return hipErrorInvalidValue;
        memcpy((char *)packed + kernel->arguments[i].offset, launch->arguments[i],
               kernel->arguments[i].size);
    }
    return hipSuccess;
}

static bool is_within(dim3 size, const int limits[3]) {
    /* A size of 0 wraps round. */
    return size.x - 1 < (uint32_t)limits[0] && size.y - 1 < (uint32_t)limits[1] &&
           size.z - 1 < (uint32_t)limits[2];
}

static hipError_t check_all_resident(struct function *function, struct device *device,
                                     const struct launch_shape *shape, uint64_t blocks) {
    if (!device->properties.cooperativeLaunch) return hipErrorNotSupported;
    struct kernel_usage usage;
    int threads = (int)(shape->block.x * shape->block.y * shape->block.z);
    hipError_t status = function_usage(function, device, threads, shape->shared_bytes, &usage);
    if (status) return status;
    uint64_t room =
        (uint64_t)usage.resident_blocks * (uint64_t)device->properties.multiProcessorCount;
    return blocks <= room ? hipSuccess : hipErrorCooperativeLaunchTooLarge;
}

/* A grid smaller than one block shrinks the block. Other partial blocks give false, as HIP's
 * kernels are built for whole blocks. */
static bool count_blocks(uint32_t *grid, uint32_t *block) {
    if (*grid > 0 && *grid < *block) *block = *grid;
    bool whole = *grid % *block == 0;
    *grid /= *block;
    return whole;
}

/* AMD's GPUs count the threads along each axis in 32 bits. */
static bool has_too_many_threads(dim3 grid, dim3 block) {
    return (uint64_t)grid.x * block.x > UINT32_MAX || (uint64_t)grid.y * block.y > UINT32_MAX ||
           (uint64_t)grid.z * block.z > UINT32_MAX;
}

static hipError_t check_as_rocm(struct function *function, struct device *device,
                                const struct launch *launch, struct launch_shape *shape) {
    const hipDeviceProp_t *limits = &device->properties;
    *shape = launch->shape;
    dim3 *grid = &shape->grid, *block = &shape->block;
    uint32_t threads = block->x * block->y * block->z;
    if (!is_within(*block, limits->maxThreadsDim) || threads > (uint32_t)limits->maxThreadsPerBlock)
        return hipErrorInvalidConfiguration;
    if (launch->grid_in_threads &&
        !(count_blocks(&grid->x, &block->x) && count_blocks(&grid->y, &block->y) &&
          count_blocks(&grid->z, &block->z)))
        return hipErrorInvalidValue;
    uint64_t blocks = 0;
    if (!is_within(*grid, limits->maxGridSize) ||
        (has_too_many_threads(*grid, *block) && target_follows_rocm()) ||
        __builtin_mul_overflow((uint64_t)grid->x * grid->y, grid->z, &blocks))
        return hipErrorInvalidConfiguration;
    if (threads > function->kernel->max_threads) return hipErrorLaunchFailure;
    if (launch->cooperative) return check_all_resident(function, device, shape, blocks);
    bool fits = function_shared_fits(function, device, shape->shared_bytes);
    return fits ? hipSuccess : hipErrorInvalidValue;
}

/* CUDA has one error for every shape that cannot be launched. */
hipError_t launch_check(struct function *function, struct device *device,
                        const struct launch *launch, struct launch_shape *shape) {
    const hipError_t status = check_as_rocm(function, device, launch, shape);
    const bool misshapen =
        status == hipErrorInvalidConfiguration || status == hipErrorLaunchFailure;
    return misshapen && !target_follows_rocm() ? hipErrorInvalidValue : status;
}

hipError_t launch_prepare(struct function *function, struct device *device,
                          const struct launch *launch, const void *packed, struct work *work) {
    struct launch_shape shape;
    hipError_t status = launch_check(function, device, launch, &shape);
    if (status) return status;
    *work = (struct work){.command.kind = COMMAND_LAUNCH, .function = function};
    struct launch_command *command = &work->command.launch;
    *command = (struct launch_command){
        .name = function->kernel->name,
        .grid = {shape.grid.x, shape.grid.y, shape.grid.z},
        .block = {shape.block.x, shape.block.y, shape.block.z},
        .dynamic_shared_bytes = (uint32_t)shape.shared_bytes,
        .argument_bytes = function->kernel->argument_bytes,
        .arguments = packed,
        .cooperative = launch->cooperative,
    };
    return function_code(function, device, command->block, &command->kernel);
}

static hipError_t submit_between_events(struct stream *stream, const struct work *work,
                                        const struct launch *launch) {
    SCOPED struct event *start = NULL;
    SCOPED struct event *stop = NULL;
    if ((launch->start && event_acquire(launch->start, &start)) ||
        (launch->stop && event_acquire(launch->stop, &stop)))
        return hipErrorInvalidValue;
    if (stop && stop->device != stream->device) return hipErrorInvalidHandle;
    hipError_t status =
        start ? event_record((struct event_use){.event = start}, stream) : hipSuccess;
    if (!status) status = stream_submit_serialized(stream, work, settings()->serialize_kernels);
    if (!status && stop) status = event_record((struct event_use){.event = stop}, stream);
    return status;
}

static hipError_t run(struct function *function, const struct launch *launch) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = stream_acquire(launch->shape.stream, &stream);
    if (status) return status;
    if (stream->device->ordinal != device_choice.ordinal && !stream->capture)
        return hipErrorInvalidResourceHandle;
    _Alignas(16) char small[SMALL_ARGUMENT_BYTES];
    uint32_t bytes = function->kernel->argument_bytes;
    char *packed = bytes <= sizeof small ? small : malloc(bytes);
    if (!packed) return hipErrorOutOfMemory;
    struct work work;
    status = launch_pack(function, launch, packed);
    if (!status) status = launch_prepare(function, stream->device, launch, packed, &work);
    if (!status) special_choose(function, stream->device, &work.command.launch);
    if (!status) status = submit_between_events(stream, &work, launch);
    if (packed != small) free(packed);
    return status;
}

hipError_t launch_kernel(const void *kernel, const struct launch *launch) {
    SCOPED struct function *function = NULL;
    hipError_t status = registry_function(kernel, &function);
    return status ? status : run(function, launch);
}

hipError_t launch_function(hipFunction_t handle, const struct launch *launch) {
    SCOPED struct function *function = NULL;
    hipError_t status = function_acquire(handle, &function);
    if (status) return status;
    status = run(function, launch);
    const dim3 grid = launch->shape.grid, block = launch->shape.block;
    const bool is_empty = !grid.x || !grid.y || !grid.z || !block.x || !block.y || !block.z;
    if (launch->grid_in_threads && !is_empty) return status;
    return status_replace(status, hipErrorInvalidConfiguration, hipErrorInvalidValue);
}
