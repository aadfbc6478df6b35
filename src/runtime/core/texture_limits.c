#include "runtime/core/texture_limits.h"

#include "base/memory.h"
#include "hal/backend.h"
#include "runtime/core/target.h"

#include <hip/device/descriptors.h>

enum { MAX_PITCH = 1 << 24 };

struct texture_limits texture_limits(void) {
    /* Sampling is device code, so ours only need to keep coordinates exact and cover what GPUs
     * allow. */
    static const struct texture_limits ours = {
        1 << (__ANYHIP_MAX_LEVELS - 1), 1 << 16, 1 << 14, 1 << 14, 1 << 13, 1 << 30, 32};
    static const struct texture_limits amds = {1 << 14, 1 << 14, 1 << 14, 1 << 13,
                                               1 << 13, 1 << 27, 256};
    return target_is_strict() ? amds : ours;
}

static void set_all(int *limits, size_t count, int value) {
    for (size_t i = 0; i < count; i++) limits[i] = value;
}
#define SET_ALL(limits, value) set_all(limits, COUNT_OF(limits), value)

void texture_limits_describe(hipDeviceProp_t *properties) {
    const struct texture_limits most = texture_limits();
    properties->textureAlignment = properties->surfaceAlignment = BACKEND_MEMORY_ALIGNMENT;
    properties->texturePitchAlignment = most.pitch_alignment;
    properties->maxTexture1D = properties->maxTexture1DMipmap = properties->maxSurface1D =
        most.side_1d;
    properties->maxTexture1DLinear = most.linear;
    properties->maxTextureCubemap = properties->maxSurfaceCubemap = most.side_2d;
    SET_ALL(properties->maxTexture2D, most.side_2d);
    SET_ALL(properties->maxTexture2DMipmap, most.side_2d);
    SET_ALL(properties->maxTexture2DGather, most.side_2d);
    SET_ALL(properties->maxTexture2DLinear, most.side_2d);
    SET_ALL(properties->maxTexture2DLayered, most.side_2d);
    SET_ALL(properties->maxSurface2D, most.side_2d);
    SET_ALL(properties->maxSurface2DLayered, most.side_2d);
    SET_ALL(properties->maxTexture3D, most.side_3d);
    SET_ALL(properties->maxTexture3DAlt, most.side_3d);
    SET_ALL(properties->maxSurface3D, most.side_3d);
    properties->maxTexture3D[2] = properties->maxTexture3DAlt[2] = properties->maxSurface3D[2] =
        most.depth;
    properties->maxTexture2DLinear[2] = MAX_PITCH;
    properties->maxTexture1DLayered[0] = properties->maxSurface1DLayered[0] = most.side_1d;
    properties->maxTexture1DLayered[1] = properties->maxSurface1DLayered[1] = most.layers;
    properties->maxTexture2DLayered[2] = properties->maxSurface2DLayered[2] = most.layers;
    properties->maxTextureCubemapLayered[0] = properties->maxSurfaceCubemapLayered[0] =
        most.side_2d;
    properties->maxTextureCubemapLayered[1] = properties->maxSurfaceCubemapLayered[1] = most.layers;
}
