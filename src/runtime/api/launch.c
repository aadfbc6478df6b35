/* The many public ways to launch a kernel. */
#include "runtime/module/launch.h"
#include "runtime/api/launch_attributes.h"
#include "runtime/api/result.h"
#include "runtime/core/status.h"
#include "runtime/core/thread.h"

#include <string.h>

/* hipSetupArgument's limit. */
enum { MAX_PACKED_BYTES = 1 << 20 };

/* The next hipLaunchKernel comes from the compiler's code for <<< >>>, which drops the status. */
static _Thread_local bool status_is_dropped;

/* A binary for AMD's GPUs has no reason to check a launch, and would go on with unwritten data. */
hipError_t hipLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                           size_t shared_bytes, hipStream_t stream) {
    struct launch launch = {{grid, block, shared_bytes, stream}, .arguments = arguments};
    hipError_t status = launch_kernel(kernel, &launch);
    if (status == hipErrorInvalidImage && status_is_dropped) api_note_lost_launch(status);
    status_is_dropped = false;
    return api_result(status_replace(status, hipErrorContextIsDestroyed, hipErrorInvalidValue));
}

hipError_t hipLaunchCooperativeKernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                                      unsigned shared_bytes, hipStream_t stream) {
    struct launch launch = {{grid, block, shared_bytes, stream}, arguments, .cooperative = true};
    return api_result(status_replace(launch_kernel(kernel, &launch), hipErrorContextIsDestroyed,
                                     hipErrorInvalidHandle));
}

/* hipExtAnyOrderLaunch only allows a kernel to overtake others, so it needs no action. */
hipError_t hipExtLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                              size_t shared_bytes, hipStream_t stream, hipEvent_t start,
                              hipEvent_t stop, int flags) {
    struct launch launch = {
        {grid, block, shared_bytes, stream}, arguments, .start = start, .stop = stop};
    return api_result(flags & ~hipExtAnyOrderLaunch ? hipErrorInvalidValue
                                                    : launch_kernel(kernel, &launch));
}

hipError_t hipLaunchKernelExC(const hipLaunchConfig_t *config, const void *kernel,
                              void **arguments) {
    if (!config) return api_result(hipErrorInvalidValue);
    struct launch launch = {
        {config->gridDim, config->blockDim, config->dynamicSmemBytes, config->stream},
        .arguments = arguments};
    hipError_t status =
        launch_attributes_read(config->attrs, config->numAttrs, &launch.cooperative);
    return api_result(status ? status : launch_kernel(kernel, &launch));
}

/* ---- A module's functions */

hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned grid_x, unsigned grid_y,
                                 unsigned grid_z, unsigned block_x, unsigned block_y,
                                 unsigned block_z, unsigned shared_bytes, hipStream_t stream,
                                 void **arguments, void **extra) {
    struct launch launch = {
        {{grid_x, grid_y, grid_z}, {block_x, block_y, block_z}, shared_bytes, stream},
        arguments,
        .extra = extra};
    return api_result(launch_function(function, &launch));
}

hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t function, unsigned grid_x,
                                            unsigned grid_y, unsigned grid_z, unsigned block_x,
                                            unsigned block_y, unsigned block_z,
                                            unsigned shared_bytes, hipStream_t stream,
                                            void **arguments) {
    struct launch launch = {
        {{grid_x, grid_y, grid_z}, {block_x, block_y, block_z}, shared_bytes, stream},
        arguments,
        .cooperative = true};
    return api_result(launch_function(function, &launch));
}

hipError_t hipDrvLaunchKernelEx(const HIP_LAUNCH_CONFIG *config, hipFunction_t function,
                                void **arguments, void **extra) {
    if (!config) return api_result(hipErrorInvalidValue);
    dim3 grid = {config->gridDimX, config->gridDimY, config->gridDimZ};
    dim3 block = {config->blockDimX, config->blockDimY, config->blockDimZ};
    struct launch launch = {
        {grid, block, config->sharedMemBytes, config->hStream}, arguments, .extra = extra};
    hipError_t status =
        launch_attributes_read(config->attrs, config->numAttrs, &launch.cooperative);
    return api_result(status ? status : launch_function(function, &launch));
}

hipError_t hipExtModuleLaunchKernel(hipFunction_t function, uint32_t threads_x, uint32_t threads_y,
                                    uint32_t threads_z, uint32_t block_x, uint32_t block_y,
                                    uint32_t block_z, size_t shared_bytes, hipStream_t stream,
                                    void **arguments, void **extra, hipEvent_t start,
                                    hipEvent_t stop, uint32_t flags) {
    dim3 grid = {threads_x, threads_y, threads_z}, block = {block_x, block_y, block_z};
    if (flags > hipExtAnyOrderLaunch) return api_result(hipErrorInvalidValue);
    struct launch launch = {{grid, block, shared_bytes, stream},
                            arguments,
                            extra,
                            .grid_in_threads = true,
                            .start = start,
                            .stop = stop};
    return api_result(launch_function(function, &launch));
}

