/* Making, describing and freeing arrays and mipmapped arrays. */
#include "runtime/texture/array.h"

#include "base/map.h"
#include "base/memory.h"
#include "runtime/allocator.h"
#include "runtime/api.h"
#include "runtime/graph/capture.h"

/* Sampling is device code, so these only need to keep coordinates exact and cover what GPUs allow.
 */
enum {
    MAX_1D = 1 << (__ANYHIP_MAX_LEVELS - 1),
    MAX_2D = 1 << 16,
    MAX_3D = 1 << 14,
    MAX_LAYERS = 1 << 13,
    MAX_LINEAR = 1 << 30,
    MAX_PITCH = 1 << 24,
    PITCH_ALIGNMENT = 32,
    CUBE_FACES = 6,
};

static void set_all(int *limits, size_t count, int value) {
    for (size_t i = 0; i < count; i++) limits[i] = value;
}
#define SET_ALL(limits, value) set_all(limits, COUNT_OF(limits), value)

void arrays_set_limits(hipDeviceProp_t *properties) {
    properties->textureAlignment = properties->surfaceAlignment = BACKEND_MEMORY_ALIGNMENT;
    properties->texturePitchAlignment = PITCH_ALIGNMENT;
    properties->maxTexture1D = properties->maxTexture1DMipmap = properties->maxSurface1D = MAX_1D;
    properties->maxTexture1DLinear = MAX_LINEAR;
    properties->maxTextureCubemap = properties->maxSurfaceCubemap = MAX_2D;
    SET_ALL(properties->maxTexture2D, MAX_2D);
    SET_ALL(properties->maxTexture2DMipmap, MAX_2D);
    SET_ALL(properties->maxTexture2DGather, MAX_2D);
    SET_ALL(properties->maxTexture2DLinear, MAX_2D);
    SET_ALL(properties->maxTexture2DLayered, MAX_2D);
    SET_ALL(properties->maxSurface2D, MAX_2D);
    SET_ALL(properties->maxSurface2DLayered, MAX_2D);
    SET_ALL(properties->maxTexture3D, MAX_3D);
    SET_ALL(properties->maxTexture3DAlt, MAX_3D);
    SET_ALL(properties->maxSurface3D, MAX_3D);
    properties->maxTexture2DLinear[2] = MAX_PITCH;
    properties->maxTexture1DLayered[0] = properties->maxSurface1DLayered[0] = MAX_1D;
    properties->maxTexture1DLayered[1] = properties->maxSurface1DLayered[1] = MAX_LAYERS;
    properties->maxTexture2DLayered[2] = properties->maxSurface2DLayered[2] = MAX_LAYERS;
    properties->maxTextureCubemapLayered[0] = properties->maxSurfaceCubemapLayered[0] = MAX_2D;
    properties->maxTextureCubemapLayered[1] = properties->maxSurfaceCubemapLayered[1] = MAX_LAYERS;
}

/* ---- Shapes */

static bool has_layers(struct array_shape shape) {
    return shape.flags & (hipArrayLayered | hipArrayCubemap);
}

static bool flags_suit_extent(struct array_shape shape) {
    hipExtent size = shape.extent;
    if (shape.flags >= 2 * hipArrayTextureGather) return false;
    if (shape.flags & hipArrayTextureGather)
        return size.height && !size.depth && !has_layers(shape);
    if (shape.flags & hipArrayCubemap)
        return size.width == size.height && size.depth && size.depth % CUBE_FACES == 0 &&
               (shape.flags & hipArrayLayered || size.depth == CUBE_FACES);
    return shape.flags & hipArrayLayered ? size.depth > 0 : size.height || !size.depth;
}

static bool is_valid(struct array_shape shape) {
    hipExtent size = shape.extent;
    if (!shape.format.channels || !size.width || !flags_suit_extent(shape)) return false;
    size_t limit = size.height ? MAX_2D : MAX_1D;
    if (size.depth && !has_layers(shape)) limit = MAX_3D;
    return size.width <= limit && size.height <= limit &&
           size.depth <= (has_layers(shape) ? MAX_LAYERS : limit);
}

static struct array_shape shape_from_driver(const HIP_ARRAY3D_DESCRIPTOR *in) {
    if (!in) return (struct array_shape){0};
    return (struct array_shape){format_from_driver(in->Format, in->NumChannels),
                                {in->Width, in->Height, in->Depth},
                                in->Flags};
}

