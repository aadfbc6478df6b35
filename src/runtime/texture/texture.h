/* Texture and surface objects. The handle is the address of a descriptor in device memory, and the
 * runtime keeps the settings that the program gave. */
#ifndef ANYHIP_RUNTIME_TEXTURE_TEXTURE_H
#define ANYHIP_RUNTIME_TEXTURE_TEXTURE_H

#include "runtime/texture/descriptor.h"

hipError_t texture_create(hipTextureObject_t *handle, const struct texture_settings *settings);
hipError_t texture_find(hipTextureObject_t handle, struct texture_settings *settings);
/* Accepts null. */
hipError_t texture_destroy(hipTextureObject_t handle);

static inline unsigned texture_driver_flags(enum hipTextureReadMode mode, bool normalized,
                                            bool srgb) {
    return (mode == hipReadModeElementType ? HIP_TRSF_READ_AS_INTEGER : 0) |
           (normalized ? HIP_TRSF_NORMALIZED_COORDINATES : 0) | (srgb ? HIP_TRSF_SRGB : 0);
}

/* The device's allocations are about to be freed. */
void textures_reset(struct device *device);

hipError_t surface_create(hipSurfaceObject_t *handle, const struct array *array);
/* Accepts null. */
hipError_t surface_destroy(hipSurfaceObject_t handle);

#endif
