#include "backends/nvidia/module.h"
#include "support/memory.h"
#include "support/ptx_abi.h"

#include <stdlib.h>

/* More would only grow the stack; a kernel with more arguments pays for an allocation. */
enum { PARAMETERS_ON_STACK = 64 };

/* Launches in one stream never overlap, so they can share a workspace. */
static int clear_grid_workspace(struct gpu_queue *queue) {
    const int status = queue->grid_workspace
                           ? DRIVER_OK
                           : driver.allocate(&queue->grid_workspace, PTX_GRID_WORKSPACE_BYTES);
    if (status != DRIVER_OK) return status;
    return driver.fill_8(queue->grid_workspace, 0, PTX_GRID_WORKSPACE_BYTES, queue->stream);
}

/* `parameters` has room for the kernel's arguments and one more. */
static int start(const struct launch_command *launch, struct gpu_queue *queue, cu_function function,
                 void **parameters) {
    const struct gpu_kernel *kernel = (const struct gpu_kernel *)launch->kernel;
    void *workspace = launch->cooperative ? queue->grid_workspace : NULL;
    size_t count = 0;
    for (uint32_t i = 0; i < kernel->entry->argument_count; i++) {
        const struct manifest_argument *argument = &kernel->entry->arguments[i];
        if (argument->size != 0) parameters[count++] = (char *)launch->arguments + argument->offset;
    }
    parameters[count] = (void *)&workspace; /* the driver reads only as many as the entry takes */

    const uint32_t *grid = launch->grid;
    const uint32_t *block = launch->block;
    const uint32_t shared_bytes = kernel->reserved_bytes + launch->dynamic_shared_bytes;
    if (launch->cooperative)
        return driver.launch_cooperative(function, grid[0], grid[1], grid[2], block[0], block[1],
                                         block[2], shared_bytes, queue->stream, parameters);
    return driver.launch(function, grid[0], grid[1], grid[2], block[0], block[1], block[2],
                         shared_bytes, queue->stream, parameters, NULL);
}

int gpu_launch(const struct launch_command *launch, struct gpu_queue *queue) {
    struct gpu_kernel *kernel = (struct gpu_kernel *)launch->kernel;
    cu_function function = NULL;
    int status = gpu_kernel_function(kernel, launch->block[0] * launch->block[1] * launch->block[2],
                                     &function);
    if (status == DRIVER_OK && launch->cooperative) status = clear_grid_workspace(queue);
    if (status != DRIVER_OK) return status;

    atomic_store_explicit(&queue->gpu->last_launched, kernel, memory_order_release);
    if (kernel->entry->argument_count < PARAMETERS_ON_STACK) {
        void *parameters[PARAMETERS_ON_STACK];
        return start(launch, queue, function, parameters);
    }
    void **parameters = (void **)xcalloc(kernel->entry->argument_count + 1, sizeof *parameters);
    status = start(launch, queue, function, parameters);
    free((void *)parameters);
    return status;
}
