/* A kernel's fault, and its message. */
#ifndef ANYHIP_HAL_CPU_FAULT_H
#define ANYHIP_HAL_CPU_FAULT_H

#include <hip/hip_runtime_api.h>

#include <stdbool.h>
#include <stdint.h>

enum cpu_fault_kind {
    CPU_FAULT_NONE,
    CPU_FAULT_ADDRESS,
    CPU_FAULT_PROTECTION, /* the processor names no address */
    CPU_FAULT_STACK,
    CPU_FAULT_TRAP,
    CPU_FAULT_ASSERT,
    CPU_FAULT_FREE,
    CPU_FAULT_RESOURCES,
};

/* Blocks by their linear index, x fastest. */
struct cpu_block_range {
    uint64_t first, end;
};

struct cpu_fault {
    enum cpu_fault_kind kind;
    const void *address;
    const char *assertion; /* the message, from malloc; null if memory ran out */
    bool has_block, has_thread;
    uint32_t block[3], thread[3];
    struct cpu_block_range claim; /* the blocks that the worker had claimed */
};

hipError_t cpu_fault_error(enum cpu_fault_kind kind);

/* Prints the fault of the kernel with this mangled name, and frees the fault's assertion. */
void cpu_fault_report(const struct cpu_fault *fault, const char *kernel);

#endif
