/* Texture and surface objects. The types and calls in capitals are the driver's spelling. */
#ifndef ANYHIP_API_TEXTURE_H
#define ANYHIP_API_TEXTURE_H

#include "../surface_types.h"
#include "array.h"

#define HIP_TRSA_OVERRIDE_FORMAT 1
#define HIP_TRSF_READ_AS_INTEGER 1
#define HIP_TRSF_NORMALIZED_COORDINATES 2
#define HIP_TRSF_SRGB 16

typedef enum hipResourceType {
    hipResourceTypeArray,
    hipResourceTypeMipmappedArray,
    hipResourceTypeLinear,
    hipResourceTypePitch2D
} hipResourceType;

typedef struct hipResourceDesc {
    hipResourceType resType;
    union {
        struct {
            hipArray_t array;
        } array;
        struct {
            hipMipmappedArray_t mipmap;
        } mipmap;
        struct {
            void *devPtr;
            hipChannelFormatDesc desc;
            size_t sizeInBytes;
        } linear;
        struct {
            void *devPtr;
            hipChannelFormatDesc desc;
            size_t width, height, pitchInBytes;
        } pitch2D;
    } res;
} hipResourceDesc;

typedef enum hipResourceViewFormat {
    hipResViewFormatNone,
    hipResViewFormatUnsignedChar1,
    hipResViewFormatUnsignedChar2,
    hipResViewFormatUnsignedChar4,
    hipResViewFormatSignedChar1,
    hipResViewFormatSignedChar2,
    hipResViewFormatSignedChar4,
    hipResViewFormatUnsignedShort1,
    hipResViewFormatUnsignedShort2,
    hipResViewFormatUnsignedShort4,
    hipResViewFormatSignedShort1,
    hipResViewFormatSignedShort2,
    hipResViewFormatSignedShort4,
    hipResViewFormatUnsignedInt1,
    hipResViewFormatUnsignedInt2,
    hipResViewFormatUnsignedInt4,
    hipResViewFormatSignedInt1,
    hipResViewFormatSignedInt2,
    hipResViewFormatSignedInt4,
    hipResViewFormatHalf1,
    hipResViewFormatHalf2,
    hipResViewFormatHalf4,
    hipResViewFormatFloat1,
    hipResViewFormatFloat2,
    hipResViewFormatFloat4,
    hipResViewFormatUnsignedBlockCompressed1,
    hipResViewFormatUnsignedBlockCompressed2,
    hipResViewFormatUnsignedBlockCompressed3,
    hipResViewFormatUnsignedBlockCompressed4,
    hipResViewFormatSignedBlockCompressed4,
    hipResViewFormatUnsignedBlockCompressed5,
    hipResViewFormatSignedBlockCompressed5,
    hipResViewFormatUnsignedBlockCompressed6H,
    hipResViewFormatSignedBlockCompressed6H,
    hipResViewFormatUnsignedBlockCompressed7
} hipResourceViewFormat;

/* Reads an array in another format of the same texel size, or only some levels and layers. */
typedef struct hipResourceViewDesc {
    hipResourceViewFormat format;
    size_t width, height, depth;
    unsigned firstMipmapLevel, lastMipmapLevel, firstLayer, lastLayer;
} hipResourceViewDesc;

typedef enum HIPresourcetype_enum {
    HIP_RESOURCE_TYPE_ARRAY,
    HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY,
    HIP_RESOURCE_TYPE_LINEAR,
    HIP_RESOURCE_TYPE_PITCH2D
} HIPresourcetype,
    hipResourcetype;

typedef struct HIP_RESOURCE_DESC_st {
    HIPresourcetype resType;
    union {
        struct {
            hipArray_t hArray;
        } array;
        struct {
            hipMipmappedArray_t hMipmappedArray;
        } mipmap;
        struct {
            hipDeviceptr_t devPtr;
            hipArray_Format format;
            unsigned numChannels;
            size_t sizeInBytes;
        } linear;
        struct {
            hipDeviceptr_t devPtr;
            hipArray_Format format;
            unsigned numChannels;
            size_t width, height, pitchInBytes;
        } pitch2D;
        struct {
            int reserved[32];
        } reserved;
    } res;
    unsigned flags;
} HIP_RESOURCE_DESC;

typedef enum HIPaddress_mode_enum {
    HIP_TR_ADDRESS_MODE_WRAP,
    HIP_TR_ADDRESS_MODE_CLAMP,
    HIP_TR_ADDRESS_MODE_MIRROR,
    HIP_TR_ADDRESS_MODE_BORDER
} HIPaddress_mode;

typedef enum HIPfilter_mode_enum {
    HIP_TR_FILTER_MODE_POINT,
    HIP_TR_FILTER_MODE_LINEAR
} HIPfilter_mode;

