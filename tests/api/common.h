/* What the tests of the host API share. */
#ifndef ANYHIP_TESTS_API_COMMON_H
#define ANYHIP_TESTS_API_COMMON_H

#include "harness/test.h"

#include <hip/hip_runtime_api.h>

#include <stdatomic.h>

/* Holds a stream until it is opened, so that a test sees work in flight whatever the timing. */
struct gate {
    atomic_bool open;
};

void gate_close(struct gate *gate, hipStream_t stream);
static inline void gate_open(struct gate *gate) { gate->open = true; }

/* Zeroed device memory, and one int of it after all work of the null stream. */
int *device_ints(size_t count);
int read_int(const int *address);

/* A kernel of module.hip, from a module that stays loaded. */
hipFunction_t module_kernel(const char *name);
/* Adds `amount` to `count` ints. */
hipError_t launch_add(int *values, unsigned count, int amount, hipStream_t stream);

/* Counts the running case as skipped unless there is a device 1. */
bool has_second_device(void);

#endif
