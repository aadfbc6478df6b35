/* A faulting worker notes what happened and drops everything on its kernel stacks. The others stop
 * at their next claim or pause, and the thread that runs the launch prints the message. */
#include "hal/cpu/fault.h"

#include "base/demangle.h"
#include "base/diagnostic.h"
#include "base/text.h"
#include "hal/cpu/launch.h"
#include "hal/cpu/signals.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    hipError_t error;
    const char *text;
} kinds[] = {
    [CPU_FAULT_ADDRESS] = {hipErrorIllegalAddress, "invalid memory access at"},
    [CPU_FAULT_PROTECTION] = {hipErrorIllegalAddress,
                              "access through a wild or misaligned pointer"},
    [CPU_FAULT_STACK] = {hipErrorIllegalAddress, "stack overflow (see hipLimitStackSize)"},
    [CPU_FAULT_TRAP] = {hipErrorLaunchFailure, "trap"},
    [CPU_FAULT_ASSERT] = {hipErrorAssert, ""},
    [CPU_FAULT_FREE] = {hipErrorIllegalAddress,
                        "free of what malloc did not give, or an overrun damaged:"},
    [CPU_FAULT_RESOURCES] = {hipErrorLaunchOutOfResources, "too little memory or too few threads"},
};

bool cpu_fault_record(struct cpu_launch *launch, const struct cpu_fault *fault) {
    hipError_t none = hipSuccess;
    if (!atomic_compare_exchange_strong(&launch->device->fault, &none, kinds[fault->kind].error))
        return false;
    launch->fault = *fault;
    return true;
}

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
    if (info->si_signo == SIGTRAP) return true;
    const struct cpu_workspace *workspace = cpu_current_workspace();
    struct cpu_fault fault = {.kind = classify(info, workspace), .address = info->si_addr};
    record_here(fault, workspace->launch->kernel->compiled->engine == CPU_ENGINE_SCALAR);
    cpu_fiber_resume_after_signal(context, workspace->home);
    return true;
}

void cpu_fault_watch_signals(void) { cpu_signals_intercept(catch_fault); }

static void append_index(struct text *message, const char *name, const uint32_t *index) {
    text_format(message, ", %s (%u, %u, %u)", name, index[0], index[1], index[2]);
}

void cpu_fault_report(struct cpu_launch *launch) {
    const struct cpu_fault *fault = &launch->fault;
    char *name = demangle(launch->kernel->entry->name);
    struct text message = {0};
    text_format(&message, "kernel %s", name);
    if (fault->has_block) append_index(&message, "block", fault->block);
    if (fault->has_thread) append_index(&message, "thread", fault->thread);
    text_format(&message, ": %s", fault->assertion ? fault->assertion : kinds[fault->kind].text);
    if (fault->kind == CPU_FAULT_ADDRESS || fault->kind == CPU_FAULT_FREE)
        text_format(&message, " 0x%zx", (size_t)fault->address);
    (void)fflush(stdout); /* what the kernel printed comes first */
    report_error("%s", text_string(&message));
    text_free(&message);
    free((void *)fault->assertion);
    free(name);
}
