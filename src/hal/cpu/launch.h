/* Running a kernel's grid on the pool. */
#ifndef ANYHIP_HAL_CPU_LAUNCH_H
#define ANYHIP_HAL_CPU_LAUNCH_H

#include "hal/cpu/device.h"
#include "hal/cpu/fault.h"
#include "hal/cpu/module.h"
#include "hal/cpu/pool.h"
#include "hal/cpu/workspace.h"

enum { CPU_GRID_WORKSPACE_BYTES = 64 };

/* Constant while the blocks run, but for the job and the last two fields. */
struct cpu_launch {
    struct cpu_job job; /* first, so that the job leads here; its items are the blocks */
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

/* Whether the machine has room for the private memory of the threads that would run at once. */
bool cpu_launch_fits(const struct launch_command *command);

/* Returns when all blocks have run, or when the device has a fault, which has then been reported.
 */
void cpu_launch(struct cpu_device *device, const struct launch_command *command);

/* Runs only these blocks, on the calling thread and no other, and reports nothing. */
struct cpu_fault cpu_launch_alone(struct cpu_device *device, const struct launch_command *command,
                                  struct cpu_block_range blocks);

/* Inside a kernel: the running block may be waiting for another. Abandons it if the device has a
 * fault, and sees to it that blocks which a GPU would be running by now get to start. */
void cpu_launch_pause(void);

/* The same for a wait that can give up and has failed `tries` times: starts those blocks at once,
 * and sleeps for as long as a GPU would have taken. */
void cpu_launch_doze(uint32_t tries);

#endif
