/* A kernel of a module, with the versions of it that each device has compiled. */
#ifndef ANYHIP_RUNTIME_MODULE_FUNCTION_H
#define ANYHIP_RUNTIME_MODULE_FUNCTION_H

#include "contract/manifest.h"
#include "runtime/core/device.h"

struct module;
struct specials;

/* Block shapes that get code of their own. Each costs a compilation, which a program that sweeps
 * over many shapes never earns back; with too few, a shape that matters runs slower code. */
enum { MAX_SHAPES = 4 };

/* Written under the module's lock, and read without it. */
struct function_versions {
    struct {
        uint32_t block[3];
        struct backend_kernel *kernel;
    } shaped[MAX_SHAPES];
    atomic_uint shaped_count; /* raised after the entry is filled */
    _Atomic(struct backend_kernel *) any_shape;
    hipError_t failure; /* so that the compiler's message appears once; only under the lock */
    struct specials *specials; /* null until needed; only under the function's `specials_lock` */
};

struct function {
    struct object object;
    struct module *module;
    const struct manifest_kernel *kernel;
    _Atomic(const void *) host_address; /* null until a launch or query has used it */
    /* What hipFuncSetAttribute was told, or -1. Launches do not consult these. */
    atomic_int max_dynamic_shared_bytes, shared_carveout;
    pthread_mutex_t specials_lock;       /* taken after the module's lock */
    struct function_versions versions[]; /* one for each device */
};

/* Null if there is no memory. */
struct function *function_create(struct module *module, const struct manifest_kernel *kernel);
/* Takes a reference. */
hipError_t function_acquire(hipFunction_t handle, struct function **function);

/* With the module's lock held, before the module is unloaded from the device. */
void function_forget(struct function *function, const struct device *device);

/* The most dynamic shared memory that a launch may ask for. */
size_t function_dynamic_shared_limit(const struct function *function, const struct device *device);
/* Whether static and dynamic shared memory together fit a block. */
bool function_shared_fits(const struct function *function, const struct device *device,
                          size_t dynamic_bytes);

#endif
