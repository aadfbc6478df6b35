/* Arrays: device memory with a shape and a format, for textures and surfaces. */
#ifndef ANYHIP_API_ARRAY_H
#define ANYHIP_API_ARRAY_H

#include "../texture_types.h"
#include "copy.h"

#define hipArrayDefault 0
#define hipArrayLayered 1
#define hipArraySurfaceLoadStore 2
#define hipArrayCubemap 4
#define hipArrayTextureGather 8

typedef struct HIP_ARRAY_DESCRIPTOR {
    size_t Width, Height;
    hipArray_Format Format;
    unsigned NumChannels;
} HIP_ARRAY_DESCRIPTOR;

typedef struct HIP_ARRAY3D_DESCRIPTOR {
    size_t Width, Height, Depth;
    hipArray_Format Format;
    unsigned NumChannels, Flags;
} HIP_ARRAY3D_DESCRIPTOR;

typedef struct hipMipmappedArray {
    void *data;
    hipChannelFormatDesc desc;
    unsigned type, width, height, depth, min_mipmap_level, max_mipmap_level, flags;
    hipArray_Format format;
    unsigned num_channels;
} hipMipmappedArray;
typedef hipMipmappedArray *hipMipmappedArray_t, *hipmipmappedArray;
typedef const hipMipmappedArray *hipMipmappedArray_const_t;

typedef struct hipArrayMemoryRequirements {
    size_t alignment, size;
} hipArrayMemoryRequirements;

ANYHIP_BEGIN_API

/* Sizes are in texels, and 0 for a missing dimension. The depth counts layers and faces too. */
hipError_t hipMallocArray(hipArray_t *array, const hipChannelFormatDesc *format, size_t width,
                          size_t height ANYHIP_DEFAULT(0),
                          unsigned flags ANYHIP_DEFAULT(hipArrayDefault));
hipError_t hipMalloc3DArray(hipArray_t *array, const hipChannelFormatDesc *format, hipExtent extent,
                            unsigned flags);
hipError_t hipArrayCreate(hipArray_t *array, const HIP_ARRAY_DESCRIPTOR *description);
hipError_t hipArray3DCreate(hipArray_t *array, const HIP_ARRAY3D_DESCRIPTOR *description);
hipError_t hipFreeArray(hipArray_t array);
hipError_t hipArrayDestroy(hipArray_t array);

hipError_t hipArrayGetInfo(hipChannelFormatDesc *format, hipExtent *extent, unsigned *flags,
                           hipArray_t array);
hipError_t hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR *description, hipArray_t array);
hipError_t hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR *description, hipArray_t array);
hipError_t hipGetChannelDesc(hipChannelFormatDesc *format, hipArray_const_t array);

/* Each level is an array of half the size of the one before, and belongs to the whole. */
hipError_t hipMallocMipmappedArray(hipMipmappedArray_t *mipmap, const hipChannelFormatDesc *format,
                                   hipExtent extent, unsigned levels,
                                   unsigned flags ANYHIP_DEFAULT(0));
hipError_t hipMipmappedArrayCreate(hipMipmappedArray_t *mipmap, HIP_ARRAY3D_DESCRIPTOR *description,
                                   unsigned levels);
hipError_t hipFreeMipmappedArray(hipMipmappedArray_t mipmap);
hipError_t hipMipmappedArrayDestroy(hipMipmappedArray_t mipmap);
hipError_t hipGetMipmappedArrayLevel(hipArray_t *array, hipMipmappedArray_const_t mipmap,
                                     unsigned level);
hipError_t hipMipmappedArrayGetLevel(hipArray_t *array, hipMipmappedArray_t mipmap, unsigned level);

/* In these copies, x and the width are in bytes. */
hipError_t hipMemcpy2DToArray(hipArray_t to, size_t x, size_t y, const void *from, size_t pitch,
                              size_t width, size_t height, hipMemcpyKind kind);
hipError_t hipMemcpy2DToArrayAsync(hipArray_t to, size_t x, size_t y, const void *from,
                                   size_t pitch, size_t width, size_t height, hipMemcpyKind kind,
                                   hipStream_t stream ANYHIP_DEFAULT(nullptr));
hipError_t hipMemcpy2DFromArray(void *to, size_t pitch, hipArray_const_t from, size_t x, size_t y,
                                size_t width, size_t height, hipMemcpyKind kind);
hipError_t hipMemcpy2DFromArrayAsync(void *to, size_t pitch, hipArray_const_t from, size_t x,
                                     size_t y, size_t width, size_t height, hipMemcpyKind kind,
                                     hipStream_t stream ANYHIP_DEFAULT(nullptr));
hipError_t hipMemcpy2DArrayToArray(hipArray_t to, size_t to_x, size_t to_y, hipArray_const_t from,
                                   size_t from_x, size_t from_y, size_t width, size_t height,
                                   hipMemcpyKind kind);
/* These two go on in the next row at the end of one. */
hipError_t hipMemcpyToArray(hipArray_t to, size_t x, size_t y, const void *from, size_t bytes,
                            hipMemcpyKind kind);
hipError_t hipMemcpyFromArray(void *to, hipArray_const_t from, size_t x, size_t y, size_t bytes,
                              hipMemcpyKind kind);
/* And these stay in the first row. */
hipError_t hipMemcpyHtoA(hipArray_t to, size_t x, const void *from, size_t bytes);
hipError_t hipMemcpyAtoH(void *to, hipArray_t from, size_t x, size_t bytes);
hipError_t hipMemcpyDtoA(hipArray_t to, size_t x, hipDeviceptr_t from, size_t bytes);
hipError_t hipMemcpyAtoD(hipDeviceptr_t to, hipArray_t from, size_t x, size_t bytes);
hipError_t hipMemcpyAtoA(hipArray_t to, size_t to_x, hipArray_t from, size_t from_x, size_t bytes);
hipError_t hipMemcpyHtoAAsync(hipArray_t to, size_t x, const void *from, size_t bytes,
                              hipStream_t stream);
hipError_t hipMemcpyAtoHAsync(void *to, hipArray_t from, size_t x, size_t bytes,
                              hipStream_t stream);

hipError_t hipMipmappedArrayGetMemoryRequirements(hipArrayMemoryRequirements *needs,
                                                  hipMipmappedArray_t array, hipDevice_t device);

ANYHIP_END_API

#endif
