/* swapcontext makes a system call for the signal mask, which would cost a hundred times what this
 * switch does. */
#include "hal/cpu/fiber.h"

#include "base/memory.h"
#include "hal/cpu/machine.h"

#include <sanitizer/asan_interface.h>
#include <stdatomic.h>
#include <stdint.h>
#include <sys/mman.h>

#ifndef MADV_GUARD_INSTALL
#define MADV_GUARD_INSTALL 102 /* Linux 6.13: a guard that does not split the mapping */
#endif

enum {
    /* Kernels probe every page of a large frame; the C library's frames are smaller than this. */
    GUARD_BYTES = 64 << 10,
    /* Above the first frame, so that reading a little past a private array does not fault. */
    HEADROOM_BYTES = 8 << 10,
    /* Spreads the stacks' tops over the cache's sets. */
    STAGGER_BYTES = 5 * CPU_CACHE_LINE_BYTES,
    /* Linux allows a process 65530 by default. */
    MAPPING_BUDGET = 40000,
};

static atomic_size_t guard_mappings; /* of all stacks; any thread */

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

struct cpu_fiber *cpu_fiber_create(const struct cpu_stacks *stacks, size_t index,
                                   cpu_fiber_function *function, void *argument) {
    char *top = stacks->memory + ((index + 1) * stacks->stride) - HEADROOM_BYTES -
                (index * STAGGER_BYTES % CPU_PAGE_BYTES);
    struct cpu_fiber *fiber = (struct cpu_fiber *)top - 1;
    *fiber =
        (struct cpu_fiber){.r12 = (void *)function, .rbx = argument, .resume = cpu_fiber_start};
    return fiber;
}

void cpu_fiber_resume_after_signal(ucontext_t *context, struct cpu_fiber *next) {
    context->uc_mcontext.gregs[REG_RSP] = (greg_t)next;
    context->uc_mcontext.gregs[REG_RIP] = (greg_t)cpu_fiber_resume;
}

void cpu_stacks_release(struct cpu_stacks *stacks) {
    if (stacks->memory) {
        /* A fault abandons frames without unwinding them. */
        ASAN_UNPOISON_MEMORY_REGION(stacks->memory, stacks->stride * stacks->count);
        munmap(stacks->memory, stacks->stride * stacks->count);
    }
    atomic_fetch_sub(&guard_mappings, stacks->mappings);
    *stacks = (struct cpu_stacks){0};
}

static bool install_guards(struct cpu_stacks *stacks, bool essential) {
    bool light = madvise(stacks->memory, GUARD_BYTES, MADV_GUARD_INSTALL) == 0;
    if (!light) {
        stacks->mappings = 2 * stacks->count;
        size_t total = atomic_fetch_add(&guard_mappings, stacks->mappings) + stacks->mappings;
        if (total > MAPPING_BUDGET && !essential) return false;
    }
    for (size_t i = 0; i < stacks->count; i++) {
        char *guard = stacks->memory + (i * stacks->stride);
        if (light ? madvise(guard, GUARD_BYTES, MADV_GUARD_INSTALL)
                  : mprotect(guard, GUARD_BYTES, PROT_NONE))
            return false;
    }
    return true;
}

bool cpu_stacks_reserve(struct cpu_stacks *stacks, size_t count, size_t bytes, bool essential) {
    /* An odd number of pages spreads the stacks over the sets of the TLB. */
    size_t stride =
        align_up(bytes + GUARD_BYTES + HEADROOM_BYTES + CPU_PAGE_BYTES, CPU_PAGE_BYTES) |
        CPU_PAGE_BYTES;
    if (count <= stacks->count && stride <= stacks->stride) return true;
    if (count < stacks->count) count = stacks->count;
    if (stride < stacks->stride) stride = stacks->stride;
    cpu_stacks_release(stacks);

    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK;
    char *memory = mmap(NULL, stride * count, PROT_READ | PROT_WRITE, flags, -1, 0);
    if (memory == MAP_FAILED) return false;
    (void)madvise(memory, stride * count, MADV_NOHUGEPAGE);
    *stacks = (struct cpu_stacks){.memory = memory, .stride = stride, .count = count};
    if (install_guards(stacks, essential)) return true;
    cpu_stacks_release(stacks);
    return false;
}

bool cpu_stacks_in_guard(const struct cpu_stacks *stacks, const void *address) {
    uintptr_t offset = (uintptr_t)address - (uintptr_t)stacks->memory;
    return offset < stacks->stride * stacks->count && offset % stacks->stride < GUARD_BYTES;
}
