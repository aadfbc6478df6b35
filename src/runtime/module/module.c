#include "runtime/module/module.h"

#include "base/diagnostic.h"
#include "base/memory.h"
#include "code/code.h"
#include "runtime/core/status.h"
#include "runtime/core/stream_set.h"
#include "runtime/core/submit.h"
#include "runtime/core/target.h"
#include "runtime/memory/allocator.h"
#include "runtime/memory/managed_variable.h"
#include "runtime/module/function.h"

#include <string.h>

/* For a __managed__ variable, clang emits a pointer under its name, and its initial value under the
 * name with this suffix. */
static const char managed_suffix[] = ".managed";

static void destroy_module(void *object) {
    struct module *module = object;
    ARRAY_FOR_EACH (managed, &module->managed) {
        if (managed->owned) managed_variable_destroy(managed->storage);
        free(managed->name);
    }
    ARRAY_FREE(&module->managed);
    string_map_free(&module->managed_places);
    if (module->code) code_module_close(module->code);
    pthread_mutex_destroy(&module->lock);
    free((void *)module->functions);
    free(module->image_copy);
    free(module);
}

struct module *module_create(const void *image, void *image_copy) {
    struct module *module = calloc(1, sizeof *module);
    if (!module) {
        free(image_copy);
        return NULL;
    }
    module->image = image;
    module->image_copy = image_copy;
    pthread_mutex_init(&module->lock, NULL);
    return object_publish(module, OBJECT_MODULE, destroy_module) ? module : NULL;
}

/* ---- Managed variables */

static const struct module_managed *find_managed(const struct module *module, const char *name) {
    uintptr_t place = (uintptr_t)string_map_get(&module->managed_places, name);
    return place ? &module->managed.items[place - 1] : NULL;
}

/* False if there is no memory. Host code uses `*storage` regardless, so that is made first. */
static bool add_managed(struct module *module, const char *name, void **storage,
                        const void *initial, size_t bytes, size_t alignment) {
    if (find_managed(module, name)) return true;
    bool owned = !*storage;
    if (owned) *storage = managed_variable_create(initial, bytes, alignment);
    size_t place = module->managed.count + 1;
    char *copy = *storage ? strdup(name) : NULL;
    if (!copy || !ARRAY_TRY_RESERVE(&module->managed, place) ||
        !string_map_try_put(&module->managed_places, name, (void *)place)) {
        free(copy);
        return false;
    }
    ARRAY_PUSH_RESERVED(&module->managed, (struct module_managed){copy, *storage, bytes, owned});
    return true;
}

void module_add_managed(struct module *module, const char *name, void **storage,
                        const void *initial, size_t bytes, size_t alignment) {
    pthread_mutex_lock(&module->lock);
    if (!add_managed(module, name, storage, initial, bytes, alignment)) {
        report_error("there is no memory for the __managed__ variable %s", name);
        module->failure = hipErrorOutOfMemory;
    }
    pthread_mutex_unlock(&module->lock);
}

/* A code object has no host code that would register its __managed__ variables. */
static bool add_unregistered_managed(struct module *module) {
    for (size_t i = 0; i < module->manifest->variable_count; i++) {
        const struct manifest_variable *variable = &module->manifest->variables[i];
        if (!string_ends_with(variable->name, managed_suffix)) continue;
        int length = (int)(strlen(variable->name) - strlen(managed_suffix));
        char *name = try_format("%.*s", length, variable->name);
        void *storage = NULL;
        bool added =
            name && add_managed(module, name, &storage, variable->initial, variable->size, 1);
        free(name);
        if (!added && storage) managed_variable_destroy(storage);
        if (!added) return false;
    }
    return true;
}

static hipError_t variable_address(const struct module *module, const struct device *device,
                                   const struct manifest_variable *variable, void **address) {
    return BACKEND_CALL(device->inner, variable_address, module->instances[device->ordinal].inner,
                        (size_t)(variable - module->manifest->variables), address);
}

static hipError_t point_to_managed(const struct module *module, struct device *device,
                                   const struct module_managed *managed) {
    const struct manifest_variable *pointer =
        manifest_find_variable(module->manifest, managed->name);
    if (!pointer) return hipSuccess;
    struct allocation storage;
    void *address = NULL;
    hipError_t status = managed_variable_pin(managed->storage, &storage);
    if (!status) status = variable_address(module, device, pointer, &address);
    if (status) return status;
    char *value = storage.device_base ? storage.device_base : storage.base;
    const size_t bytes = sizeof value;
    struct copy_command copy = {{address, bytes, bytes, MEMORY_DEVICE},
                                {(char *)&value, bytes, bytes, MEMORY_PAGEABLE},
                                bytes,
                                1,
                                1};
    return device_run(device, (struct command){.kind = COMMAND_COPY, .copy = copy});
}

