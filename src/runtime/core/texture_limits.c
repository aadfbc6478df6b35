#include "runtime/core/texture_limits.h"

#include "base/memory.h"
#include "hal/backend.h"

static void set_all(int *limits, size_t count, int value) {
    for (size_t i = 0; i < count; i++) limits[i] = value;
}
#define SET_ALL(limits, value) set_all(limits, COUNT_OF(limits), value)

void texture_limits_describe(hipDeviceProp_t *properties) {
    properties->textureAlignment = properties->surfaceAlignment = BACKEND_MEMORY_ALIGNMENT;
    properties->texturePitchAlignment = PITCH_ALIGNMENT;
    properties->maxTexture1D = properties->maxTexture1DMipmap = properties->maxSurface1D = MAX_1D;
    properties->maxTexture1DLinear = MAX_LINEAR;
    properties->maxTextureCubemap = properties->maxSurfaceCubemap = MAX_2D;
    SET_ALL(properties->maxTexture2D, MAX_2D);
    SET_ALL(properties->maxTexture2DMipmap, MAX_2D);
    SET_ALL(properties->maxTexture2DGather, MAX_2D);
    SET_ALL(properties->maxTexture2DLinear, MAX_2D);
    SET_ALL(properties->maxTexture2DLayered, MAX_2D);
    SET_ALL(properties->maxSurface2D, MAX_2D);
    SET_ALL(properties->maxSurface2DLayered, MAX_2D);
    SET_ALL(properties->maxTexture3D, MAX_3D);
    SET_ALL(properties->maxTexture3DAlt, MAX_3D);
    SET_ALL(properties->maxSurface3D, MAX_3D);
    properties->maxTexture2DLinear[2] = MAX_PITCH;
    properties->maxTexture1DLayered[0] = properties->maxSurface1DLayered[0] = MAX_1D;
    properties->maxTexture1DLayered[1] = properties->maxSurface1DLayered[1] = MAX_LAYERS;
    properties->maxTexture2DLayered[2] = properties->maxSurface2DLayered[2] = MAX_LAYERS;
    properties->maxTextureCubemapLayered[0] = properties->maxSurfaceCubemapLayered[0] = MAX_2D;
    properties->maxTextureCubemapLayered[1] = properties->maxSurfaceCubemapLayered[1] = MAX_LAYERS;
}
