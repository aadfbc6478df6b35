/* A module is one image. It is read when first needed, and loaded on each device that uses it. */
#ifndef ANYHIP_RUNTIME_MODULE_MODULE_H
#define ANYHIP_RUNTIME_MODULE_MODULE_H

#include "base/map.h"
#include "contract/manifest.h"
#include "runtime/core/device.h"

struct function;

struct module_instance {
    struct backend_module *inner; /* null until loaded */
    ARRAY(void *) indexed;        /* the variables that are in the index of allocations */
};

struct module_managed {
    char *name;
    void *storage;
    size_t bytes;
    bool owned; /* else another module has registered the same variable first */
};

struct module {
    struct object object; /* each function holds a reference */
    const void *image;
    void *image_copy; /* for a code object; a program's own image stays where it is */

    pthread_mutex_t lock; /* for all below; held while one of its kernels is compiled */
    hipError_t failure;   /* why the module cannot be opened, or that it is closed */
    struct code_module *code;
    const struct manifest *manifest;
    uint32_t warp_size;
    struct function **functions; /* in the manifest's order, each made on demand; null until open */
    struct module_instance instances[MAX_DEVICES];
    ARRAY(struct module_managed) managed;
    struct string_map managed_places; /* from a name to its index in `managed`, plus 1 */
};

/* The module frees `image_copy`. Starts nothing. Without memory, frees `image_copy` and gives null.
 */
struct module *module_create(const void *image, void *image_copy);
hipError_t module_open(struct module *module);
/* Makes the handles of the module and its functions invalid, and unloads it from each device after
 * the work so far. False if that had already happened. */
bool module_close(struct module *module);
bool module_is_loaded(struct module *module);

/* Gives the module a __managed__ variable, and sets `*storage` unless that has happened before. */
void module_add_managed(struct module *module, const char *name, void **storage,
                        const void *initial, size_t bytes, size_t alignment);

/* These return hipErrorNotFound for an unknown name. A function comes with a reference. */
hipError_t module_function(struct module *module, const char *name, struct function **function);
hipError_t module_variable(struct module *module, struct device *device, const char *name,
                           void **address, size_t *bytes);
/* The program is about to get the address of that variable. */
void module_expose_variable(struct module *module, const struct device *device, const char *name);

/* With the lock held. */
hipError_t module_load_on(struct module *module, struct device *device,
                          struct backend_module **inner);

/* Unloads all modules from an idle device. */
void modules_reset(struct device *device);

#endif
