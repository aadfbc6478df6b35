/* A CPU device: its limits and its state. */
#ifndef ANYHIP_HAL_CPU_DEVICE_H
#define ANYHIP_HAL_CPU_DEVICE_H

#include "contract/limits.h"
#include "hal/backend.h"
#include "hal/cpu/heap.h"

#include <stdatomic.h>

/* A worker counts as a multiprocessor. The sizes are a gfx1030's, so what fits here fits there. */
enum {
    CPU_RESIDENT_THREADS = 2048, /* per multiprocessor */
    CPU_RESIDENT_BLOCKS = 32,
};

struct cpu_device {
    struct backend_device base;

    /* Any thread may write these. */
    _Atomic hipError_t fault; /* the first; no kernel, copy or fill runs after it */
    atomic_bool printed;      /* a kernel has written to stdout since it was last flushed */
    atomic_size_t allocated_bytes;
    struct cpu_heap heap;
    atomic_size_t stack_limit, heap_limit, printf_limit;
};

static inline hipError_t cpu_device_fault(const struct cpu_device *device) {
    return atomic_load_explicit(&device->fault, memory_order_acquire);
}

#endif