/* ---- Opening and loading */

/* A code object's image was chosen as it was copied. */
static hipError_t open_code(struct module *module) {
    struct image image = {.bytes = module->image, .size = IMAGE_SIZE_UNKNOWN};
    hipError_t status = module->image_copy ? hipSuccess
                                           : target_find_image(image.bytes, image.size,
                                                               "a part of the program", &image);
    return status ? status : code_error(code_module_open(image.bytes, image.size, &module->code));
}

/* A want of memory is not remembered: the next call goes on where this one has stopped. */
static hipError_t open_locked(struct module *module) {
    if (module->functions || module->failure) return module->failure;
    hipError_t status = module->code ? hipSuccess : open_code(module);
    if (status != hipErrorOutOfMemory) module->failure = status;
    if (status) return status;
    module->warp_size = code_module_image(module->code)->warp_size;
    module->manifest = code_module_manifest(module->code);
    if (add_unregistered_managed(module))
        module->functions =
            (struct function **)calloc(module->manifest->kernel_count + 1, sizeof(void *));
    return status_of_allocation(module->functions);
}

hipError_t module_open(struct module *module) {
    pthread_mutex_lock(&module->lock);
    hipError_t status = open_locked(module);
    pthread_mutex_unlock(&module->lock);
    return status;
}

/* Returns the device's instance, which no new work can use any more, or null. */
static struct backend_module *detach_from(struct module *module, const struct device *device) {
    struct module_instance *instance = &module->instances[device->ordinal];
    struct backend_module *inner = instance->inner;
    if (!inner) return NULL;
    for (size_t i = 0; i < module->manifest->kernel_count; i++)
        if (module->functions[i]) function_forget(module->functions[i], device);
    struct allocation removed;
    ARRAY_FOR_EACH (base, &instance->indexed) allocation_remove(*base, ORIGIN_VARIABLE, &removed);
    ARRAY_FREE(&instance->indexed);
    instance->inner = NULL;
    return inner;
}

static void unload_from(struct module *module, const struct device *device) {
    struct backend_module *inner = detach_from(module, device);
    if (inner) BACKEND_CALL(device->inner, module_unload, inner);
}

/* Before anyone asks for the address, as a kernel may hand it to the host. */
static hipError_t index_variable(struct module *module, struct device *device,
                                 const struct manifest_variable *variable) {
    if (variable->size == 0 || variable->kind == MANIFEST_FUNCTION) return hipSuccess;
    struct module_instance *instance = &module->instances[device->ordinal];
    if (!ARRAY_TRY_RESERVE(&instance->indexed, instance->indexed.count + 1))
        return hipErrorOutOfMemory;
    void *address = NULL;
    hipError_t status = variable_address(module, device, variable, &address);
    if (status) return status;
    status = allocation_add(&(struct allocation){address, variable->size, MEMORY_DEVICE,
                                                 ORIGIN_VARIABLE, device, .provider = device});
    if (!status) ARRAY_PUSH_RESERVED(&instance->indexed, address);
    return status_replace(status, hipErrorHostMemoryAlreadyRegistered, hipSuccess);
}

hipError_t module_load_on(struct module *module, struct device *device,
                          struct backend_module **inner) {
    struct module_instance *instance = &module->instances[device->ordinal];
    hipError_t status = open_locked(module);
    *inner = instance->inner;
    if (status || *inner) return status;
    if (module->warp_size != 32 && !device_can(device).any_warp_size) {
        report_error("code built for warps of %u cannot run on %s; set ANYHIP_DEVICES=cpu",
                     module->warp_size, device->properties.name);
        return hipErrorNoBinaryForGpu;
    }
    device->active = true;
    status = BACKEND_CALL(device->inner, module_load, module->code, inner);
    if (status) return status;
    instance->inner = *inner;
    for (size_t i = 0; i < module->manifest->variable_count && !status; i++)
        status = index_variable(module, device, &module->manifest->variables[i]);
    for (size_t i = 0; i < module->managed.count && !status; i++)
        status = point_to_managed(module, device, &module->managed.items[i]);
    if (status) unload_from(module, device);
    return status;
}

