/* A kernel's faults: catching them, leaving the kernel, and telling the user. */
#ifndef ANYHIP_HAL_CPU_FAULT_H
#define ANYHIP_HAL_CPU_FAULT_H

#include <stdbool.h>
#include <stdint.h>

struct cpu_launch;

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
    const char *assertion; /* for free() */
    bool has_block, has_thread;
    uint32_t block[3], thread[3];
    struct cpu_block_range claim; /* that the block was part of */
};

/* Puts our signal handlers in front of the program's, if they are not there. */
void cpu_fault_watch_signals(void);

/* Gives the device and the launch this fault, unless the device has one. Safe in a signal handler.
 */
bool cpu_fault_record(struct cpu_launch *launch, const struct cpu_fault *fault);

/* Inside a kernel. The first records the fault as the running GPU thread's. */
_Noreturn void cpu_fault_raise(const struct cpu_fault *fault);
_Noreturn void cpu_fault_leave_kernel(void);

/* Prints the launch's fault, once its job is over. */
void cpu_fault_report(struct cpu_launch *launch);

#endif
