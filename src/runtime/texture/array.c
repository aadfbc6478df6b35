/* Making, describing and freeing arrays and mipmapped arrays. */
#include "runtime/texture/array.h"

#include "base/map.h"
#include "base/memory.h"
#include "runtime/core/capture_hooks.h"
#include "runtime/core/target.h"
#include "runtime/core/texture_limits.h"
#include "runtime/memory/allocator.h"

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
    const struct texture_limits most = texture_limits();
    size_t side = (size_t)(size.height ? most.side_2d : most.side_1d);
    if (size.depth && !has_layers(shape)) side = (size_t)most.side_3d;
    return size.width <= side && size.height <= side &&
           size.depth <= (size_t)(has_layers(shape) ? most.layers : most.depth);
}

static size_t at_least_one(size_t size) { return size ? size : 1; }

/* ---- Arrays */

/* ROCm has no cubemaps, and on Linux no mipmaps. */
static hipError_t check_for_rocm(struct array_shape shape, bool is_level) {
    if (!target_is_strict()) return hipSuccess;
    if (is_level || target_lacks_textures()) return hipErrorNotSupported;
    return shape.flags & hipArrayCubemap ? hipErrorInvalidValue : hipSuccess;
}

hipError_t array_create(hipArray_t *handle, struct array_shape shape, bool is_level) {
    struct device *device = NULL;
    hipError_t status = device_current(&device);
    if (status) return status;
    if (!handle || !is_valid(shape)) return hipErrorInvalidValue;
    size_t texel_bytes = format_bytes(shape.format), row = shape.extent.width * texel_bytes;
    size_t height = at_least_one(shape.extent.height), depth = at_least_one(shape.extent.depth);
    void *texels = NULL;
    status = check_for_rocm(shape, is_level);
    if (!status) status = memory_allocate(&texels, row * height * depth, ORIGIN_ARRAY, 0);
    if (status) return status;
    struct array *array = malloc(sizeof *array);
    if (array)
        *array = (struct array){.device = device,
                                .shape = shape,
                                .is_level = is_level,
                                .memory = {texels, row, row * height, (int)shape.extent.width,
                                           (int)height, (int)depth, (int)texel_bytes}};
    *handle = array ? object_publish(array, OBJECT_ARRAY, free) : NULL;
    if (*handle) return hipSuccess;
    memory_release(texels, ORIGIN_ARRAY);
    return hipErrorOutOfMemory;
}

hipError_t array_find(hipArray_const_t handle, struct array *found) {
    SCOPED struct array *array = object_acquire(OBJECT_ARRAY, handle);
    if (!array) return hipErrorInvalidHandle;
    *found = *array;
    return hipSuccess;
}

hipError_t array_destroy(hipArray_t handle, bool is_level) {
    SCOPED struct array *array = object_acquire(OBJECT_ARRAY, handle);
    if (!handle || (array && array->is_level != is_level)) return hipErrorInvalidValue;
    hipError_t status = capture_check(CONFLICT_UNSAFE_CALL, NULL);
    if (!status && array) status = memory_check_release(array->memory.texels);
    if (status) return status;
    if (!array || !object_revoke(array)) return hipErrorContextIsDestroyed;
    return memory_release(array->memory.texels, ORIGIN_ARRAY);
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
        hipError_t own = array_destroy(mipmap->levels.arrays[i], true);
        if (own) status = own;
    }
    free(mipmap);
    return status;
}

hipError_t mipmap_create(hipMipmappedArray_t *handle, struct array_shape shape, unsigned count) {
    if (!handle || !is_valid(shape) || count > __ANYHIP_MAX_LEVELS) return hipErrorInvalidValue;
    if (count == 0) count = 1;
    if (count > most_levels(shape)) count = most_levels(shape);
    struct mipmap *mipmap = calloc(1, sizeof *mipmap);
    if (!mipmap) return hipErrorOutOfMemory;
    for (struct mipmap_levels *levels = &mipmap->levels; levels->count < count; levels->count++) {
        hipError_t status =
            array_create(&levels->arrays[levels->count], level_shape(shape, levels->count), true);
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
    bool added = map_try_put(&mipmaps, &mipmap->shown, mipmap);
    pthread_mutex_unlock(&mipmaps_lock);
    if (!added) {
        free_mipmap(mipmap);
        return hipErrorOutOfMemory;
    }
    *handle = &mipmap->shown;
    return hipSuccess;
}

hipError_t mipmap_destroy(hipMipmappedArray_t handle) {
    hipError_t status = handle ? capture_check(CONFLICT_UNSAFE_CALL, NULL) : hipErrorInvalidValue;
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
