/* What a texture or surface object points to, in device memory. The runtime writes these and
 * kernels read them. Stored executables hold such kernels, so fields are only ever added at the
 * end. */
#pragma once

#include "../api/common.h"

enum { __ANYHIP_MAX_LEVELS = 18 };

/* Slices also hold layers and the faces of a cube. No size is 0. */
struct __hip_surface {
    char *texels;
    size_t row_pitch, slice_pitch;
    int width, height, depth;
    int texel_bytes;
};

struct __hip_texture {
    uint8_t format; /* a hipArray_Format */
    uint8_t channels;
    uint8_t scales_integers; /* to [0, 1] or [-1, 1] */
    uint8_t decodes_srgb;
    uint8_t normalized_coordinates;
    uint8_t blends_texels, blends_levels;
    uint8_t address_modes[3];
    float level_bias, lowest_level, highest_level; /* the two bounds are among the levels */
    uint32_t border[4];                            /* the bits that a read outside gives */
    struct __hip_surface levels[__ANYHIP_MAX_LEVELS];
    uint64_t sampler; /* the device's own for the first level; 0 if it has none for this texture */
};
