/* Memory without an address, as hipMemCreate makes it. The memory lasts while the program holds its
 * handle or has it mapped. Thread-safe. */
#ifndef ANYHIP_RUNTIME_MEMORY_PHYSICAL_H
#define ANYHIP_RUNTIME_MEMORY_PHYSICAL_H

#include "hal/mapping.h"
#include "runtime/core/device.h"

struct physical_memory {
    struct object object;
    struct device *device;
    struct backend_memory *inner;
    struct memory_description description;
    hipMemAllocationProp properties;
    size_t holders, mappings; /* under physical.c's lock */
};

/* Of every address that is reserved or mapped. The runtime has started. */
size_t mapping_grain(void);
/* Sizes need only be whole pages. That is ROCm's granularity, which programs take for granted. */
bool is_mapping_size(size_t bytes);

/* The device at a location, or null for the host. */
hipError_t location_find(hipMemLocation location, struct device **device);
/* Gives the device that would provide such memory. */
hipError_t physical_check(const hipMemAllocationProp *properties, struct device **provider);

hipError_t physical_create(size_t bytes, const hipMemAllocationProp *properties,
                           hipMemGenericAllocationHandle_t *handle);
/* The memory becomes the current device's. */
hipError_t physical_import(int descriptor, hipMemGenericAllocationHandle_t *handle);
/* Takes a reference. */
hipError_t physical_acquire(hipMemGenericAllocationHandle_t handle,
                            struct physical_memory **memory);

enum physical_use { PHYSICAL_HELD, PHYSICAL_MAPPED };
/* False if the memory has no use left, and so is gone for the program. */
bool physical_add_use(struct physical_memory *memory, enum physical_use use);
/* False if the memory has no such use. */
bool physical_end_use(struct physical_memory *memory, enum physical_use use);

#endif
