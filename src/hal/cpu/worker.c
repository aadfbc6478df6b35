#include "hal/cpu/worker.h"

#include "hal/cpu/block.h"
#include "hal/cpu/signals.h"

#include <string.h>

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

    /* A GPU does not follow the program's rounding mode and traps. */
    uint64_t host_mode = cpu_float_mode_reset(launch->kernel->compiled->flags & CPU_KERNEL_FLUSHES);
    anyhip_current_thread = &workspace->thread;
    cpu_fiber_switch(&workspace->home,
                     cpu_fiber_create(cpu_stacks_top(&workspace->stack, 0), run_claims, workspace));
    anyhip_current_thread = NULL;
    cpu_float_mode_restore(host_mode);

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

void cpu_workers_run(struct cpu_launch *launch) {
    launch->job.work = work;
    cpu_job_run(&launch->job);
}
