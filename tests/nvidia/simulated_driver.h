/* What a test can do with the libcuda.so.1 of simulated_driver.c, beyond the driver's own calls. */
#ifndef ANYHIP_TESTS_NVIDIA_SIMULATED_DRIVER_H
#define ANYHIP_TESTS_NVIDIA_SIMULATED_DRIVER_H

#include "hal/nvidia/driver/driver.h"

#include <stdatomic.h>

struct simulation {
    atomic_int hangs; /* calls that the real driver would have blocked in for good */
    atomic_int contexts, managed_allocations, refreshes;
    atomic_int retentions; /* of the primary context, so far */
    atomic_int objects;    /* allocations, streams, events, modules and contexts that are live */
    atomic_bool faulted;
};

extern struct simulation simulation;

#define DRIVER_FUNCTION(field, symbol, parameters) int symbol parameters;
#include "hal/nvidia/driver/functions.def"
#undef DRIVER_FUNCTION

#endif
