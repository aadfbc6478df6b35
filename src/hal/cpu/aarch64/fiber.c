/* Fibers on aarch64. swapcontext makes a system call for the signal mask, which would cost a
 * hundred times what this switch does. */
#include "hal/cpu/arch.h"

#include <assert.h>

/* What a suspended fiber has stored on its stack. Of the vector registers, a call keeps only the
 * low halves of eight, with or without SVE. */
struct cpu_fiber {
    void *x19, *x20, *x21_to_x28[8], *frame;
    void (*resume)(void);
    double d8_to_d15[8];
};
static_assert(sizeof(struct cpu_fiber) == 160, "the assembly below has this layout");

__attribute__((visibility("hidden"))) void cpu_fiber_start(void);

/* A new fiber has its function in x19 and the argument in x20. Its undefined return address ends a
 * debugger's backtrace; the nop puts the instruction before the entry under the same rule. */
__asm__(".pushsection .text\n"
        ".macro cpu_fiber_save first, second, offset\n"
        "    stp \\first, \\second, [sp, \\offset]\n"
        "    .cfi_rel_offset \\first, \\offset\n"
        "    .cfi_rel_offset \\second, \\offset + 8\n"
        ".endm\n"
        ".macro cpu_fiber_restore first, second, offset\n"
        "    ldp \\first, \\second, [sp, \\offset]\n"
        "    .cfi_restore \\first\n"
        "    .cfi_restore \\second\n"
        ".endm\n"
        ".macro cpu_fiber_pairs move\n"
        "    \\move x19, x20, 0\n"
        "    \\move x21, x22, 16\n"
        "    \\move x23, x24, 32\n"
        "    \\move x25, x26, 48\n"
        "    \\move x27, x28, 64\n"
        "    \\move x29, x30, 80\n"
        "    \\move d8, d9, 96\n"
        "    \\move d10, d11, 112\n"
        "    \\move d12, d13, 128\n"
        "    \\move d14, d15, 144\n"
        ".endm\n"
        ".p2align 4\n"
        ".globl cpu_fiber_switch, cpu_fiber_resume, cpu_fiber_start\n"
        ".hidden cpu_fiber_switch, cpu_fiber_resume, cpu_fiber_start\n"
        ".type cpu_fiber_switch, %function\n"
        "cpu_fiber_switch:\n"
        "    .cfi_startproc\n"
        "    sub sp, sp, 160\n"
        "    .cfi_adjust_cfa_offset 160\n"
        "    cpu_fiber_pairs cpu_fiber_save\n"
        "    mov x2, sp\n"
        "    str x2, [x0]\n"
        "    mov sp, x1\n"
        "cpu_fiber_resume:\n"
        "    cpu_fiber_pairs cpu_fiber_restore\n"
        "    add sp, sp, 160\n"
        "    .cfi_adjust_cfa_offset -160\n"
        "    ret\n"
        "    .cfi_endproc\n"
        ".size cpu_fiber_switch, . - cpu_fiber_switch\n"
        ".type cpu_fiber_start, %function\n"
        "    .cfi_startproc\n"
        "    .cfi_undefined x30\n"
        "    nop\n"
        "cpu_fiber_start:\n"
        "    mov x0, x20\n"
        "    blr x19\n"
        "    mov sp, x0\n"
        "    b cpu_fiber_resume\n"
        "    .cfi_endproc\n"
        ".size cpu_fiber_start, . - cpu_fiber_start\n"
        ".popsection\n");

struct cpu_fiber *cpu_fiber_create(char *stack_top, cpu_fiber_function *function, void *argument) {
    struct cpu_fiber *fiber = (struct cpu_fiber *)stack_top - 1;
    *fiber =
        (struct cpu_fiber){.x19 = (void *)function, .x20 = argument, .resume = cpu_fiber_start};
    return fiber;
}

void cpu_stack_probe(void) {
    __asm__ volatile("ldrb wzr, [sp, %0]" : : "r"(-(intptr_t)CPU_STACK_PROBE_BYTES));
}
