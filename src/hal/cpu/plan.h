/* The plan of a launch: how its blocks are handed out to workers, and what memory each worker
 * needs. */
#ifndef ANYHIP_HAL_CPU_PLAN_H
#define ANYHIP_HAL_CPU_PLAN_H

#include "hal/cpu/device.h"
#include "hal/cpu/fault.h"
#include "hal/cpu/module.h"
#include "hal/cpu/pool.h"
#include "hal/cpu/workspace.h"

enum { CPU_GRID_WORKSPACE_BYTES = 64 };

/* Constant while the blocks run, but for the job and the last two fields. */
struct cpu_launch {
    struct cpu_job job; /* first, so a cast gives the launch; its items are the blocks */
    struct cpu_device *device;
    const struct launch_command *command;
    const struct cpu_loaded_kernel *kernel;
    uint32_t block_threads;
    size_t thread_stack_bytes;
    struct cpu_workspace_needs needs;

    /* Written by the thread that sets the device's fault; read when the job is over. */
    struct cpu_fault fault;
    alignas(CPU_CACHE_LINE_BYTES) char grid_workspace[CPU_GRID_WORKSPACE_BYTES]; /* the kernel's */
};

void cpu_launch_plan(struct cpu_launch *launch, struct cpu_device *device,
                     const struct launch_command *command);

/* Whether the occupancy that we report promises that all blocks run at once. */
bool cpu_launch_is_resident(const struct cpu_launch *launch);

/* Gives the device and the launch this fault, unless the device has one. Safe in a signal handler.
 */
bool cpu_fault_record(struct cpu_launch *launch, const struct cpu_fault *fault);

/* Whether the machine has room for the private memory of the threads that would run at once. */
bool cpu_launch_fits(const struct launch_command *command);

#endif
