/* The largest arrays and textures, which are the same on every device. */
#ifndef ANYHIP_RUNTIME_CORE_TEXTURE_LIMITS_H
#define ANYHIP_RUNTIME_CORE_TEXTURE_LIMITS_H

#include <hip/device/descriptors.h>
#include <hip/hip_runtime_api.h>

/* Sampling is device code, so these only need to keep coordinates exact and cover what GPUs allow.
 */
enum {
    MAX_1D = 1 << (__ANYHIP_MAX_LEVELS - 1),
    MAX_2D = 1 << 16,
    MAX_3D = 1 << 14,
    MAX_LAYERS = 1 << 13,
    MAX_LINEAR = 1 << 30,
    MAX_PITCH = 1 << 24,
    PITCH_ALIGNMENT = 32,
    CUBE_FACES = 6,
};

void texture_limits_describe(hipDeviceProp_t *properties);

#endif
