/* Texture objects in the driver's spelling. Its enumerations have the same values as the others. */
#include "runtime/api/result.h"
#include "runtime/texture/texture.h"

#include <string.h>

static hipChannelFormatDesc bits_of(hipArray_Format channel, unsigned channels) {
    return format_bits(format_from_driver(channel, channels));
}

static hipResourceDesc resource_from_driver(const HIP_RESOURCE_DESC *in) {
    hipResourceDesc out = {.resType = (hipResourceType)in->resType};
    switch (out.resType) {
    case hipResourceTypeArray: out.res.array.array = in->res.array.hArray; break;
    case hipResourceTypeMipmappedArray:
        out.res.mipmap.mipmap = in->res.mipmap.hMipmappedArray;
        break;
    case hipResourceTypeLinear:
        out.res.linear.devPtr = in->res.linear.devPtr;
        out.res.linear.desc = bits_of(in->res.linear.format, in->res.linear.numChannels);
        out.res.linear.sizeInBytes = in->res.linear.sizeInBytes;
        break;
    default:
        out.res.pitch2D.devPtr = in->res.pitch2D.devPtr;
        out.res.pitch2D.desc = bits_of(in->res.pitch2D.format, in->res.pitch2D.numChannels);
        out.res.pitch2D.width = in->res.pitch2D.width;
        out.res.pitch2D.height = in->res.pitch2D.height;
        out.res.pitch2D.pitchInBytes = in->res.pitch2D.pitchInBytes;
    }
    return out;
}

static HIP_RESOURCE_DESC resource_for_driver(const hipResourceDesc *in) {
    HIP_RESOURCE_DESC out = {.resType = (HIPresourcetype)in->resType, .res.reserved = {{0}}};
    switch (in->resType) {
    case hipResourceTypeArray: out.res.array.hArray = in->res.array.array; break;
    case hipResourceTypeMipmappedArray:
        out.res.mipmap.hMipmappedArray = in->res.mipmap.mipmap;
        break;
    case hipResourceTypeLinear:
        out.res.linear.devPtr = in->res.linear.devPtr;
        out.res.linear.format = format_from_bits(&in->res.linear.desc).channel;
        out.res.linear.numChannels = format_from_bits(&in->res.linear.desc).channels;
        out.res.linear.sizeInBytes = in->res.linear.sizeInBytes;
        break;
    default:
        out.res.pitch2D.devPtr = in->res.pitch2D.devPtr;
        out.res.pitch2D.format = format_from_bits(&in->res.pitch2D.desc).channel;
        out.res.pitch2D.numChannels = format_from_bits(&in->res.pitch2D.desc).channels;
        out.res.pitch2D.width = in->res.pitch2D.width;
        out.res.pitch2D.height = in->res.pitch2D.height;
        out.res.pitch2D.pitchInBytes = in->res.pitch2D.pitchInBytes;
    }
    return out;
}

static hipTextureDesc sampling_from_driver(const HIP_TEXTURE_DESC *in) {
    hipTextureDesc out = {
        .filterMode = (enum hipTextureFilterMode)in->filterMode,
        .readMode = in->flags & HIP_TRSF_READ_AS_INTEGER ? hipReadModeElementType
                                                         : hipReadModeNormalizedFloat,
        .sRGB = (in->flags & HIP_TRSF_SRGB) != 0,
        .normalizedCoords = (in->flags & HIP_TRSF_NORMALIZED_COORDINATES) != 0,
        .maxAnisotropy = in->maxAnisotropy,
        .mipmapFilterMode = (enum hipTextureFilterMode)in->mipmapFilterMode,
        .mipmapLevelBias = in->mipmapLevelBias,
        .minMipmapLevelClamp = in->minMipmapLevelClamp,
        .maxMipmapLevelClamp = in->maxMipmapLevelClamp,
    };
    memcpy(out.addressMode, in->addressMode, sizeof out.addressMode);
    memcpy(out.borderColor, in->borderColor, sizeof out.borderColor);
    return out;
}

static HIP_TEXTURE_DESC sampling_for_driver(const hipTextureDesc *in) {
    HIP_TEXTURE_DESC out = {
        .filterMode = (HIPfilter_mode)in->filterMode,
        .flags = texture_driver_flags(in->readMode, in->normalizedCoords, in->sRGB),
        .maxAnisotropy = in->maxAnisotropy,
        .mipmapFilterMode = (HIPfilter_mode)in->mipmapFilterMode,
        .mipmapLevelBias = in->mipmapLevelBias,
        .minMipmapLevelClamp = in->minMipmapLevelClamp,
        .maxMipmapLevelClamp = in->maxMipmapLevelClamp,
    };
    memcpy(out.addressMode, in->addressMode, sizeof out.addressMode);
    memcpy(out.borderColor, in->borderColor, sizeof out.borderColor);
    return out;
}

/* The driver's view only adds reserved fields. */
_Static_assert(offsetof(HIP_RESOURCE_VIEW_DESC, reserved) == sizeof(hipResourceViewDesc),
               "same start");

hipError_t hipTexObjectCreate(hipTextureObject_t *object, const HIP_RESOURCE_DESC *resource,
                              const HIP_TEXTURE_DESC *sampling,
                              const HIP_RESOURCE_VIEW_DESC *view) {
    if (!resource || !sampling) return api_result(hipErrorInvalidValue);
    struct texture_settings settings = {.resource = resource_from_driver(resource),
                                        .sampling = sampling_from_driver(sampling),
                                        .has_view = view};
    if (view) memcpy(&settings.view, view, sizeof settings.view);
    return api_result(texture_create(object, &settings));
}

hipError_t hipTexObjectDestroy(hipTextureObject_t object) {
    return api_result(texture_destroy(object));
}

hipError_t hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC *resource, hipTextureObject_t object) {
    struct texture_settings settings;
    hipError_t status = resource ? texture_find(object, &settings) : hipErrorInvalidValue;
    if (!status) *resource = resource_for_driver(&settings.resource);
    return api_result(status);
}

hipError_t hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC *sampling, hipTextureObject_t object) {
    struct texture_settings settings;
    hipError_t status = sampling ? texture_find(object, &settings) : hipErrorInvalidValue;
    if (!status) *sampling = sampling_for_driver(&settings.sampling);
    return api_result(status);
}

hipError_t hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC *view,
                                           hipTextureObject_t object) {
    struct texture_settings settings;
    hipError_t status = view ? texture_find(object, &settings) : hipErrorInvalidValue;
    if (status) return api_result(status);
    memset(view, 0, sizeof *view);
    memcpy(view, &settings.view, sizeof settings.view);
    return api_result(hipSuccess);
}
