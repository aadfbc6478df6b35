#include "runtime/texture/descriptor.h"

#include "runtime/memory/allocation.h"

#include <math.h>
#include <string.h>

/* The texels, before any question of how they are sampled. */
struct texel_image {
    struct format format;
    unsigned flags; /* of an array */
    unsigned level_count;
    struct __hip_surface levels[__ANYHIP_MAX_LEVELS];
};

static hipError_t add_level(struct texel_image *image, hipArray_t handle) {
    struct array array;
    if (array_find(handle, &array)) return hipErrorInvalidValue;
    image->format = array.shape.format;
    image->flags = array.shape.flags;
    image->levels[image->level_count++] = array.memory;
    return hipSuccess;
}

static hipError_t find_mipmap(struct texel_image *image, hipMipmappedArray_t handle) {
    struct mipmap_levels levels = mipmap_levels(handle);
    hipError_t status = levels.count ? hipSuccess : hipErrorInvalidValue;
    for (unsigned i = 0; i < levels.count && !status; i++)
        status = add_level(image, levels.arrays[i]);
    return status;
}

/* The sizes are within the device's limits. */
static hipError_t find_rows(struct texel_image *image, char *address, size_t width, size_t height,
                            size_t pitch) {
    size_t texel_bytes = format_bytes(image->format), row = width * texel_bytes;
    struct allocation allocation;
    size_t span = ((height - 1) * pitch) + row;
    if (!row || !height || pitch < row || !allocation_find(address, &allocation) ||
        span > allocation_reach(&allocation, address, span, hipMemAccessFlagsProtNone))
        return hipErrorInvalidValue;
    image->levels[image->level_count++] =
        (struct __hip_surface){address, pitch, 0, (int)width, (int)height, 1, (int)texel_bytes};
    return hipSuccess;
}

static hipError_t find_linear(struct texel_image *image, const hipResourceDesc *resource,
                              const struct device *device) {
    image->format = format_from_bits(&resource->res.linear.desc);
    if (!image->format.channels) return hipErrorInvalidChannelDescriptor;
    size_t bytes = resource->res.linear.sizeInBytes, width = bytes / format_bytes(image->format);
    if (width > (size_t)device->properties.maxTexture1DLinear) return hipErrorInvalidValue;
    return find_rows(image, resource->res.linear.devPtr, width, 1, bytes);
}

static hipError_t find_pitched(struct texel_image *image, const hipResourceDesc *resource,
                               const struct device *device) {
    image->format = format_from_bits(&resource->res.pitch2D.desc);
    if (!image->format.channels) return hipErrorInvalidChannelDescriptor;
    const int *limits = device->properties.maxTexture2DLinear;
    size_t width = resource->res.pitch2D.width, height = resource->res.pitch2D.height,
           pitch = resource->res.pitch2D.pitchInBytes;
    if (width > (size_t)limits[0] || height > (size_t)limits[1] || pitch > (size_t)limits[2] ||
        pitch % device->properties.texturePitchAlignment)
        return hipErrorInvalidValue;
    return find_rows(image, resource->res.pitch2D.devPtr, width, height, pitch);
}

static hipError_t find_image(struct texel_image *image, const hipResourceDesc *resource,
                             const struct device *device) {
    switch (resource->resType) {
    case hipResourceTypeArray: return add_level(image, resource->res.array.array);
    case hipResourceTypeMipmappedArray: return find_mipmap(image, resource->res.mipmap.mipmap);
    case hipResourceTypeLinear: return find_linear(image, resource, device);
    case hipResourceTypePitch2D: return find_pitched(image, resource, device);
    default: return hipErrorInvalidValue;
    }
}

static bool is_aligned(const struct texel_image *image, const struct texture_settings *settings,
                       const struct device *device) {
    size_t alignment = settings->starts_at_any_texel ? format_bytes(image->format)
                                                     : device->properties.textureAlignment;
    return settings->resource.resType <= hipResourceTypeMipmappedArray ||
           (uintptr_t)image->levels[0].texels % alignment == 0;
}

/* ---- Views. A range that ends at 0 is left whole, as programs leave such fields zeroed. */

static hipError_t view_levels(struct texel_image *image, unsigned first, unsigned last) {
    if (first > last || last >= image->level_count) return hipErrorInvalidValue;
    if (last == 0) return hipSuccess;
    image->level_count = last - first + 1;
    memmove(image->levels, &image->levels[first], image->level_count * sizeof *image->levels);
    return hipSuccess;
}

