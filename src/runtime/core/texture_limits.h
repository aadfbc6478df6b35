/* The largest arrays and textures, which are the same on every device. */
#ifndef ANYHIP_RUNTIME_CORE_TEXTURE_LIMITS_H
#define ANYHIP_RUNTIME_CORE_TEXTURE_LIMITS_H

#include <hip/hip_runtime_api.h>

enum { CUBE_FACES = 6 };

/* In texels. */
struct texture_limits {
    int side_1d, side_2d, side_3d, depth, layers, linear;
    size_t pitch_alignment; /* in bytes */
};

struct texture_limits texture_limits(void);
void texture_limits_describe(hipDeviceProp_t *properties);

#endif