static size_t at_least_one(size_t size) { return size ? size : 1; }

/* ---- Arrays */

static hipError_t create(hipArray_t *handle, struct array_shape shape, bool is_level) {
    if (!handle || !is_valid(shape)) return hipErrorInvalidValue;
    size_t texel_bytes = format_bytes(shape.format), row = shape.extent.width * texel_bytes;
    size_t height = at_least_one(shape.extent.height), depth = at_least_one(shape.extent.depth);
    struct device *device = NULL;
    void *texels = NULL;
    hipError_t status = device_current(&device);
    if (!status) status = memory_allocate(&texels, row * height * depth, ORIGIN_ARRAY, 0);
    if (status) return status;
    struct array *array = xcalloc(1, sizeof *array);
    *array = (struct array){.device = device,
                            .shape = shape,
                            .is_level = is_level,
                            .memory = {texels, row, row * height, (int)shape.extent.width,
                                       (int)height, (int)depth, (int)texel_bytes}};
    *handle = object_publish(array, OBJECT_ARRAY, free);
    return hipSuccess;
}

hipError_t array_find(hipArray_const_t handle, struct array *found) {
    SCOPED struct array *array = object_acquire(OBJECT_ARRAY, handle);
    if (!array) return hipErrorInvalidHandle;
    *found = *array;
    return hipSuccess;
}

static hipError_t destroy(hipArray_t handle, bool is_level) {
    SCOPED struct array *array = object_acquire(OBJECT_ARRAY, handle);
    if (!handle || (array && array->is_level != is_level)) return hipErrorInvalidValue;
    hipError_t status = capture_check_mode();
    if (!status && array) status = memory_check_release(array->memory.texels);
    if (status) return status;
    if (!array || !object_revoke(array)) return hipErrorContextIsDestroyed;
    return memory_release(array->memory.texels, ORIGIN_ARRAY);
}

hipError_t hipMallocArray(hipArray_t *array, const hipChannelFormatDesc *format, size_t width,
                          size_t height, unsigned flags) {
    return api_result(create(
        array, (struct array_shape){format_from_bits(format), {width, height, 0}, flags}, false));
}

hipError_t hipMalloc3DArray(hipArray_t *array, const hipChannelFormatDesc *format, hipExtent extent,
                            unsigned flags) {
    return api_result(
        create(array, (struct array_shape){format_from_bits(format), extent, flags}, false));
}

hipError_t hipArrayCreate(hipArray_t *array, const HIP_ARRAY_DESCRIPTOR *description) {
    if (!description) return api_result(hipErrorInvalidValue);
    struct array_shape shape = {format_from_driver(description->Format, description->NumChannels),
                                {description->Width, description->Height, 0},
                                0};
    return api_result(create(array, shape, false));
}

hipError_t hipArray3DCreate(hipArray_t *array, const HIP_ARRAY3D_DESCRIPTOR *description) {
    return api_result(create(array, shape_from_driver(description), false));
}

hipError_t hipFreeArray(hipArray_t array) { return api_result(destroy(array, false)); }

hipError_t hipArrayDestroy(hipArray_t array) { return api_result(destroy(array, false)); }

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

/* ---- Mipmapped arrays. Programs may read the structure, so its address is the handle. */

struct mipmap {
    hipMipmappedArray shown;
    struct mipmap_levels levels;
};

static pthread_mutex_t mipmaps_lock = PTHREAD_MUTEX_INITIALIZER;
static struct map mipmaps;

struct mipmap_levels mipmap_levels(hipMipmappedArray_const_t handle) {
    pthread_mutex_lock(&mipmaps_lock);
    const struct mipmap *mipmap = map_get(&mipmaps, handle);
    struct mipmap_levels levels = mipmap ? mipmap->levels : (struct mipmap_levels){0};
    pthread_mutex_unlock(&mipmaps_lock);
    return levels;
}

static size_t halved(size_t size, unsigned times) { return size ? at_least_one(size >> times) : 0; }

static struct array_shape level_shape(struct array_shape shape, unsigned level) {
    shape.extent.width = halved(shape.extent.width, level);
    shape.extent.height = halved(shape.extent.height, level);
    if (!has_layers(shape)) shape.extent.depth = halved(shape.extent.depth, level);
    return shape;
}

