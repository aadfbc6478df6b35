/* The processor and memory that this process may use. */
#ifndef ANYHIP_HAL_CPU_MACHINE_H
#define ANYHIP_HAL_CPU_MACHINE_H

#include "hal/cpu/arch.h"

#include <stdbool.h>
#include <stddef.h>

struct cpu_machine {
    char model[49];
    unsigned workers;    /* ANYHIP_THREADS, else what affinity and the cgroup allow */
    size_t memory_bytes; /* physical memory, or the cgroup's limit */
    size_t cache_bytes;  /* of the last level */
    unsigned clock_khz;
};

/* Asks the system on the first call. Thread-safe. */
const struct cpu_machine *cpu_machine(void);

/* Whether a debugger, or another tracer, is attached now. */
bool cpu_is_traced(void);

#endif
