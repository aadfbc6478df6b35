#include "runtime/module/function.h"

#include "base/memory.h"
#include "runtime/module/special_state.h"

static void destroy_function(void *object) {
    struct function *function = object;
    for (int i = 0; i < device_count(); i++) specials_free(function->versions[i].specials);
    pthread_mutex_destroy(&function->specials_lock);
    object_release(function->module);
    free(function);
}

struct function *function_create(struct module *module, const struct manifest_kernel *kernel) {
    struct function *function =
        calloc(1, sizeof *function + (size_t)device_count() * sizeof function->versions[0]);
    if (!function) return NULL;
    function->module = object_retain(module);
    function->kernel = kernel;
    pthread_mutex_init(&function->specials_lock, NULL);
    function->max_dynamic_shared_bytes = function->shared_carveout = -1;
    return object_publish(function, OBJECT_FUNCTION, destroy_function) ? function : NULL;
}

hipError_t function_acquire(hipFunction_t handle, struct function **function) {
    hipError_t status = runtime_start();
    if (status) return status;
    *function = object_acquire(OBJECT_FUNCTION, handle);
    return *function ? hipSuccess : hipErrorInvalidHandle;
}

void function_forget(struct function *function, const struct device *device) {
    struct function_versions *versions = &function->versions[device->ordinal];
    versions->shaped_count = 0;
    versions->any_shape = NULL;
    versions->failure = hipSuccess;
    pthread_mutex_lock(&function->specials_lock);
    specials_free(versions->specials);
    versions->specials = NULL;
    pthread_mutex_unlock(&function->specials_lock);
}

static size_t block_shared_limit(const struct device *device) {
    const hipDeviceProp_t *limits = &device->properties;
    return limits->sharedMemPerBlockOptin > limits->sharedMemPerBlock
               ? limits->sharedMemPerBlockOptin
               : limits->sharedMemPerBlock;
}

size_t function_dynamic_shared_limit(const struct function *function, const struct device *device) {
    size_t limit = block_shared_limit(device), used = function->kernel->static_shared_bytes;
    return used < limit ? limit - used : 0;
}

bool function_shared_fits(const struct function *function, const struct device *device,
                          size_t dynamic_bytes) {
    return function->kernel->static_shared_bytes <= block_shared_limit(device) &&
           dynamic_bytes <= function_dynamic_shared_limit(function, device);
}