typedef struct HIP_TEXTURE_DESC_st {
    HIPaddress_mode addressMode[3];
    HIPfilter_mode filterMode;
    unsigned flags, maxAnisotropy;
    HIPfilter_mode mipmapFilterMode;
    float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
    float borderColor[4];
    int reserved[12];
} HIP_TEXTURE_DESC;

typedef enum HIPresourceViewFormat_enum {
    HIP_RES_VIEW_FORMAT_NONE,
    HIP_RES_VIEW_FORMAT_UINT_1X8,
    HIP_RES_VIEW_FORMAT_UINT_2X8,
    HIP_RES_VIEW_FORMAT_UINT_4X8,
    HIP_RES_VIEW_FORMAT_SINT_1X8,
    HIP_RES_VIEW_FORMAT_SINT_2X8,
    HIP_RES_VIEW_FORMAT_SINT_4X8,
    HIP_RES_VIEW_FORMAT_UINT_1X16,
    HIP_RES_VIEW_FORMAT_UINT_2X16,
    HIP_RES_VIEW_FORMAT_UINT_4X16,
    HIP_RES_VIEW_FORMAT_SINT_1X16,
    HIP_RES_VIEW_FORMAT_SINT_2X16,
    HIP_RES_VIEW_FORMAT_SINT_4X16,
    HIP_RES_VIEW_FORMAT_UINT_1X32,
    HIP_RES_VIEW_FORMAT_UINT_2X32,
    HIP_RES_VIEW_FORMAT_UINT_4X32,
    HIP_RES_VIEW_FORMAT_SINT_1X32,
    HIP_RES_VIEW_FORMAT_SINT_2X32,
    HIP_RES_VIEW_FORMAT_SINT_4X32,
    HIP_RES_VIEW_FORMAT_FLOAT_1X16,
    HIP_RES_VIEW_FORMAT_FLOAT_2X16,
    HIP_RES_VIEW_FORMAT_FLOAT_4X16,
    HIP_RES_VIEW_FORMAT_FLOAT_1X32,
    HIP_RES_VIEW_FORMAT_FLOAT_2X32,
    HIP_RES_VIEW_FORMAT_FLOAT_4X32,
    HIP_RES_VIEW_FORMAT_UNSIGNED_BC1,
    HIP_RES_VIEW_FORMAT_UNSIGNED_BC2,
    HIP_RES_VIEW_FORMAT_UNSIGNED_BC3,
    HIP_RES_VIEW_FORMAT_UNSIGNED_BC4,
    HIP_RES_VIEW_FORMAT_SIGNED_BC4,
    HIP_RES_VIEW_FORMAT_UNSIGNED_BC5,
    HIP_RES_VIEW_FORMAT_SIGNED_BC5,
    HIP_RES_VIEW_FORMAT_UNSIGNED_BC6H,
    HIP_RES_VIEW_FORMAT_SIGNED_BC6H,
    HIP_RES_VIEW_FORMAT_UNSIGNED_BC7
} HIPresourceViewFormat;

typedef struct HIP_RESOURCE_VIEW_DESC_st {
    HIPresourceViewFormat format;
    size_t width, height, depth;
    unsigned firstMipmapLevel, lastMipmapLevel, firstLayer, lastLayer;
    unsigned reserved[16];
} HIP_RESOURCE_VIEW_DESC;

ANYHIP_BEGIN_API

/* The view may be null. The resource must outlive the object. */
hipError_t hipCreateTextureObject(hipTextureObject_t *object, const hipResourceDesc *resource,
                                  const hipTextureDesc *sampling, const hipResourceViewDesc *view);
hipError_t hipDestroyTextureObject(hipTextureObject_t object);
hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc *resource, hipTextureObject_t object);
hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc *sampling, hipTextureObject_t object);
hipError_t hipGetTextureObjectResourceViewDesc(hipResourceViewDesc *view,
                                               hipTextureObject_t object);

hipError_t hipTexObjectCreate(hipTextureObject_t *object, const HIP_RESOURCE_DESC *resource,
                              const HIP_TEXTURE_DESC *sampling, const HIP_RESOURCE_VIEW_DESC *view);
hipError_t hipTexObjectDestroy(hipTextureObject_t object);
hipError_t hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC *resource, hipTextureObject_t object);
hipError_t hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC *sampling, hipTextureObject_t object);
hipError_t hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC *view, hipTextureObject_t object);

hipError_t hipDeviceGetTexture1DLinearMaxWidth(size_t *width, const hipChannelFormatDesc *format,
                                               int device);

hipError_t hipCreateSurfaceObject(hipSurfaceObject_t *object, const hipResourceDesc *resource);
hipError_t hipDestroySurfaceObject(hipSurfaceObject_t object);

ANYHIP_END_API

#endif
