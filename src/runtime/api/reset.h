/* Resetting a device, which takes every part of the runtime in turn. */
#ifndef ANYHIP_RUNTIME_API_RESET_H
#define ANYHIP_RUNTIME_API_RESET_H

#include <hip/hip_runtime_api.h>

/* Waits for the device, then destroys all that the program has on it. */
hipError_t device_reset(int ordinal);

#endif