hipError_t hipHccModuleLaunchKernel(hipFunction_t function, uint32_t threads_x, uint32_t threads_y,
                                    uint32_t threads_z, uint32_t block_x, uint32_t block_y,
                                    uint32_t block_z, size_t shared_bytes, hipStream_t stream,
                                    void **arguments, void **extra, hipEvent_t start,
                                    hipEvent_t stop) {
    return hipExtModuleLaunchKernel(function, threads_x, threads_y, threads_z, block_x, block_y,
                                    block_z, shared_bytes, stream, arguments, extra, start, stop,
                                    0);
}

/* ---- Launches whose shape comes first, in a call of its own */

typedef ARRAY(char) byte_array;

static void free_pending_launches(void);

static _Thread_local struct {
    ARRAY(struct launch_shape) configurations; /* a stack: an argument's code may launch too */
    byte_array packed_arguments;               /* from hipSetupArgument */
    struct thread_cleanup cleanup;
} this_thread = {.cleanup.run = free_pending_launches};

static void free_pending_launches(void) {
    ARRAY_FREE(&this_thread.configurations);
    ARRAY_FREE(&this_thread.packed_arguments);
}

static hipError_t push_shape(struct launch_shape shape) {
    size_t needed = this_thread.configurations.count + 1;
    if (needed > this_thread.configurations.capacity &&
        !(thread_clean_up_at_exit(&this_thread.cleanup) &&
          ARRAY_TRY_RESERVE(&this_thread.configurations, needed)))
        return hipErrorOutOfMemory;
    ARRAY_PUSH_RESERVED(&this_thread.configurations, shape);
    return hipSuccess;
}

static hipError_t pop_shape(struct launch_shape *shape) {
    if (this_thread.configurations.count == 0) return hipErrorMissingConfiguration;
    *shape = ARRAY_POP(&this_thread.configurations);
    return hipSuccess;
}

hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared_bytes,
                                      hipStream_t stream) {
    hipError_t status = push_shape((struct launch_shape){grid, block, shared_bytes, stream});
    /* After a failure the compiler's code skips the launch, so only the last error can tell. */
    return status ? api_result(status) : hipSuccess;
}

/* A kernel that is called like a function gets an empty shape, so its launch fails. */
hipError_t __hipPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared_bytes,
                                     hipStream_t *stream) {
    struct launch_shape shape = {0};
    hipError_t status = pop_shape(&shape);
    *grid = shape.grid;
    *block = shape.block;
    *shared_bytes = shape.shared_bytes;
    *stream = shape.stream;
    status_is_dropped = true;
    return status;
}

hipError_t hipConfigureCall(dim3 grid, dim3 block, size_t shared_bytes, hipStream_t stream) {
    this_thread.packed_arguments.count = 0;
    return api_result(push_shape((struct launch_shape){grid, block, shared_bytes, stream}));
}

hipError_t hipSetupArgument(const void *argument, size_t bytes, size_t offset) {
    byte_array *packed = &this_thread.packed_arguments;
    if (this_thread.configurations.count == 0) return api_result(hipErrorMissingConfiguration);
    if (!argument || !bytes || bytes > MAX_PACKED_BYTES || offset > MAX_PACKED_BYTES - bytes)
        return api_result(hipErrorInvalidValue);
    if (!ARRAY_TRY_RESERVE(packed, offset + bytes)) return api_result(hipErrorOutOfMemory);
    while (packed->count < offset + bytes) ARRAY_PUSH_RESERVED(packed, 0);
    memcpy(packed->items + offset, argument, bytes);
    return api_result(hipSuccess);
}

hipError_t hipLaunchByPtr(const void *kernel) {
    byte_array *packed = &this_thread.packed_arguments;
    void *extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, packed->items, HIP_LAUNCH_PARAM_BUFFER_SIZE,
                     &packed->count, HIP_LAUNCH_PARAM_END};
    struct launch launch = {.extra = extra};
    hipError_t status = pop_shape(&launch.shape);
    if (!kernel) status = hipErrorInvalidDeviceFunction;
    if (!status) status = launch_kernel(kernel, &launch);
    if (status == hipErrorOutOfMemory)
        ARRAY_PUSH_RESERVED(&this_thread.configurations, launch.shape);
    return api_result(status);
}
