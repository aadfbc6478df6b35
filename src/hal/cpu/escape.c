#include "hal/cpu/escape.h"

#include "hal/cpu/plan.h"
#include "hal/cpu/signals.h"

#include <stdlib.h>
#include <string.h>

static bool record_here(struct cpu_fault fault, bool thread_is_known) {
    struct cpu_workspace *workspace = cpu_current_workspace();
    fault.has_block = true;
    fault.claim = workspace->claim;
    fault.has_thread = thread_is_known;
    memcpy(fault.block, workspace->worker.block_id, sizeof fault.block);
    memcpy(fault.thread, anyhip_current_thread->thread_id, sizeof fault.thread);
    return cpu_fault_record(workspace->launch, &fault);
}

void cpu_fault_leave_kernel(void) {
    struct cpu_fiber *abandoned = NULL;
    cpu_fiber_switch(&abandoned, cpu_current_workspace()->home);
    abort();
}

void cpu_fault_raise(const struct cpu_fault *fault) {
    if (!record_here(*fault, true)) free((void *)fault->assertion);
    cpu_fault_leave_kernel();
}

static enum cpu_fault_kind classify(const siginfo_t *info, const struct cpu_workspace *workspace) {
    if (info->si_signo != SIGSEGV && info->si_signo != SIGBUS) return CPU_FAULT_TRAP;
    if (info->si_code == SI_KERNEL) return CPU_FAULT_PROTECTION;
    if (cpu_stacks_in_guard(&workspace->stack, info->si_addr) ||
        cpu_stacks_in_guard(&workspace->lane_stacks, info->si_addr))
        return CPU_FAULT_STACK;
    return CPU_FAULT_ADDRESS;
}

static bool catch_fault(const siginfo_t *info, ucontext_t *context) {
    bool sent = info->si_code <= 0;
    if (!anyhip_current_thread || sent) return false;
    /* A breakpoint for a debugger that is not there. */
    if (info->si_signo == SIGTRAP && cpu_context_pass_breakpoint(context)) return true;
    const struct cpu_workspace *workspace = cpu_current_workspace();
    struct cpu_fault fault = {.kind = classify(info, workspace), .address = info->si_addr};
    record_here(fault, workspace->launch->kernel->compiled->engine == CPU_ENGINE_SCALAR);
    cpu_context_resume_fiber(context, workspace->home);
    return true;
}

void cpu_fault_watch_signals(void) { cpu_signals_intercept(catch_fault); }
