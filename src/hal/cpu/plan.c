#include "hal/cpu/plan.h"

#include <string.h>

enum {
    /* Beyond what the kernel is known to need: for spills and recursion. Only what is touched costs
     * memory, but a runaway recursion touches the whole stack. */
    WORKER_STACK_BYTES = 16 << 20,
    THREAD_STACK_RESERVE_BYTES = 128 << 10, /* also for the services and signal frames */

    /* Nothing stops a claim that has begun, so a larger one delays the report of a fault. */
    LARGEST_CLAIM_BLOCKS = 1 << 16,
    /* With fewer, claiming costs more than tiny blocks do; more serialise blocks that form a chain.
     */
    POLLING_CLAIM_THREADS = 256,

    MULTI_GRID_OFFSET = 8, /* in the grid's workspace, where hip/device/groups.h looks */
};

static uint64_t smallest_claim(const struct cpu_kernel *compiled, uint64_t blocks) {
    if (compiled->preferred_blocks <= 1) return 1;
    uint64_t workers = cpu_machine()->workers;
    uint64_t share = (blocks + workers - 1) / workers;
    return share < compiled->preferred_blocks ? share : compiled->preferred_blocks;
}

bool cpu_launch_is_resident(const struct cpu_launch *launch) {
    uint64_t per_worker = CPU_RESIDENT_THREADS / launch->block_threads;
    if (per_worker > CPU_RESIDENT_BLOCKS) per_worker = CPU_RESIDENT_BLOCKS;
    return launch->command->cooperative || launch->job.items <= per_worker * cpu_machine()->workers;
}

/* A block that waits holds up the later blocks of its claim. In a resident grid the wait may be for
 * one of those blocks, and would never end; elsewhere it merely takes parallelism away. */
static uint64_t largest_claim(const struct cpu_launch *launch) {
    if (launch->command->cooperative) return 1;
    if (!(launch->kernel->compiled->flags & CPU_KERNEL_POLLS)) return LARGEST_CLAIM_BLOCKS;
    if (cpu_launch_is_resident(launch) || launch->block_threads >= POLLING_CLAIM_THREADS) return 1;
    return POLLING_CLAIM_THREADS / launch->block_threads;
}

static void plan_job(struct cpu_launch *launch) {
    const uint32_t *grid = launch->command->grid;
    struct cpu_job *job = &launch->job;
    job->items = (uint64_t)grid[0] * grid[1] * grid[2];
    job->largest_claim = largest_claim(launch);
    job->smallest_claim = smallest_claim(launch->kernel->compiled, job->items);
    if (job->smallest_claim > job->largest_claim) job->smallest_claim = job->largest_claim;
    /* Else another block would hit the breakpoints while the user steps through this one. */
    job->alone = launch->kernel->watched;
}

static void plan_memory(struct cpu_launch *launch) {
    const struct cpu_kernel *compiled = launch->kernel->compiled;
    const struct manifest_kernel *entry = launch->kernel->entry;
    /* Inlining may give a function's variables several homes in one frame. */
    size_t own_bytes = 2 * entry->private_bytes;
    size_t limit = atomic_load_explicit(&launch->device->stack_limit, memory_order_relaxed);
    launch->thread_stack_bytes = THREAD_STACK_RESERVE_BYTES + limit + own_bytes;
    launch->needs = (struct cpu_workspace_needs){
        .stack_bytes = WORKER_STACK_BYTES + (own_bytes * compiled->width),
        .shared_bytes = entry->dynamic_shared_offset + launch->command->dynamic_shared_bytes,
        .scratch_bytes = compiled->scratch_bytes,
    };
}

/* Every page of a frame is touched, so Linux would kill the program for more than there is. */
bool cpu_launch_fits(const struct launch_command *command) {
    const struct cpu_loaded_kernel *kernel = (const struct cpu_loaded_kernel *)command->kernel;
    const struct cpu_kernel *compiled = kernel->compiled;
    const uint32_t *grid = command->grid, *block = command->block;
    bool on_fibers = compiled->engine == CPU_ENGINE_SCALAR && (compiled->flags & CPU_KERNEL_MEETS);
    uint64_t frames = on_fibers ? block[0] * block[1] * block[2] : compiled->width;
    uint64_t bytes = frames * kernel->entry->private_bytes;
    if (bytes < compiled->scratch_bytes) bytes = compiled->scratch_bytes;
    uint64_t blocks = (uint64_t)grid[0] * grid[1] * grid[2];
    const struct cpu_machine *machine = cpu_machine();
    return bytes * (blocks < machine->workers ? blocks : machine->workers) <= machine->memory_bytes;
}

void cpu_launch_plan(struct cpu_launch *launch, struct cpu_device *device,
                     const struct launch_command *command) {
    *launch = (struct cpu_launch){
        .device = device,
        .command = command,
        .kernel = (const struct cpu_loaded_kernel *)command->kernel,
        .block_threads = command->block[0] * command->block[1] * command->block[2],
    };
    memcpy(launch->grid_workspace + MULTI_GRID_OFFSET, &command->multi_grid,
           sizeof command->multi_grid);
    plan_job(launch);
    plan_memory(launch);
}

bool cpu_fault_record(struct cpu_launch *launch, const struct cpu_fault *fault) {
    hipError_t none = hipSuccess;
    if (!atomic_compare_exchange_strong(&launch->device->fault, &none,
                                        cpu_fault_error(fault->kind)))
        return false;
    launch->fault = *fault;
    return true;
}
