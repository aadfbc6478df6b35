/* The registers that Linux shows a signal handler on x86-64. */
#include "hal/cpu/arch.h"

enum {
    FAULT_IS_WRITE = 2, /* in the page fault's error code */
    TRAP_FLAG = 0x100,  /* in RFLAGS */
};

uintptr_t cpu_context_instruction(const ucontext_t *context) {
    return (uintptr_t)context->uc_mcontext.gregs[REG_RIP];
}

bool cpu_context_was_writing(const ucontext_t *context) {
    return context->uc_mcontext.gregs[REG_ERR] & FAULT_IS_WRITE;
}

bool cpu_context_begin_step(ucontext_t *context) {
    context->uc_mcontext.gregs[REG_EFL] |= TRAP_FLAG;
    return true;
}

bool cpu_context_end_step(const siginfo_t *info, ucontext_t *context) {
    if (info->si_signo != SIGTRAP || info->si_code != TRAP_TRACE) return false;
    context->uc_mcontext.gregs[REG_EFL] &= ~(greg_t)TRAP_FLAG;
    return true;
}

/* A trap raises SIGILL here, and the instruction pointer is already past a breakpoint. */
bool cpu_context_pass_breakpoint(ucontext_t *context) {
    (void)context;
    return true;
}

void cpu_context_resume_fiber(ucontext_t *context, struct cpu_fiber *next) {
    context->uc_mcontext.gregs[REG_RSP] = (greg_t)next;
    context->uc_mcontext.gregs[REG_RIP] = (greg_t)cpu_fiber_resume;
}
