/* Reads and writes of arrays through surface objects. x counts bytes, and nothing is converted. */
#pragma once

#include <hip/device/sampling.h>
#include <hip/surface_types.h>

namespace __anyhip {

/* Null for an access that is dropped. */
template <class T>
__ANYHIP_DEVICE T *surface_element(const __hip_surface &surface, int x, int y, int z, int mode) {
    const int last_x = surface.width * surface.texel_bytes - int(sizeof(T));
    const int inner_x = clamp_index(x, last_x + 1), inner_y = clamp_index(y, surface.height),
              inner_z = clamp_index(z, surface.depth);
    const bool inside = inner_x == x && inner_y == y && inner_z == z;
    if (last_x < 0 || (!inside && mode != hipBoundaryModeClamp)) {
        if (mode == hipBoundaryModeTrap) __builtin_trap();
        return nullptr;
    }
    char *row = surface.texels + inner_z * surface.slice_pitch + inner_y * surface.row_pitch;
    return reinterpret_cast<T *>(row + inner_x);
}

} // namespace __anyhip

#ifdef __ANYHIP_STRICT
#define __ANYHIP_RETURNING_READ(...)
#else
#define __ANYHIP_RETURNING_READ(name, coordinates, ...)                                            \
    template <class T>                                                                             \
    __ANYHIP_DEVICE T name##read(hipSurfaceObject_t object, __VA_ARGS__,                           \
                                 hipSurfaceBoundaryMode mode = hipBoundaryModeZero) {              \
        const T *element = __anyhip::surface_element<T>(*object, __ANYHIP_XYZ coordinates, mode);  \
        return element ? *element : T();                                                           \
    }
#endif

#define __ANYHIP_SURFACE(name, coordinates, ...)                                                   \
    template <class T>                                                                             \
    __ANYHIP_IMAGE_FUNCTION void name##read(T *value, hipSurfaceObject_t object, __VA_ARGS__,      \
                                            hipSurfaceBoundaryMode mode = hipBoundaryModeZero) {   \
        const T *element = __anyhip::surface_element<T>(*object, __ANYHIP_XYZ coordinates, mode);  \
        *value = element ? *element : T();                                                         \
    }                                                                                              \
    __ANYHIP_RETURNING_READ(name, coordinates, __VA_ARGS__)                                        \
    template <class T>                                                                             \
    __ANYHIP_IMAGE_FUNCTION void name##write(T value, hipSurfaceObject_t object, __VA_ARGS__,      \
                                             hipSurfaceBoundaryMode mode = hipBoundaryModeZero) {  \
        if (T *element = __anyhip::surface_element<T>(*object, __ANYHIP_XYZ coordinates, mode))    \
            *element = value;                                                                      \
    }
#define __ANYHIP_XYZ(x, y, z) x, y, z

__ANYHIP_SURFACE(surf1D, (x, 0, 0), int x)
__ANYHIP_SURFACE(surf2D, (x, y, 0), int x, int y)
__ANYHIP_SURFACE(surf3D, (x, y, z), int x, int y, int z)
__ANYHIP_SURFACE(surf1DLayered, (x, 0, layer), int x, int layer)
__ANYHIP_SURFACE(surf2DLayered, (x, y, layer), int x, int y, int layer)
__ANYHIP_SURFACE(surfCubemap, (x, y, face), int x, int y, int face)
/* ROCm names the face and the layer apart, and CUDA counts faces through all layers. */
__ANYHIP_SURFACE(surfCubemapLayered, (x, y, 6 * layer + face), int x, int y, int face, int layer)
#if !defined(__ANYHIP_STRICT) || defined(__ANYHIP_CUDA__)
__ANYHIP_SURFACE(surfCubemapLayered, (x, y, face), int x, int y, int face)
#endif
