/* Texture variables in the driver's style, which sets one field a call, before or after binding. */
#include "runtime/api/result.h"
#include "runtime/texture/reference.h"

/* Makes a change reach a reference that is bound already. */
static hipError_t refresh(const textureReference *reference) {
    struct texture_settings settings;
    if (texture_find(reference->textureObject, &settings)) return hipSuccess;
    return reference_bind(reference, settings.resource, &(size_t){0});
}

static hipError_t find_resource(const textureReference *reference, const void *answer,
                                hipResourceType type, hipResourceDesc *resource) {
    struct texture_settings settings;
    if (!reference || !answer || texture_find(reference->textureObject, &settings) ||
        settings.resource.resType != type)
        return hipErrorInvalidValue;
    *resource = settings.resource;
    return hipSuccess;
}

static bool is_axis(int dimension) { return dimension >= 0 && dimension < 3; }

/* ---- Binding */

hipError_t hipTexRefSetAddress(size_t *offset, textureReference *reference, hipDeviceptr_t address,
                               size_t bytes) {
    if (!reference) return api_result(hipErrorInvalidValue);
    return hipBindTexture(offset, reference, address, &reference->channelDesc, bytes);
}

hipError_t hipTexRefSetAddress2D(textureReference *reference, const HIP_ARRAY_DESCRIPTOR *shape,
                                 hipDeviceptr_t address, size_t pitch) {
    if (!reference || !shape) return api_result(hipErrorInvalidValue);
    hipChannelFormatDesc format =
        format_bits(format_from_driver(shape->Format, shape->NumChannels));
    return hipBindTexture2D(NULL, reference, address, &format, shape->Width, shape->Height, pitch);
}

hipError_t hipTexRefSetArray(textureReference *reference, hipArray_const_t array, unsigned flags) {
    if (!reference || flags != HIP_TRSA_OVERRIDE_FORMAT) return api_result(hipErrorInvalidValue);
    return hipBindTextureToArray(reference, array, &reference->channelDesc);
}

hipError_t hipTexRefSetMipmappedArray(textureReference *reference, hipMipmappedArray_t array,
                                      unsigned flags) {
    if (!reference || flags != HIP_TRSA_OVERRIDE_FORMAT) return api_result(hipErrorInvalidValue);
    return hipBindTextureToMipmappedArray(reference, array, &reference->channelDesc);
}

hipError_t hipTexRefGetAddress(hipDeviceptr_t *address, const textureReference *reference) {
    hipResourceDesc resource;
    hipError_t status = find_resource(reference, address, hipResourceTypeLinear, &resource);
    if (!status) *address = resource.res.linear.devPtr;
    return api_result(status);
}

hipError_t hipTexRefGetArray(hipArray_t *array, const textureReference *reference) {
    hipResourceDesc resource;
    hipError_t status = find_resource(reference, array, hipResourceTypeArray, &resource);
    if (!status) *array = resource.res.array.array;
    return api_result(status);
}

hipError_t hipTexRefGetMipMappedArray(hipMipmappedArray_t *array,
                                      const textureReference *reference) {
    hipResourceDesc resource;
    hipError_t status = find_resource(reference, array, hipResourceTypeMipmappedArray, &resource);
    if (!status) *array = resource.res.mipmap.mipmap;
    return api_result(status);
}

/* ---- Fields */

hipError_t hipTexRefSetAddressMode(textureReference *reference, int dimension,
                                   enum hipTextureAddressMode mode) {
    if (!reference || !is_axis(dimension) || mode > hipAddressModeBorder)
        return api_result(hipErrorInvalidValue);
    reference->addressMode[dimension] = mode;
    return api_result(refresh(reference));
}

hipError_t hipTexRefGetAddressMode(enum hipTextureAddressMode *mode,
                                   const textureReference *reference, int dimension) {
    if (!reference || !mode || !is_axis(dimension)) return api_result(hipErrorInvalidValue);
    *mode = reference->addressMode[dimension];
    return api_result(hipSuccess);
}

hipError_t hipTexRefSetFilterMode(textureReference *reference, enum hipTextureFilterMode mode) {
    if (!reference || mode > hipFilterModeLinear) return api_result(hipErrorInvalidValue);
    reference->filterMode = mode;
    return api_result(refresh(reference));
}

