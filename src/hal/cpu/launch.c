#include "hal/cpu/launch.h"

#include "base/clock.h"
#include "hal/cpu/escape.h"
#include "hal/cpu/replay.h"
#include "hal/cpu/worker.h"

/* Quick code runs a grid in parts of about this length, between which better code can take over.
 * Shorter parts leave workers idle at their ends. */
enum { PART_NANOSECONDS = 20000000 };

/* Blocks that may wait for each other must be free to run at the same time. */
static bool runs_in_parts(const struct cpu_launch *launch) {
    return launch->kernel->future && !launch->command->cooperative &&
           !(launch->kernel->compiled->flags & CPU_KERNEL_POLLS);
}

/* Runs the blocks from `*next` on, or at least `part` of them. Returns whether any are left. */
static bool run_part(struct cpu_device *device, const struct launch_command *wanted, uint64_t *next,
                     uint64_t part) {
    struct launch_command command = *wanted;
    command.kernel =
        (struct backend_kernel *)cpu_kernel_best((struct cpu_loaded_kernel *)wanted->kernel);
    struct cpu_launch launch;
    cpu_launch_plan(&launch, device, &command);
    const uint64_t blocks = launch.job.items;
    launch.job.next_item = *next;
    if (runs_in_parts(&launch) && part < blocks - *next) launch.job.items = *next + part;
    *next = launch.job.items;
    cpu_workers_run(&launch);
    if (launch.fault.kind == CPU_FAULT_NONE) return *next < blocks;
    if (launch.fault.has_block && !launch.fault.has_thread) cpu_replay_fault(&launch);
    cpu_fault_report(&launch.fault, launch.kernel->entry->name);
    return false;
}

void cpu_launch(struct cpu_device *device, const struct launch_command *command) {
    cpu_fault_watch_signals();
    uint64_t next = 0, part = cpu_machine()->workers, start = 0;
    while (run_part(device, command, &next, part) && cpu_device_fault(device) == hipSuccess) {
        const uint64_t now = clock_nanoseconds();
        if (now - start < PART_NANOSECONDS) part *= 2;
        start = now;
    }
}
