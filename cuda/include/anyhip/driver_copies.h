/* The driver API's copies and fills. */
#pragma once

/* The layouts are those of hip_Memcpy2D and HIP_MEMCPY3D, with integers for device addresses. */
#define __ANYHIP_COPY_SIDE(side, host_type)                                                        \
    CUmemorytype side##MemoryType;                                                                 \
    host_type side##Host;                                                                          \
    CUdeviceptr side##Device;                                                                      \
    CUarray side##Array;                                                                           \
    size_t side##Pitch
typedef struct CUDA_MEMCPY2D_st {
    size_t srcXInBytes, srcY;
    __ANYHIP_COPY_SIDE(src, const void *);
    size_t dstXInBytes, dstY;
    __ANYHIP_COPY_SIDE(dst, void *);
    size_t WidthInBytes, Height;
} CUDA_MEMCPY2D;
typedef struct CUDA_MEMCPY3D_st {
    size_t srcXInBytes, srcY, srcZ, srcLOD;
    __ANYHIP_COPY_SIDE(src, const void *), srcHeight;
    size_t dstXInBytes, dstY, dstZ, dstLOD;
    __ANYHIP_COPY_SIDE(dst, void *), dstHeight;
    size_t WidthInBytes, Height, Depth;
} CUDA_MEMCPY3D;

__ANYHIP_FORM(cuMemcpy2D, (const CUDA_MEMCPY2D *copy), hipMemcpyParam2D((const hip_Memcpy2D *)copy))
__ANYHIP_FORM(cuMemcpy2DUnaligned, (const CUDA_MEMCPY2D *copy),
              hipDrvMemcpy2DUnaligned((const hip_Memcpy2D *)copy))
__ANYHIP_FORM(cuMemcpy2DAsync, (const CUDA_MEMCPY2D *copy, CUstream stream),
              hipMemcpyParam2DAsync((const hip_Memcpy2D *)copy, stream))
__ANYHIP_FORM(cuMemcpy3D, (const CUDA_MEMCPY3D *copy), hipDrvMemcpy3D((const HIP_MEMCPY3D *)copy))
__ANYHIP_FORM(cuMemcpy3DAsync, (const CUDA_MEMCPY3D *copy, CUstream stream),
              hipDrvMemcpy3DAsync((const HIP_MEMCPY3D *)copy, stream))

#define __ANYHIP_COPIES(name, to_type, from_type, kind)                                            \
    __ANYHIP_FORM(name, (to_type to, from_type from, size_t bytes),                                \
                  hipMemcpy(__ANYHIP_AT(to), __ANYHIP_AT(from), bytes, kind))                      \
    __ANYHIP_FORM(name##Async, (to_type to, from_type from, size_t bytes, CUstream stream),        \
                  hipMemcpyAsync(__ANYHIP_AT(to), __ANYHIP_AT(from), bytes, kind, stream))
__ANYHIP_COPIES(cuMemcpy, CUdeviceptr, CUdeviceptr, hipMemcpyDefault)
__ANYHIP_COPIES(cuMemcpyHtoD, CUdeviceptr, const void *, hipMemcpyHostToDevice)
__ANYHIP_COPIES(cuMemcpyDtoH, void *, CUdeviceptr, hipMemcpyDeviceToHost)
__ANYHIP_COPIES(cuMemcpyDtoD, CUdeviceptr, CUdeviceptr, hipMemcpyDeviceToDevice)

/* An address names its device. */
__ANYHIP_FORM(cuMemcpyPeer,
              (CUdeviceptr to, CUcontext to_context, CUdeviceptr from, CUcontext from_context,
               size_t bytes),
              to_context &&from_context ? hipMemcpyDtoD(__ANYHIP_AT(to), __ANYHIP_AT(from), bytes)
                                        : hipErrorInvalidContext)
__ANYHIP_FORM(cuMemcpyPeerAsync,
              (CUdeviceptr to, CUcontext to_context, CUdeviceptr from, CUcontext from_context,
               size_t bytes, CUstream stream),
              to_context &&from_context
                  ? hipMemcpyDtoDAsync(__ANYHIP_AT(to), __ANYHIP_AT(from), bytes, stream)
                  : hipErrorInvalidContext)
__ANYHIP_FORM(cuMemcpyAtoD, (CUdeviceptr to, CUarray from, size_t offset, size_t bytes),
              hipMemcpyAtoD(__ANYHIP_AT(to), from, offset, bytes))
__ANYHIP_FORM(cuMemcpyDtoA, (CUarray to, size_t offset, CUdeviceptr from, size_t bytes),
              hipMemcpyDtoA(to, offset, __ANYHIP_AT(from), bytes))

/* HIP counts a row's width in bytes. */
#define __ANYHIP_FILLS(bits, type, hip_type)                                                       \
    __ANYHIP_FORM(cuMemsetD##bits, (CUdeviceptr to, type value, size_t count),                     \
                  hipMemsetD##bits(__ANYHIP_AT(to), (hip_type)value, count))                       \
    __ANYHIP_FORM(cuMemsetD##bits##Async,                                                          \
                  (CUdeviceptr to, type value, size_t count, CUstream stream),                     \
                  hipMemsetD##bits##Async(__ANYHIP_AT(to), (hip_type)value, count, stream))        \
    __ANYHIP_FORM(cuMemsetD2D##bits,                                                               \
                  (CUdeviceptr to, size_t pitch, type value, size_t width, size_t height),         \
                  hipMemsetD2D##bits(__ANYHIP_AT(to), pitch, value, width * sizeof(type), height)) \
    __ANYHIP_FORM(                                                                                 \
        cuMemsetD2D##bits##Async,                                                                  \
        (CUdeviceptr to, size_t pitch, type value, size_t width, size_t height, CUstream stream),  \
        hipMemsetD2D##bits##Async(__ANYHIP_AT(to), pitch, value, width * sizeof(type), height,     \
                                  stream))
__ANYHIP_FILLS(8, unsigned char, unsigned char)
__ANYHIP_FILLS(16, unsigned short, unsigned short)
__ANYHIP_FILLS(32, unsigned, int)
