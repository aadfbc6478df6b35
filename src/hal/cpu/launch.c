#include "hal/cpu/launch.h"

#include "base/clock.h"
#include "hal/cpu/block.h"
#include "hal/cpu/replay.h"
#include "hal/cpu/signals.h"

#include <immintrin.h>
#include <sched.h>
#include <string.h>
#include <time.h>

enum {
    /* Beyond what the kernel is known to need: for spills and recursion. Only what is touched costs
     * memory, but a runaway recursion touches it all. */
    WORKER_STACK_BYTES = 16 << 20,
    THREAD_STACK_RESERVE_BYTES = 128 << 10, /* also for the services and signal frames */

    /* Nothing stops a claim that has begun, so a larger one delays the report of a fault. */
    LARGEST_CLAIM_BLOCKS = 1 << 16,
    /* With fewer, claiming costs more than tiny blocks do; more serialise blocks that form a chain.
     */
    POLLING_CLAIM_THREADS = 256,

    /* Loops that make progress pause too, so most pauses must cost next to nothing. */
    PAUSES_PER_LOOK = 64,
    /* How long a block waits before the unstarted ones get threads of their own. In an ordinary
     * launch, waiting is usually for a block that is merely slow. */
    COOPERATIVE_PATIENCE_NANOSECONDS = 50000,
    ORDINARY_PATIENCE_NANOSECONDS = 20000000,
    /* On a busy machine each yield gives a whole time slice away, so a loop that may be making
     * progress yields seldom. */
    ORDINARY_PAUSES_PER_YIELD = 1 << 14,

    /* A GPU's load takes about this long. Much less, and a wait with a limit gives up where it
     * would not there; much more, and one that is meant to give up takes too long. */
    TRY_NANOSECONDS = 200,
    MOST_SLOWED_TRIES = 1 << 24, /* some seconds */

    MULTI_GRID_OFFSET = 8, /* in the grid's workspace, where hip/device/groups.h looks */

    DEFAULT_MXCSR = 0x1f80, /* round to nearest, keep denormals, trap on nothing */
};

static void run_scalar_blocks(struct cpu_workspace *workspace, uint64_t first, uint64_t count) {
    const uint32_t *grid = workspace->worker.grid_dim;
    uint32_t *id = workspace->worker.block_id;
    id[0] = (uint32_t)(first % grid[0]);
    id[1] = (uint32_t)(first / grid[0] % grid[1]);
    id[2] = (uint32_t)(first / grid[0] / grid[1]);
    for (; count > 0 && cpu_device_fault(workspace->launch->device) == hipSuccess; count--) {
        cpu_block_run(workspace);
        cpu_advance_index(id, grid);
    }
}

/* Runs on the workspace's stack. */
static struct cpu_fiber *run_claims(void *argument) {
    struct cpu_workspace *workspace = argument;
    struct cpu_launch *launch = workspace->launch;
    const struct cpu_kernel *compiled = launch->kernel->compiled;
    struct cpu_claim claim = {0};
    while (cpu_device_fault(launch->device) == hipSuccess && cpu_job_claim(&launch->job, &claim)) {
        workspace->claim = (struct cpu_block_range){claim.first, claim.first + claim.count};
        workspace->pauses = workspace->waiting_since = workspace->dozed_at = 0;
        if (compiled->engine == CPU_ENGINE_SIMD)
            compiled->run_blocks(&workspace->thread, claim.first, claim.count);
        else
            run_scalar_blocks(workspace, claim.first, claim.count);
    }
    return workspace->home;
}

static void enter_kernel(struct cpu_workspace *workspace, struct cpu_launch *launch) {
    struct cpu_worker *worker = &workspace->worker;
    memcpy(worker->grid_dim, launch->command->grid, sizeof worker->grid_dim);
    memcpy(worker->block_dim, launch->command->block, sizeof worker->block_dim);
    worker->arguments = launch->command->arguments;
    worker->globals = launch->kernel->module->globals;
    workspace->launch = launch;

    /* The program's rounding mode and traps are no business of a GPU's. */
    unsigned host_mxcsr = _mm_getcsr();
    _mm_setcsr(DEFAULT_MXCSR);
    anyhip_current_thread = &workspace->thread;
    cpu_fiber_switch(&workspace->home,
                     cpu_fiber_create(&workspace->stack, 0, run_claims, workspace));
    anyhip_current_thread = NULL;
    _mm_setcsr(host_mxcsr);

    /* The stacks hold abandoned frames, and after an overflow much memory. */
    if (cpu_device_fault(launch->device) != hipSuccess) {
        cpu_stacks_release(&workspace->stack);
        cpu_stacks_release(&workspace->lane_stacks);
    }
}

/* A fault would end the process unseen while its signal is blocked, and a thread of the program may
 * have changed its mask since the last launch. */
static void enter_kernel_unblocked(struct cpu_workspace *workspace, struct cpu_launch *launch) {
    sigset_t before;
    bool were_blocked = cpu_signals_unblock(&before);
    enter_kernel(workspace, launch);
    if (were_blocked) pthread_sigmask(SIG_SETMASK, &before, NULL);
}

