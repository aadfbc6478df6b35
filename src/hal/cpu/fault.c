#include "hal/cpu/fault.h"

#include "base/demangle.h"
#include "base/diagnostic.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>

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

hipError_t cpu_fault_error(enum cpu_fault_kind kind) { return kinds[kind].error; }

static void append_index(struct text *message, const char *name, const uint32_t *index) {
    text_format(message, ", %s (%u, %u, %u)", name, index[0], index[1], index[2]);
}

void cpu_fault_report(const struct cpu_fault *fault, const char *kernel) {
    char *name = demangle(kernel);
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
