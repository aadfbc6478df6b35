/* Device memory that one process allocates and others use. */
#ifndef ANYHIP_RUNTIME_MEMORY_INTERPROCESS_H
#define ANYHIP_RUNTIME_MEMORY_INTERPROCESS_H

#include "runtime/memory/allocation.h"
#include "runtime/memory/export_table.h"

static inline bool memory_is_exportable(const struct allocation *allocation) {
    return allocation->id && allocation->kind == MEMORY_DEVICE &&
           allocation->origin & (ORIGIN_DEVICE | ORIGIN_POOL);
}

/* Offers the whole allocation that holds the address. With `from_pool`, that must come from a pool
 * that can be exported. */
hipError_t memory_export(const void *address, bool from_pool, struct export_name *name);

/* Gives the allocation's start. Importing it again gives the same address, which must then be
 * closed as often. `pool` is null, or the imported pool that the allocation must come from. */
hipError_t memory_import(const struct export_name *name, const struct pool *pool, void **address);
/* The last close waits for the device, as a free does. */
hipError_t import_close(const void *address);
/* Whether the address is that of an import from a pool, which the program closes by freeing it. */
bool import_is_from_pool(const void *address);

/* Closes the imports of a device that is idle. */
void imports_reset(struct device *device);

/* Gives a descriptor that the caller owns. */
hipError_t pool_export(struct pool *pool, int *descriptor);
/* Makes a pool of the current device, which cannot allocate. */
hipError_t pool_import(int descriptor, hipMemPool_t *pool);
/* For a new pool, which nobody else knows yet. */
hipError_t pool_make_exportable(struct pool *pool);

#endif