static void work(struct cpu_job *job, bool essential) {
    struct cpu_launch *launch = (struct cpu_launch *)job;
    struct cpu_workspace *workspace = cpu_workspace_acquire(&launch->needs);
    if (!workspace || !cpu_block_prepare(workspace, launch, essential)) {
        if (essential) cpu_fault_record(launch, &(struct cpu_fault){.kind = CPU_FAULT_RESOURCES});
    } else if (essential) { /* the others are the pool's own threads */
        enter_kernel_unblocked(workspace, launch);
    } else {
        enter_kernel(workspace, launch);
    }
}

static uint64_t smallest_claim(const struct cpu_kernel *compiled, uint64_t blocks) {
    if (compiled->preferred_blocks <= 1) return 1;
    uint64_t workers = cpu_machine()->workers;
    uint64_t share = (blocks + workers - 1) / workers;
    return share < compiled->preferred_blocks ? share : compiled->preferred_blocks;
}

/* Whether the occupancy that we report promises that all blocks run at once. */
static bool grid_is_resident(const struct cpu_launch *launch) {
    uint64_t per_worker = CPU_RESIDENT_THREADS / launch->block_threads;
    if (per_worker > CPU_RESIDENT_BLOCKS) per_worker = CPU_RESIDENT_BLOCKS;
    return launch->command->cooperative || launch->job.items <= per_worker * cpu_machine()->workers;
}

/* A block that waits holds up the rest of its claim. Only in a resident grid may it be waiting for
 * one of those; elsewhere that merely takes parallelism away. */
static uint64_t largest_claim(const struct cpu_launch *launch) {
    if (launch->command->cooperative) return 1;
    if (!(launch->kernel->compiled->flags & CPU_KERNEL_POLLS)) return LARGEST_CLAIM_BLOCKS;
    if (grid_is_resident(launch) || launch->block_threads >= POLLING_CLAIM_THREADS) return 1;
    return POLLING_CLAIM_THREADS / launch->block_threads;
}

static void plan_job(struct cpu_launch *launch) {
    const uint32_t *grid = launch->command->grid;
    struct cpu_job *job = &launch->job;
    job->work = work;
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

static void plan(struct cpu_launch *launch, struct cpu_device *device,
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

void cpu_launch(struct cpu_device *device, const struct launch_command *command) {
    struct cpu_launch launch;
    plan(&launch, device, command);
    cpu_fault_watch_signals();
    cpu_job_run(&launch.job);
    if (launch.fault.kind == CPU_FAULT_NONE) return;
    if (launch.fault.has_block && !launch.fault.has_thread) cpu_replay_fault(&launch);
    cpu_fault_report(&launch);
}

struct cpu_fault cpu_launch_alone(struct cpu_device *device, const struct launch_command *command,
                                  struct cpu_block_range blocks) {
    struct cpu_launch launch;
    plan(&launch, device, command);
    launch.job.next_item = blocks.first;
    launch.job.items = blocks.end;
    launch.job.alone = true;
    launch.job.reinforced = true;
    cpu_job_run(&launch.job);
    return launch.fault;
}

static bool out_of_patience(struct cpu_workspace *workspace) {
    uint64_t now = clock_nanoseconds();
    if (!workspace->waiting_since) workspace->waiting_since = now;
    return now - workspace->waiting_since > (workspace->launch->command->cooperative
                                                 ? COOPERATIVE_PATIENCE_NANOSECONDS
                                                 : ORDINARY_PATIENCE_NANOSECONDS);
}

static bool has_unstarted_residents(const struct cpu_launch *launch) {
    return grid_is_resident(launch) && cpu_job_unclaimed(&launch->job);
}

static void start_all_blocks(struct cpu_launch *launch) {
    if (cpu_job_reinforce(&launch->job)) return;
    cpu_fault_record(launch, &(struct cpu_fault){.kind = CPU_FAULT_RESOURCES});
    cpu_fault_leave_kernel();
}

void cpu_launch_pause(void) {
    struct cpu_workspace *workspace = cpu_current_workspace();
    if (++workspace->pauses % PAUSES_PER_LOOK) return;
    struct cpu_launch *launch = workspace->launch;
    if (cpu_device_fault(launch->device) != hipSuccess) cpu_fault_leave_kernel();

    if (atomic_load_explicit(&launch->job.reinforced, memory_order_relaxed)) {
        if (launch->command->cooperative || workspace->pauses % ORDINARY_PAUSES_PER_YIELD == 0)
            sched_yield();
    } else if (has_unstarted_residents(launch) && out_of_patience(workspace)) {
        start_all_blocks(launch);
    }
}

void cpu_launch_doze(uint32_t tries) {
    struct cpu_workspace *workspace = cpu_current_workspace();
    /* The lanes and warps of a block wait side by side, and one sleep serves them all. */
    if (tries == workspace->dozed_at || tries > MOST_SLOWED_TRIES) return;
    workspace->dozed_at = tries;
    if (has_unstarted_residents(workspace->launch)) start_all_blocks(workspace->launch);
    nanosleep(&(struct timespec){.tv_nsec = (long)CPU_TRIES_PER_DOZE * TRY_NANOSECONDS}, NULL);
}
