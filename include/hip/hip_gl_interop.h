/* Sharing with OpenGL. Declared so that programs build: each call returns hipErrorNotSupported. */
#ifndef ANYHIP_HIP_GL_INTEROP_H
#define ANYHIP_HIP_GL_INTEROP_H

#include "hip_runtime_api.h"

typedef enum hipGLDeviceList {
    hipGLDeviceListAll = 1,
    hipGLDeviceListCurrentFrame,
    hipGLDeviceListNextFrame
} hipGLDeviceList;

ANYHIP_BEGIN_API

hipError_t hipGLGetDevices(unsigned *count, int *devices, unsigned capacity, hipGLDeviceList list);
hipError_t hipGraphicsGLRegisterBuffer(hipGraphicsResource **resource, unsigned buffer,
                                       unsigned flags);
hipError_t hipGraphicsGLRegisterImage(hipGraphicsResource **resource, unsigned image,
                                      unsigned target, unsigned flags);

ANYHIP_END_API

#endif
