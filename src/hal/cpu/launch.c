#include "hal/cpu/launch.h"

#include "hal/cpu/escape.h"
#include "hal/cpu/replay.h"
#include "hal/cpu/worker.h"

void cpu_launch(struct cpu_device *device, const struct launch_command *command) {
    struct cpu_launch launch;
    cpu_launch_plan(&launch, device, command);
    cpu_fault_watch_signals();
    cpu_workers_run(&launch);
    if (launch.fault.kind == CPU_FAULT_NONE) return;
    if (launch.fault.has_block && !launch.fault.has_thread) cpu_replay_fault(&launch);
    cpu_fault_report(&launch.fault, launch.kernel->entry->name);
}
