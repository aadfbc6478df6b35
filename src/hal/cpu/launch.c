#include "hal/cpu/launch.h"

#include "base/clock.h"
#include "contract/settings.h"
#include "hal/cpu/escape.h"
#include "hal/cpu/replay.h"
#include "hal/cpu/worker.h"

/* Quick code runs a grid in parts of about this length, between which better code can take over.
 * Longer parts delay that. */
enum { PART_NANOSECONDS = 20000000 };

/* The checker follows one version of the code in a launch. One of this many threads waits for the
 * better code, and a smaller one mostly ends before that would be ready. */
enum { PATIENT_CHECKED_THREADS = 1 << 15 };

static bool is_large_and_checked(const struct launch_command *command) {
    const uint32_t *grid = command->grid, *block = command->block;
    double threads = (double)grid[0] * grid[1] * grid[2] * block[0] * block[1] * block[2];
    return settings()->check && threads >= PATIENT_CHECKED_THREADS;
}

/* Blocks that may wait for each other cannot run in parts, so they wait for the better code. */
static const struct cpu_loaded_kernel *choose_code(const struct launch_command *command) {
    struct cpu_loaded_kernel *kernel = (struct cpu_loaded_kernel *)command->kernel;
    return cpu_kernel_best(kernel, command->cooperative || is_large_and_checked(command) ||
                                       (kernel->compiled->flags & CPU_KERNEL_POLLS));
}

/* Runs the blocks from `*next` on, or only `part` of them. Returns whether any are left. */
static bool run_part(struct cpu_device *device, const struct launch_command *wanted, uint64_t *next,
                     uint64_t part) {
    struct launch_command command = *wanted;
    command.kernel = (struct backend_kernel *)choose_code(wanted);
    struct cpu_launch launch;
    cpu_launch_plan(&launch, device, &command);
    const uint64_t blocks = launch.job.items;
    launch.job.next_item = *next;
    if (launch.kernel->future && !settings()->check) {
        launch.job.alone = true; /* the other cores are better spent on compiling */
        if (part < blocks - *next) launch.job.items = *next + part;
    }
    *next = launch.job.items;
    cpu_workers_run(&launch);
    if (launch.fault.kind == CPU_FAULT_NONE) return *next < blocks;
    /* The checker's memory is shared with a copy of the process, and closed to unchecked code. */
    if (launch.fault.has_block && !launch.fault.has_thread && !settings()->check)
        cpu_replay_fault(&launch);
    cpu_fault_report(&launch.fault, launch.kernel->entry->name);
    return false;
}

void cpu_launch(struct cpu_device *device, const struct launch_command *command) {
    cpu_fault_watch_signals();
    uint64_t next = 0, part = 1, start = 0;
    while (run_part(device, command, &next, part) && cpu_device_fault(device) == hipSuccess) {
        const uint64_t now = clock_nanoseconds();
        if (now - start < PART_NANOSECONDS) part *= 2;
        start = now;
    }
}
