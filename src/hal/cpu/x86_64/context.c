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

void cpu_context_set_stepping(ucontext_t *context, bool stepping) {
    greg_t *flags = &context->uc_mcontext.gregs[REG_EFL];
    *flags = stepping ? *flags | TRAP_FLAG : *flags & ~(greg_t)TRAP_FLAG;
}

void cpu_context_resume_fiber(ucontext_t *context, struct cpu_fiber *next) {
    context->uc_mcontext.gregs[REG_RSP] = (greg_t)next;
    context->uc_mcontext.gregs[REG_RIP] = (greg_t)cpu_fiber_resume;
}
