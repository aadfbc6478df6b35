#include "hal/nvidia/queues/launch.h"

#include "base/memory.h"
#include "contract/ptx_abi.h"
#include "hal/nvidia/context/storage.h"
#include "hal/nvidia/kernels/module.h"

#include <stdlib.h>

/* More would only grow the stack; a kernel with more arguments pays for an allocation. */
enum { PARAMETERS_ON_STACK = 64 };

void gpu_list_parameters(struct kernel_start *start, void **parameters) {
    const struct launch_command *launch = start->launch;
    const struct manifest_kernel *entry = start->kernel->entry;
    size_t count = 0;
    for (uint32_t i = 0; i < entry->argument_count; i++) {
        const struct manifest_argument *argument = &entry->arguments[i];
        if (argument->size != 0) parameters[count++] = (char *)launch->arguments + argument->offset;
    }
    parameters[count++] = (void *)&start->mark.address;
    parameters[count++] = &start->mark.value;
    parameters[count] = (void *)&start->workspace;
}

static int call_driver(struct kernel_start *start, cu_function function, cu_stream stream,
                       void **parameters) {
    gpu_list_parameters(start, parameters);
    const struct launch_command *launch = start->launch;
    const uint32_t *grid = launch->grid;
    const uint32_t *block = launch->block;
    const uint32_t shared_bytes = start->kernel->reserved_bytes + launch->dynamic_shared_bytes;
    if (launch->cooperative)
        return driver.launch_cooperative(function, grid[0], grid[1], grid[2], block[0], block[1],
                                         block[2], shared_bytes, stream, parameters);
    return driver.launch(function, grid[0], grid[1], grid[2], block[0], block[1], block[2],
                         shared_bytes, stream, parameters, NULL);
}

static int start_in(struct kernel_start *start, const struct gpu_unit *unit, cu_stream stream) {
    int status = start->workspace
                     ? driver.fill_8(start->workspace, 0, PTX_GRID_WORKSPACE_BYTES, stream)
                     : DRIVER_OK;
    if (status != DRIVER_OK) return status;
    const size_t count = start->kernel->entry->argument_count + PTX_HIDDEN_PARAMETERS;
    if (count <= PARAMETERS_ON_STACK) {
        void *parameters[PARAMETERS_ON_STACK];
        return call_driver(start, unit->function, stream, parameters);
    }
    void **parameters = (void **)calloc(count, sizeof *parameters);
    if (!parameters) return DRIVER_NO_HOST_MEMORY;
    status = call_driver(start, unit->function, stream, parameters);
    free((void *)parameters);
    return status;
}

static int start_in_stream(struct kernel_start *start, struct gpu_unit *unit,
                           struct gpu_stream *stream) {
    int status = DRIVER_OK;
    stream->weight += (unit->bank.refresh != NULL) + (start->workspace != NULL);
    gpu_stream_begin_start(stream);
    if (unit->bank.refresh)
        status =
            gpu_constants_refresh_if_stale(&start->kernel->segment->constants, &unit->bank, stream);
    if (status == DRIVER_OK) {
        start->mark = gpu_trail_begin_launch(stream->trail, start->kernel->number);
        status = start_in(start, unit, stream->handle);
    }
    if (status == DRIVER_OK) gpu_trail_end_launch(stream->trail, start->kernel->number);
    gpu_stream_end_start(stream);
    return status;
}

static int run_in_spare(struct gpu_unit *unit, cu_stream stream, void *argument) {
    struct kernel_start *start = argument;
    const struct gpu_kernel *kernel = start->kernel;
    int status = unit->bank.refresh
                     ? gpu_constants_refresh(&kernel->segment->constants, &unit->bank, stream)
                     : DRIVER_OK;
    if (status == DRIVER_OK) status = start_in(start, unit, stream);
    const int ended = driver.stream_synchronize(stream);
    if (driver_is_fault(ended)) gpu_blame_report(kernel->gpu, ended, kernel->number);
    return status == DRIVER_OK ? ended : status;
}

static int choose_unit(struct kernel_start *start, struct gpu_stream *stream, enum gpu_issue manner,
                       struct gpu_unit **unit) {
    const uint32_t *block = start->launch->block;
    const uint32_t threads = block[0] * block[1] * block[2];
    int status = gpu_kernel_unit(start->kernel, threads, GPU_PATIENCE_CALLER_MS, unit);
    if (status != DRIVER_NOT_READY || manner == GPU_ISSUE_AT_ONCE) return status;
    /* The kernel could not start before then anyway, and usually the whole GPU is then idle. */
    status = gpu_stream_drain(stream);
    if (status != DRIVER_OK) return status;
    return gpu_kernel_unit_or_spare(start->kernel, threads, unit, run_in_spare, start);
}

int gpu_launch(const struct launch_command *launch, struct gpu_stream *stream,
               enum gpu_issue manner) {
    struct kernel_start start = {launch, (struct gpu_kernel *)launch->kernel, .workspace = NULL};
    int status = DRIVER_OK;
    /* Launches in one queue never overlap, so they can share a workspace. */
    if (launch->cooperative && !stream->grid_workspace)
        status =
            gpu_allocate_zeroed(stream->gpu, PTX_GRID_WORKSPACE_BYTES, &stream->grid_workspace);
    if (launch->cooperative) start.workspace = stream->grid_workspace;
    struct gpu_unit *unit = NULL;
    if (status == DRIVER_OK) status = choose_unit(&start, stream, manner, &unit);
    return status == DRIVER_OK && unit ? start_in_stream(&start, unit, stream) : status;
}
