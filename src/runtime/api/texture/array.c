/* The public calls that make, describe and free arrays and mipmapped arrays. */
#include "runtime/texture/array.h"
#include "runtime/api/result.h"

static struct array_shape shape_from_driver(const HIP_ARRAY3D_DESCRIPTOR *in) {
    if (!in) return (struct array_shape){0};
    return (struct array_shape){format_from_driver(in->Format, in->NumChannels),
                                {in->Width, in->Height, in->Depth},
                                in->Flags};
}

hipError_t hipMallocArray(hipArray_t *array, const hipChannelFormatDesc *format, size_t width,
                          size_t height, unsigned flags) {
    return api_result(array_create(
        array, (struct array_shape){format_from_bits(format), {width, height, 0}, flags}, false));
}

hipError_t hipMalloc3DArray(hipArray_t *array, const hipChannelFormatDesc *format, hipExtent extent,
                            unsigned flags) {
    return api_result(
        array_create(array, (struct array_shape){format_from_bits(format), extent, flags}, false));
}

hipError_t hipArrayCreate(hipArray_t *array, const HIP_ARRAY_DESCRIPTOR *description) {
    if (!description) return api_result(hipErrorInvalidValue);
    struct array_shape shape = {format_from_driver(description->Format, description->NumChannels),
                                {description->Width, description->Height, 0},
                                0};
    return api_result(array_create(array, shape, false));
}

hipError_t hipArray3DCreate(hipArray_t *array, const HIP_ARRAY3D_DESCRIPTOR *description) {
    return api_result(array_create(array, shape_from_driver(description), false));
}

hipError_t hipFreeArray(hipArray_t array) { return api_result(array_destroy(array, false)); }

hipError_t hipArrayDestroy(hipArray_t array) { return api_result(array_destroy(array, false)); }

static hipError_t inspect(hipArray_const_t handle, bool has_answer, struct array_shape *shape) {
    struct array array;
    hipError_t status = array_find(handle, &array);
    if (status) return status;
    *shape = array.shape;
    return has_answer ? hipSuccess : hipErrorInvalidValue;
}

hipError_t hipArrayGetInfo(hipChannelFormatDesc *format, hipExtent *extent, unsigned *flags,
                           hipArray_t array) {
    struct array_shape shape;
    hipError_t status = inspect(array, format || extent || flags, &shape);
    if (!status && format) *format = format_bits(shape.format);
    if (!status && extent) *extent = shape.extent;
    if (!status && flags) *flags = shape.flags;
    return api_result(status);
}

hipError_t hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR *description, hipArray_t array) {
    struct array_shape shape;
    hipError_t status = inspect(array, description, &shape);
    if (!status)
        *description = (HIP_ARRAY_DESCRIPTOR){shape.extent.width, shape.extent.height,
                                              shape.format.channel, shape.format.channels};
    return api_result(status);
}

hipError_t hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR *description, hipArray_t array) {
    struct array_shape shape;
    hipError_t status = inspect(array, description, &shape);
    if (!status)
        *description = (HIP_ARRAY3D_DESCRIPTOR){shape.extent.width,    shape.extent.height,
                                                shape.extent.depth,    shape.format.channel,
                                                shape.format.channels, shape.flags};
    return api_result(status);
}

hipError_t hipGetChannelDesc(hipChannelFormatDesc *format, hipArray_const_t array) {
    struct array_shape shape;
    hipError_t status = inspect(array, format, &shape);
    if (!status) *format = format_bits(shape.format);
    return api_result(status);
}

static hipError_t get_level(hipArray_t *array, hipMipmappedArray_const_t handle, unsigned level) {
    struct mipmap_levels levels = mipmap_levels(handle);
    if (levels.count == 0) return hipErrorInvalidHandle;
    if (!array || level >= levels.count) return hipErrorInvalidValue;
    *array = levels.arrays[level];
    return hipSuccess;
}

hipError_t hipMallocMipmappedArray(hipMipmappedArray_t *mipmap, const hipChannelFormatDesc *format,
                                   hipExtent extent, unsigned levels, unsigned flags) {
    return api_result(mipmap_create(
        mipmap, (struct array_shape){format_from_bits(format), extent, flags}, levels));
}

hipError_t hipMipmappedArrayCreate(hipMipmappedArray_t *mipmap, HIP_ARRAY3D_DESCRIPTOR *description,
                                   unsigned levels) {
    return api_result(mipmap_create(mipmap, shape_from_driver(description), levels));
}

hipError_t hipFreeMipmappedArray(hipMipmappedArray_t mipmap) {
    return api_result(mipmap_destroy(mipmap));
}

hipError_t hipMipmappedArrayDestroy(hipMipmappedArray_t mipmap) {
    return api_result(mipmap_destroy(mipmap));
}

hipError_t hipGetMipmappedArrayLevel(hipArray_t *array, hipMipmappedArray_const_t mipmap,
                                     unsigned level) {
    return api_result(get_level(array, mipmap, level));
}

hipError_t hipMipmappedArrayGetLevel(hipArray_t *array, hipMipmappedArray_t mipmap,
                                     unsigned level) {
    return api_result(get_level(array, mipmap, level));
}

hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind kind) {
    return (hipChannelFormatDesc){x, y, z, w, kind};
}

hipError_t hipMipmappedArrayGetMemoryRequirements(hipArrayMemoryRequirements *needs,
                                                  hipMipmappedArray_t array, hipDevice_t device) {
    struct device *found = NULL;
    hipError_t status = needs ? device_find(device, &found) : hipErrorInvalidValue;
    struct mipmap_levels levels = mipmap_levels(array);
    if (!status && !levels.count) status = hipErrorInvalidHandle;
    size_t bytes = 0;
    for (unsigned i = 0; i < levels.count && !status; i++) {
        struct array level = {0};
        status = array_find(levels.arrays[i], &level);
        bytes += align_up(level.memory.slice_pitch * (size_t)level.memory.depth,
                          BACKEND_MEMORY_ALIGNMENT);
    }
    if (!status) *needs = (hipArrayMemoryRequirements){BACKEND_MEMORY_ALIGNMENT, bytes};
    return api_result(status);
}
