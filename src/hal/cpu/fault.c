#include "hal/cpu/fault.h"

#include "base/demangle.h"
#include "base/diagnostic.h"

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
    [CPU_FAULT_ASSERT] = {hipErrorAssert, "an assertion failed"},
    [CPU_FAULT_FREE] = {hipErrorIllegalAddress,
                        "free of what malloc did not give, or an overrun damaged:"},
    [CPU_FAULT_RESOURCES] = {hipErrorLaunchOutOfResources, "too little memory or too few threads"},
};

hipError_t cpu_fault_error(enum cpu_fault_kind kind) { return kinds[kind].error; }

struct fault_detail {
    char text[64];
};

static struct fault_detail describe_index(bool known, const char *name, const uint32_t *index) {
    struct fault_detail detail = {""};
    if (known)
        (void)snprintf(detail.text, sizeof detail.text, ", %s (%u, %u, %u)", name, index[0],
                       index[1], index[2]);
    return detail;
}

/* Works without memory, as the fault may be that there is none. */
void cpu_fault_report(const struct cpu_fault *fault, const char *kernel) {
    char *name = try_demangle(kernel);
    struct fault_detail address = {""};
    if (fault->kind == CPU_FAULT_ADDRESS || fault->kind == CPU_FAULT_FREE)
        (void)snprintf(address.text, sizeof address.text, " 0x%zx", (size_t)fault->address);
    (void)fflush(stdout); /* what the kernel printed comes first */
    report_error("kernel %s%s%s: %s%s", name ? name : kernel,
                 describe_index(fault->has_block, "block", fault->block).text,
                 describe_index(fault->has_thread, "thread", fault->thread).text,
                 fault->assertion ? fault->assertion : kinds[fault->kind].text, address.text);
    free((void *)fault->assertion);
    free(name);
}
