/* The storage of a __managed__ variable.
 *
 * Host code uses the variable without calling the runtime, before main and across a device's reset.
 * So the storage is plain host memory, which is pinned when a device first needs it. */
#ifndef ANYHIP_RUNTIME_MEMORY_MANAGED_VARIABLE_H
#define ANYHIP_RUNTIME_MEMORY_MANAGED_VARIABLE_H

#include "runtime/memory/allocation.h"

/* `initial` may be null for zeros. Returns null if there is no memory. Does not start the runtime.
 */
void *managed_variable_create(const void *initial, size_t bytes, size_t alignment);
/* No work uses the variable any more. */
void managed_variable_destroy(void *storage);

/* Makes the variable that holds `address` reachable by all devices, and copies its entry out. */
hipError_t managed_variable_pin(const void *address, struct allocation *allocation);
/* Before a reset of `device`. */
void managed_variable_unpin(void *storage, struct device *device);

static inline bool is_managed_variable(const struct allocation *allocation) {
    return allocation->origin == ORIGIN_VARIABLE && allocation->kind == MEMORY_MANAGED;
}

#endif
