/* An array is device memory in rows and slices without gaps, behind a handle. */
#ifndef ANYHIP_RUNTIME_TEXTURE_ARRAY_H
#define ANYHIP_RUNTIME_TEXTURE_ARRAY_H

#include "runtime/core/device.h"
#include "runtime/texture/format.h"

#include <hip/device/descriptors.h>

struct array_shape {
    struct format format;
    hipExtent extent; /* as the program gave it: 0 for a missing dimension */
    unsigned flags;
};

/* Never changes once it is made. */
struct array {
    struct object object;
    struct device *device;
    struct array_shape shape;
    struct __hip_surface memory;
    bool is_level; /* of a mipmapped array, which frees it */
};

/* Copies the array out. A bad handle gives hipErrorInvalidHandle. */
hipError_t array_find(hipArray_const_t handle, struct array *found);

/* The levels' handles, or none for a bad handle. */
struct mipmap_levels {
    unsigned count;
    hipArray_t arrays[__ANYHIP_MAX_LEVELS];
};
struct mipmap_levels mipmap_levels(hipMipmappedArray_const_t handle);

/* The device's allocations are about to be freed. */
void arrays_reset(struct device *device);

/* For the current device. `is_level` says that it belongs to a mipmapped array. */
hipError_t array_create(hipArray_t *handle, struct array_shape shape, bool is_level);
hipError_t array_destroy(hipArray_t handle, bool is_level);
/* A `count` of levels that the shape cannot have is lowered. */
hipError_t mipmap_create(hipMipmappedArray_t *handle, struct array_shape shape, unsigned count);
hipError_t mipmap_destroy(hipMipmappedArray_t handle);

#endif
