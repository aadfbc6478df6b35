#include "hal/cpu/waiting.h"

#include "base/clock.h"
#include "hal/cpu/escape.h"
#include "hal/cpu/plan.h"

#include <sched.h>
#include <time.h>

enum {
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
};

static bool out_of_patience(struct cpu_workspace *workspace) {
    uint64_t now = clock_nanoseconds();
    if (!workspace->waiting_since) workspace->waiting_since = now;
    return now - workspace->waiting_since > (workspace->launch->command->cooperative
                                                 ? COOPERATIVE_PATIENCE_NANOSECONDS
                                                 : ORDINARY_PATIENCE_NANOSECONDS);
}

static bool has_unstarted_residents(const struct cpu_launch *launch) {
    return cpu_launch_is_resident(launch) && cpu_job_unclaimed(&launch->job);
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
