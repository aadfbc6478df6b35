/* An array is device memory in rows and slices without gaps, behind a handle. */
#ifndef ANYHIP_RUNTIME_TEXTURE_ARRAY_H
#define ANYHIP_RUNTIME_TEXTURE_ARRAY_H

#include "runtime/device.h"
#include "runtime/texture/format.h"

#include <hip/device/descriptors.h>

struct array_shape {
    struct format format;
    hipExtent extent; /* as the program gave it: 0 for a missing dimension */
    unsigned flags;
};

/* Nothing in it changes. */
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

/* Rewrites a copy so that pitched pointers stand for its arrays. Where `in_texels` is set, an
 * array's x and the width count its texels, and otherwise bytes. */
hipError_t arrays_resolve(hipMemcpy3DParms *copy, bool in_texels);

/* The address of byte x of row y; null if fewer than `bytes` follow it in the first slice. */
void *array_bytes(hipArray_const_t handle, size_t x, size_t y, size_t bytes);

void arrays_set_limits(hipDeviceProp_t *properties);

/* The device's allocations are about to be freed. */
void arrays_reset(struct device *device);

#endif