bool module_is_loaded(struct module *module) {
    bool loaded = false;
    pthread_mutex_lock(&module->lock);
    for (size_t i = 0; i < MAX_DEVICES; i++) loaded |= module->instances[i].inner != NULL;
    pthread_mutex_unlock(&module->lock);
    return loaded;
}

struct detached {
    struct module *module; /* a reference, for the code and the managed variables */
    struct device *device;
    struct backend_module *inner;
};

static void unload_detached(void *argument) {
    struct detached *detached = argument;
    BACKEND_CALL(detached->device->inner, module_unload, detached->inner);
    object_release(detached->module);
}

static void unload_after_work(struct module *module, struct device *device,
                              struct backend_module *inner) {
    struct detached detached = {object_retain(module), device, inner};
    struct retiree retiree = {unload_detached, &detached, sizeof detached, .device = device};
    FOR_EACH_STREAM (walk, device, BUSY_STREAMS) retiree_add_stream(&retiree, walk.stream);
    /* Another device may be copying its variables. */
    memory_note_guests(&retiree,
                       &(struct allocation){.kind = MEMORY_DEVICE, .device = device, .lent = true});
    retire(retiree);
}

bool module_close(struct module *module) {
    struct backend_module *detached[MAX_DEVICES] = {0};
    pthread_mutex_lock(&module->lock);
    module->failure = hipErrorInvalidHandle;
    for (int i = 0; i < MAX_DEVICES; i++)
        if (module->instances[i].inner) detached[i] = detach_from(module, device_at(i));
    for (size_t i = 0; module->functions && i < module->manifest->kernel_count; i++) {
        if (module->functions[i]) object_revoke(module->functions[i]);
        module->functions[i] = NULL;
    }
    pthread_mutex_unlock(&module->lock);
    for (int i = 0; i < MAX_DEVICES; i++)
        if (detached[i]) unload_after_work(module, device_at(i), detached[i]);
    return object_revoke(module);
}

static void reset_on(void *object, void *device) {
    struct module *module = object;
    pthread_mutex_lock(&module->lock);
    unload_from(module, device);
    ARRAY_FOR_EACH (managed, &module->managed) managed_variable_unpin(managed->storage, device);
    pthread_mutex_unlock(&module->lock);
}

void modules_reset(struct device *device) { object_for_each(OBJECT_MODULE, reset_on, device); }

/* ---- Looking up by name */

static hipError_t find_function(struct module *module, const char *name,
                                struct function **function) {
    hipError_t status = open_locked(module);
    if (status) return status;
    const struct manifest_kernel *kernel = manifest_find_kernel(module->manifest, name);
    if (!kernel) return hipErrorNotFound;
    struct function **slot = &module->functions[kernel - module->manifest->kernels];
    if (!*slot) *slot = function_create(module, kernel);
    if (!*slot) return hipErrorOutOfMemory;
    *function = object_retain(*slot);
    return hipSuccess;
}

hipError_t module_function(struct module *module, const char *name, struct function **function) {
    pthread_mutex_lock(&module->lock);
    hipError_t status = find_function(module, name, function);
    pthread_mutex_unlock(&module->lock);
    return status;
}

static hipError_t find_variable(struct module *module, struct device *device, const char *name,
                                void **address, size_t *bytes) {
    struct backend_module *inner = NULL;
    hipError_t status = module_load_on(module, device, &inner);
    if (status) return status;
    const struct module_managed *managed = find_managed(module, name);
    if (managed) {
        *address = managed->storage;
        *bytes = managed->bytes;
        return hipSuccess;
    }
    const struct manifest_variable *variable = manifest_find_variable(module->manifest, name);
    if (!variable || variable->kind == MANIFEST_FUNCTION) return hipErrorNotFound;
    *bytes = variable->size;
    return variable_address(module, device, variable, address);
}

hipError_t module_variable(struct module *module, struct device *device, const char *name,
                           void **address, size_t *bytes) {
    pthread_mutex_lock(&module->lock);
    hipError_t status = find_variable(module, device, name, address, bytes);
    pthread_mutex_unlock(&module->lock);
    return status;
}

void module_expose_variable(struct module *module, const struct device *device, const char *name) {
    pthread_mutex_lock(&module->lock);
    struct backend_module *inner = module->instances[device->ordinal].inner;
    const struct manifest_variable *variable =
        inner ? manifest_find_variable(module->manifest, name) : NULL;
    if (variable && device->inner->ops->variable_expose)
        BACKEND_CALL(device->inner, variable_expose, inner,
                     (size_t)(variable - module->manifest->variables));
    pthread_mutex_unlock(&module->lock);
}
