/* From a texture's settings to the descriptor that kernels read. */
#ifndef ANYHIP_RUNTIME_TEXTURE_DESCRIPTOR_H
#define ANYHIP_RUNTIME_TEXTURE_DESCRIPTOR_H

#include "runtime/texture/array.h"

struct texture_settings {
    hipResourceDesc resource;
    hipTextureDesc sampling;
    hipResourceViewDesc view;
    bool has_view;
    bool starts_at_any_texel; /* rather than at a multiple of the device's textureAlignment */
};

/* Checks the settings and writes what kernels read. */
hipError_t texture_describe(const struct texture_settings *settings, struct device *device,
                            struct __hip_texture *descriptor);

#endif
