/* Finding and opening the devices of one kind. */
#ifndef ANYHIP_HAL_PLATFORM_H
#define ANYHIP_HAL_PLATFORM_H

#include "hal/backend.h"

struct platform {
    /* Counts the usable devices. With none, *why_not may be set to a lasting text. Called once,
     * before `open`. The CPU counts one, and opens as many as it is asked for. */
    int (*probe)(const char **why_not);
    /* Cheap, as every listed device is opened. Devices are never closed. `properties` arrives
     * zeroed but for gcnArchName, warpSize and the `arch` bits, which belong to the runtime, and
     * sharedMemPerBlock, which a device with a limit of its own replaces. */
    hipError_t (*open)(int ordinal, struct backend_device **device, hipDeviceProp_t *properties);
    /* As `open` gives it. A tool's platform leaves this to the platform that it wraps. */
    hipUUID (*uuid)(int ordinal);
    /* Optional: the program registers an image, usually before `main` and before any probe. */
    void (*announce_image)(const void *image);
};

#endif
