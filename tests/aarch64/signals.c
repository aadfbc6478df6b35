/* What a handler learns of a faulting instruction, and how it steps over one. */
#include "hal/cpu/arch.h"
#include "harness/test.h"

#include <sys/auxv.h>
#include <sys/mman.h>

static uint64_t *page;
static volatile struct {
    int faults, steps;
    bool wrote;
} seen;

static void protect(int protection) { mprotect(page, getauxval(AT_PAGESZ), protection); }

static void handle(int number, siginfo_t *info, void *context) {
    if (number == SIGSEGV) {
        seen.faults++;
        seen.wrote = cpu_context_was_writing(context);
        protect(PROT_READ | PROT_WRITE);
        EXPECT(cpu_context_begin_step(context));
    } else if (cpu_context_end_step(info, context)) {
        seen.steps++;
        protect(PROT_NONE);
    } else {
        EXPECT(cpu_context_pass_breakpoint(context));
    }
}

static void begin(void) {
    const struct sigaction action = {.sa_sigaction = handle, .sa_flags = SA_SIGINFO};
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGTRAP, &action, NULL);
    page = mmap(NULL, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

#define EXPECT_ACCESS(writes, instruction)                                                         \
    do {                                                                                           \
        seen.faults = seen.steps = 0;                                                              \
        __asm__ volatile(".arch armv8.4-a+sve\n" instruction                                       \
                         :                                                                         \
                         : "r"(page)                                                               \
                         : "x10", "x11", "x12", "x13", "v0", "v1", "memory");                      \
        if (seen.faults != 1 || seen.steps != 1 || seen.wrote != (writes))                         \
            FAIL("%s: %d faults, %d steps, wrote %d", instruction, seen.faults, seen.steps,        \
                 seen.wrote);                                                                      \
    } while (0)

TEST(loads_are_told_from_stores_and_each_is_stepped) {
    begin();
    EXPECT_ACCESS(false, "ldr x10, [%0]");
    EXPECT_ACCESS(false, "ldrsb x10, [%0, 1]");
    EXPECT_ACCESS(false, "ldr q0, [%0]");
    EXPECT_ACCESS(false, "ldp x10, x11, [%0]");
    EXPECT_ACCESS(false, "ld1 {v0.4s}, [%0]");
    EXPECT_ACCESS(false, "ldar x10, [%0]");
    EXPECT_ACCESS(true, "strb w10, [%0, xzr]");
    EXPECT_ACCESS(true, "str q0, [%0]");
    EXPECT_ACCESS(true, "stur d0, [%0, 1]");
    EXPECT_ACCESS(true, "stp q0, q1, [%0]");
    EXPECT_ACCESS(true, "st2 {v0.4s, v1.4s}, [%0]");
    EXPECT_ACCESS(true, "stlr x10, [%0]");
    if (!(getauxval(AT_HWCAP) & HWCAP_SVE)) return;
    EXPECT_ACCESS(false, "ldr z0, [%0]");
    EXPECT_ACCESS(true, "str z0, [%0]");
}

TEST(a_stepped_instruction_has_its_effect_once) {
    begin();
    seen.steps = 0;
    volatile uint64_t *count = page;
    for (int i = 0; i < 3; i++) *count = *count + 2;
    EXPECT_EQ(*count, 6);
    EXPECT_EQ(seen.steps, 7);
}

TEST(a_breakpoint_for_a_debugger_is_passed) {
    begin();
    seen.steps = 0;
    __asm__ volatile("brk 0xf000");
    EXPECT_EQ(seen.steps, 0);
}