static hipError_t view_layers(struct texel_image *image, unsigned first, unsigned last) {
    unsigned slices = image->flags & hipArrayCubemap ? 6 : 1;
    if (first == 0 && last == 0) return hipSuccess;
    if (!(image->flags & hipArrayLayered) || first > last ||
        last >= (unsigned)image->levels[0].depth / slices)
        return hipErrorInvalidValue;
    for (unsigned i = 0; i < image->level_count; i++) {
        image->levels[i].texels += image->levels[i].slice_pitch * first * slices;
        image->levels[i].depth = (int)((last - first + 1) * slices);
    }
    return hipSuccess;
}

static hipError_t apply_view(struct texel_image *image, const hipResourceViewDesc *view) {
    if (view->format > hipResViewFormatUnsignedBlockCompressed7) return hipErrorInvalidValue;
    if (view->format > hipResViewFormatFloat4) return hipErrorNotSupported;
    struct format format = view->format ? format_from_view(view->format) : image->format;
    if (format_bytes(format) != format_bytes(image->format)) return hipErrorInvalidValue;
    image->format = format;
    hipError_t status = view_levels(image, view->firstMipmapLevel, view->lastMipmapLevel);
    return status ? status : view_layers(image, view->firstLayer, view->lastLayer);
}

/* ---- Sampling */

static bool is_valid_sampling(const hipTextureDesc *sampling) {
    for (int i = 0; i < 3; i++)
        if (sampling->addressMode[i] > hipAddressModeBorder) return false;
    return sampling->filterMode <= hipFilterModeLinear &&
           sampling->mipmapFilterMode <= hipFilterModeLinear &&
           sampling->readMode <= hipReadModeNormalizedFloat;
}

static uint8_t address_mode(const hipTextureDesc *sampling, const struct texel_image *image,
                            int axis) {
    enum hipTextureAddressMode mode = sampling->addressMode[axis];
    bool repeats = mode == hipAddressModeWrap || mode == hipAddressModeMirror;
    return (repeats && !sampling->normalizedCoords) || image->flags & hipArrayCubemap
               ? hipAddressModeClamp
               : mode;
}

/* ROCm ignores the two bounds, and so its programs leave the upper one at 0. */
static void set_level_range(struct __hip_texture *descriptor, const hipTextureDesc *sampling,
                            unsigned level_count) {
    float last = (float)(level_count - 1);
    descriptor->level_bias = sampling->mipmapLevelBias;
    descriptor->highest_level =
        sampling->maxMipmapLevelClamp > 0 ? fminf(sampling->maxMipmapLevelClamp, last) : last;
    descriptor->lowest_level =
        fminf(fmaxf(sampling->minMipmapLevelClamp, 0), descriptor->highest_level);
}

static void set_sampling(struct __hip_texture *descriptor, const hipTextureDesc *sampling,
                         const struct texel_image *image) {
    struct format format = image->format;
    bool is_float = format.kind == hipChannelFormatKindFloat;
    bool scales =
        !is_float && format.channel_bytes < 4 && sampling->readMode == hipReadModeNormalizedFloat;
    *descriptor = (struct __hip_texture){
        .format = (uint8_t)format.channel,
        .channels = (uint8_t)format.channels,
        .scales_integers = scales,
        .decodes_srgb = scales && sampling->sRGB && format.channel == HIP_AD_FORMAT_UNSIGNED_INT8,
        .normalized_coordinates = sampling->normalizedCoords || image->flags & hipArrayCubemap,
        .blends_texels = (is_float || scales) && sampling->filterMode == hipFilterModeLinear,
        .blends_levels = (is_float || scales) && sampling->mipmapFilterMode == hipFilterModeLinear,
    };
    for (int axis = 0; axis < 3; axis++)
        descriptor->address_modes[axis] = address_mode(sampling, image, axis);
    memcpy(descriptor->border, sampling->borderColor, sizeof descriptor->border);
    set_level_range(descriptor, sampling, image->level_count);
}

hipError_t texture_describe(const struct texture_settings *settings, struct device *device,
                            struct __hip_texture *descriptor) {
    hipResourceType type = settings->resource.resType;
    hipTextureDesc sampling = settings->sampling;
    if (type == hipResourceTypeLinear) sampling.filterMode = hipFilterModePoint;
    if (!is_valid_sampling(&sampling) ||
        (settings->has_view && type > hipResourceTypeMipmappedArray))
        return hipErrorInvalidValue;
    struct texel_image image = {0};
    hipError_t status = find_image(&image, &settings->resource, device);
    if (!status && !is_aligned(&image, settings, device)) status = hipErrorInvalidValue;
    if (!status && settings->has_view) status = apply_view(&image, &settings->view);
    if (status) return status;
    set_sampling(descriptor, &sampling, &image);
    memcpy(descriptor->levels, image.levels, sizeof image.levels);
    return hipSuccess;
}
