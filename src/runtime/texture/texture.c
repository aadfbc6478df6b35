#include "runtime/texture/texture.h"

#include "base/map.h"
#include "base/memory.h"
#include "runtime/core/status.h"
#include "runtime/core/submit.h"
#include "runtime/core/target.h"
#include "runtime/memory/allocator.h"
#include "runtime/memory/transfer_forms.h"

struct record {
    struct device *device;
    bool is_surface;
    struct texture_settings settings;
    uint64_t sampler; /* the device's, or 0 */
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct map records; /* by the descriptor's address */

/* Waits for none of the program's work, and is allowed during a capture. */
static hipError_t upload(struct device *device, void *address, const void *descriptor,
                         size_t bytes) {
    struct transfer copy = copy_1d(address, descriptor, bytes, hipMemcpyHostToDevice);
    struct work work;
    hipError_t status = transfer_prepare(&copy, device, TRANSFER_AND_WAIT, &work);
    return status ? status : device_run(device, work.command);
}

static void destroy_sampler(const struct record *record) {
    if (record->sampler) BACKEND_CALL(record->device->inner, samplers->destroy, record->sampler);
}

static bool remember(void *address, const struct record *record) {
    struct record *kept = malloc(sizeof *kept);
    if (!kept) return false;
    *kept = *record;
    pthread_mutex_lock(&lock);
    bool added = map_try_put(&records, address, kept);
    pthread_mutex_unlock(&lock);
    if (!added) free(kept);
    return added;
}

static hipError_t publish(struct record record, const void *descriptor, size_t bytes,
                          void **handle) {
    void *address = NULL;
    hipError_t status = memory_allocate_on(record.device, &address, bytes, ORIGIN_ARRAY, 0);
    if (!status) status = upload(record.device, address, descriptor, bytes);
    if (!status) status = status_of_allocation(remember(address, &record));
    if (!status) {
        *handle = address;
        return hipSuccess;
    }
    memory_release(address, ORIGIN_ARRAY);
    destroy_sampler(&record);
    return status;
}

static hipError_t withdraw(void *handle, bool is_surface) {
    hipError_t status = memory_check_release(handle);
    if (!handle || status) return status;
    pthread_mutex_lock(&lock);
    struct record *record = map_get(&records, handle);
    bool found = record && record->is_surface == is_surface;
    if (found) map_remove(&records, handle);
    pthread_mutex_unlock(&lock);
    if (!found) return hipErrorInvalidValue;
    status = memory_release(handle, ORIGIN_ARRAY); /* waits for the kernels that may sample */
    destroy_sampler(record);
    free(record);
    return status;
}

static bool free_if_of(void *record, void *device) {
    if (((struct record *)record)->device != device) return false;
    destroy_sampler(record);
    free(record);
    return true;
}

void textures_reset(struct device *device) {
    pthread_mutex_lock(&lock);
    map_remove_if(&records, free_if_of, device);
    pthread_mutex_unlock(&lock);
}

/* HIP 7 accepts such an image, from which nothing can be read. */
static bool is_empty(const hipResourceDesc *resource) {
    return resource->resType == hipResourceTypePitch2D && resource->res.pitch2D.devPtr &&
           (resource->res.pitch2D.width == 0 || resource->res.pitch2D.height == 0);
}

static bool is_beyond_rocm(const struct texture_settings *settings) {
    const hipTextureDesc *sampling = &settings->sampling;
    struct array array;
    return target_lacks_textures() || sampling->maxAnisotropy || sampling->mipmapLevelBias != 0 ||
           (target_is_strictly("gfx90a") && sampling->filterMode == hipFilterModeLinear &&
            settings->resource.resType == hipResourceTypeArray &&
            !array_find(settings->resource.res.array.array, &array) && array.shape.extent.depth);
}

hipError_t texture_create(hipTextureObject_t *handle, const struct texture_settings *settings) {
    struct record record = {.settings = *settings};
    struct __hip_texture descriptor;
    hipError_t status = handle ? device_current(&record.device) : hipErrorInvalidValue;
    if (!status && target_is_strict() && is_beyond_rocm(settings)) status = hipErrorNotSupported;
    if (!status && is_empty(&settings->resource)) {
        *handle = NULL;
        return hipSuccess;
    }
    if (!status) status = texture_describe(settings, record.device, &descriptor);
    if (status) return status;
    struct backend_device *inner = record.device->inner;
    if (inner->ops->samplers)
        record.sampler = descriptor.sampler = BACKEND_CALL(inner, samplers->create, &descriptor);
    return publish(record, &descriptor, sizeof descriptor, (void **)handle);
}

hipError_t texture_find(hipTextureObject_t handle, struct texture_settings *settings) {
    pthread_mutex_lock(&lock);
    const struct record *record = map_get(&records, handle);
    bool found = record && !record->is_surface;
    if (found) *settings = record->settings;
    pthread_mutex_unlock(&lock);
    return found ? hipSuccess : hipErrorInvalidValue;
}

hipError_t texture_destroy(hipTextureObject_t handle) { return withdraw(handle, false); }

hipError_t surface_create(hipSurfaceObject_t *handle, const struct array *array) {
    struct record record = {.device = array->device, .is_surface = true};
    return publish(record, &array->memory, sizeof array->memory, (void **)handle);
}

hipError_t surface_destroy(hipSurfaceObject_t handle) { return withdraw(handle, true); }