hipError_t hipTexRefGetFilterMode(enum hipTextureFilterMode *mode,
                                  const textureReference *reference) {
    if (!reference || !mode) return api_result(hipErrorInvalidValue);
    *mode = reference->filterMode;
    return api_result(hipSuccess);
}

hipError_t hipTexRefSetFlags(textureReference *reference, unsigned flags) {
    if (!reference) return api_result(hipErrorInvalidValue);
    reference->readMode =
        flags & HIP_TRSF_READ_AS_INTEGER ? hipReadModeElementType : hipReadModeNormalizedFloat;
    reference->normalized = (flags & HIP_TRSF_NORMALIZED_COORDINATES) != 0;
    reference->sRGB = (flags & HIP_TRSF_SRGB) != 0;
    return api_result(refresh(reference));
}

hipError_t hipTexRefGetFlags(unsigned *flags, const textureReference *reference) {
    if (!reference || !flags) return api_result(hipErrorInvalidValue);
    *flags = texture_driver_flags(reference->readMode, reference->normalized, reference->sRGB);
    return api_result(hipSuccess);
}

hipError_t hipTexRefSetFormat(textureReference *reference, hipArray_Format format, int channels) {
    if (!reference || !format_from_driver(format, (unsigned)channels).channels)
        return api_result(hipErrorInvalidValue);
    reference->format = format;
    reference->numChannels = channels;
    reference->channelDesc = format_bits(format_from_driver(format, (unsigned)channels));
    return api_result(refresh(reference));
}

hipError_t hipTexRefGetFormat(hipArray_Format *format, int *channels,
                              const textureReference *reference) {
    if (!reference || (!format && !channels)) return api_result(hipErrorInvalidValue);
    if (format) *format = format_from_bits(&reference->channelDesc).channel;
    if (channels) *channels = (int)format_from_bits(&reference->channelDesc).channels;
    return api_result(hipSuccess);
}

hipError_t hipTexRefSetMaxAnisotropy(textureReference *reference, unsigned anisotropy) {
    if (!reference) return api_result(hipErrorInvalidValue);
    reference->maxAnisotropy = anisotropy;
    return api_result(refresh(reference));
}

hipError_t hipTexRefGetMaxAnisotropy(int *anisotropy, const textureReference *reference) {
    if (!reference || !anisotropy) return api_result(hipErrorInvalidValue);
    *anisotropy = (int)reference->maxAnisotropy;
    return api_result(hipSuccess);
}

hipError_t hipTexRefSetMipmapFilterMode(textureReference *reference,
                                        enum hipTextureFilterMode mode) {
    if (!reference || mode > hipFilterModeLinear) return api_result(hipErrorInvalidValue);
    reference->mipmapFilterMode = mode;
    return api_result(refresh(reference));
}

hipError_t hipTexRefGetMipmapFilterMode(enum hipTextureFilterMode *mode,
                                        const textureReference *reference) {
    if (!reference || !mode) return api_result(hipErrorInvalidValue);
    *mode = reference->mipmapFilterMode;
    return api_result(hipSuccess);
}

hipError_t hipTexRefSetMipmapLevelBias(textureReference *reference, float bias) {
    if (!reference) return api_result(hipErrorInvalidValue);
    reference->mipmapLevelBias = bias;
    return api_result(refresh(reference));
}

hipError_t hipTexRefGetMipmapLevelBias(float *bias, const textureReference *reference) {
    if (!reference || !bias) return api_result(hipErrorInvalidValue);
    *bias = reference->mipmapLevelBias;
    return api_result(hipSuccess);
}

hipError_t hipTexRefSetMipmapLevelClamp(textureReference *reference, float lowest, float highest) {
    if (!reference) return api_result(hipErrorInvalidValue);
    reference->minMipmapLevelClamp = lowest;
    reference->maxMipmapLevelClamp = highest;
    return api_result(refresh(reference));
}

hipError_t hipTexRefGetMipmapLevelClamp(float *lowest, float *highest,
                                        const textureReference *reference) {
    if (!reference || !lowest || !highest) return api_result(hipErrorInvalidValue);
    *lowest = reference->minMipmapLevelClamp;
    *highest = reference->maxMipmapLevelClamp;
    return api_result(hipSuccess);
}