/* The last one has a single texel. */
static unsigned most_levels(struct array_shape shape) {
    size_t sizes =
        shape.extent.width | shape.extent.height | (has_layers(shape) ? 0 : shape.extent.depth);
    return 64 - (unsigned)__builtin_clzl(sizes);
}

static hipError_t free_mipmap(struct mipmap *mipmap) {
    hipError_t status = hipSuccess;
    for (unsigned i = 0; i < mipmap->levels.count; i++) {
        hipError_t own = destroy(mipmap->levels.arrays[i], true);
        if (own) status = own;
    }
    free(mipmap);
    return status;
}

static hipError_t create_mipmap(hipMipmappedArray_t *handle, struct array_shape shape,
                                unsigned count) {
    if (!handle || !is_valid(shape) || count > __ANYHIP_MAX_LEVELS) return hipErrorInvalidValue;
    if (count == 0) count = 1;
    if (count > most_levels(shape)) count = most_levels(shape);
    struct mipmap *mipmap = xcalloc(1, sizeof *mipmap);
    for (struct mipmap_levels *levels = &mipmap->levels; levels->count < count; levels->count++) {
        hipError_t status =
            create(&levels->arrays[levels->count], level_shape(shape, levels->count), true);
        if (!status) continue;
        free_mipmap(mipmap);
        return status;
    }
    mipmap->shown = (hipMipmappedArray){.desc = format_bits(shape.format),
                                        .width = (unsigned)shape.extent.width,
                                        .height = (unsigned)shape.extent.height,
                                        .depth = (unsigned)shape.extent.depth,
                                        .max_mipmap_level = count - 1,
                                        .flags = shape.flags,
                                        .format = shape.format.channel,
                                        .num_channels = shape.format.channels};
    pthread_mutex_lock(&mipmaps_lock);
    map_put(&mipmaps, &mipmap->shown, mipmap);
    pthread_mutex_unlock(&mipmaps_lock);
    *handle = &mipmap->shown;
    return hipSuccess;
}

static hipError_t destroy_mipmap(hipMipmappedArray_t handle) {
    hipError_t status = handle ? capture_check_mode() : hipErrorInvalidValue;
    struct mipmap_levels levels = mipmap_levels(handle);
    struct array first;
    if (!status && levels.count && !array_find(levels.arrays[0], &first))
        status = memory_check_release(first.memory.texels);
    if (status) return status;
    pthread_mutex_lock(&mipmaps_lock);
    struct mipmap *mipmap = map_remove(&mipmaps, handle);
    pthread_mutex_unlock(&mipmaps_lock);
    return mipmap ? free_mipmap(mipmap) : hipErrorContextIsDestroyed;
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
    return api_result(create_mipmap(
        mipmap, (struct array_shape){format_from_bits(format), extent, flags}, levels));
}

hipError_t hipMipmappedArrayCreate(hipMipmappedArray_t *mipmap, HIP_ARRAY3D_DESCRIPTOR *description,
                                   unsigned levels) {
    return api_result(create_mipmap(mipmap, shape_from_driver(description), levels));
}

hipError_t hipFreeMipmappedArray(hipMipmappedArray_t mipmap) {
    return api_result(destroy_mipmap(mipmap));
}

hipError_t hipMipmappedArrayDestroy(hipMipmappedArray_t mipmap) {
    return api_result(destroy_mipmap(mipmap));
}

hipError_t hipGetMipmappedArrayLevel(hipArray_t *array, hipMipmappedArray_const_t mipmap,
                                     unsigned level) {
    return api_result(get_level(array, mipmap, level));
}

hipError_t hipMipmappedArrayGetLevel(hipArray_t *array, hipMipmappedArray_t mipmap,
                                     unsigned level) {
    return api_result(get_level(array, mipmap, level));
}

static void revoke_if_of(void *array, void *device) {
    if (((struct array *)array)->device == device) object_revoke(array);
}

static bool free_if_without_levels(void *mipmap, void *unused) {
    (void)unused;
    if (object_peek(OBJECT_ARRAY, ((struct mipmap *)mipmap)->levels.arrays[0])) return false;
    free(mipmap);
    return true;
}

void arrays_reset(struct device *device) {
    object_for_each(OBJECT_ARRAY, revoke_if_of, device);
    pthread_mutex_lock(&mipmaps_lock);
    map_remove_if(&mipmaps, free_if_without_levels, NULL);
    pthread_mutex_unlock(&mipmaps_lock);
}
