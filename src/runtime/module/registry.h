/* The images, kernels and variables that executables and shared libraries announce as they start.
 */
#ifndef ANYHIP_RUNTIME_MODULE_REGISTRY_H
#define ANYHIP_RUNTIME_MODULE_REGISTRY_H

#include "runtime/module/function.h"

#include <stdbool.h>

/* Finds a kernel by its host address, and takes a reference. */
hipError_t registry_function(const void *host_address, struct function **function);

/* Finds the current device's copy of a variable by its host address. */
hipError_t registry_variable(const void *host_address, void **address, size_t *bytes);

/* As registry_variable, for an address that the program is about to get. */
hipError_t registry_expose_variable(const void *host_address, void **address, size_t *bytes);

bool registry_has_variable(const void *host_address);

/* One image with its symbols. Registering starts nothing. It cannot return an error: after a want
 * of memory, looking up an unknown address gives hipErrorOutOfMemory. A registration may then be
 * null. */
struct registration;

struct registration *registry_add_image(const void *image);
void registry_retire_image(struct registration *registration);
void registry_add_kernel(struct registration *registration, const void *host_address,
                         const char *name);
void registry_add_variable(struct registration *registration, const void *host_address,
                           const char *name);
/* Sets `*storage`, unless another image has registered the same variable. */
void registry_add_managed(struct registration *registration, const char *name, void **storage,
                          const void *initial, size_t bytes, size_t alignment);

#endif
