/* Fibers on x86-64. swapcontext makes a system call for the signal mask, which would cost a hundred
 * times what this switch does. */
#include "hal/cpu/arch.h"

/* What a suspended fiber has pushed on its stack. */
struct cpu_fiber {
    void *r15, *r14, *r13, *r12, *rbx, *rbp;
    void (*resume)(void);
};

__attribute__((visibility("hidden"))) void cpu_fiber_start(void);

/* A new fiber has its function in r12 and the argument in rbx. Its undefined return address ends a
 * debugger's backtrace; the nop puts the byte before the entry under the same rule. */
__asm__(".pushsection .text\n"
        ".p2align 4\n"
        ".globl cpu_fiber_switch, cpu_fiber_resume, cpu_fiber_start\n"
        ".hidden cpu_fiber_switch, cpu_fiber_resume, cpu_fiber_start\n"
        ".type cpu_fiber_switch, @function\n"
        "cpu_fiber_switch:\n"
        "    .cfi_startproc\n"
        "    .irp register, rbp, rbx, r12, r13, r14, r15\n"
        "    pushq %\\register\n"
        "    .cfi_adjust_cfa_offset 8\n"
        "    .cfi_rel_offset %\\register, 0\n"
        "    .endr\n"
        "    movq %rsp, (%rdi)\n"
        "    movq %rsi, %rsp\n"
        "cpu_fiber_resume:\n"
        "    .irp register, r15, r14, r13, r12, rbx, rbp\n"
        "    popq %\\register\n"
        "    .cfi_adjust_cfa_offset -8\n"
        "    .cfi_restore %\\register\n"
        "    .endr\n"
        "    ret\n"
        "    .cfi_endproc\n"
        ".size cpu_fiber_switch, . - cpu_fiber_switch\n"
        ".type cpu_fiber_start, @function\n"
        "    .cfi_startproc\n"
        "    .cfi_undefined %rip\n"
        "    nop\n"
        "cpu_fiber_start:\n"
        "    movq %rbx, %rdi\n"
        "    call *%r12\n"
        "    movq %rax, %rsp\n"
        "    jmp cpu_fiber_resume\n"
        "    .cfi_endproc\n"
        ".size cpu_fiber_start, . - cpu_fiber_start\n"
        ".popsection\n");

struct cpu_fiber *cpu_fiber_create(char *stack_top, cpu_fiber_function *function, void *argument) {
    struct cpu_fiber *fiber = (struct cpu_fiber *)stack_top - 1;
    *fiber =
        (struct cpu_fiber){.r12 = (void *)function, .rbx = argument, .resume = cpu_fiber_start};
    return fiber;
}

void cpu_stack_probe(void) {
    __asm__ volatile("cmpb $0, %c0(%%rsp)" : : "i"(-CPU_STACK_PROBE_BYTES) : "cc");
}
