/* What a program can read and set on a pool: its attributes, and other devices' access to it. */
#ifndef ANYHIP_RUNTIME_MEMORY_POOL_ATTRIBUTES_H
#define ANYHIP_RUNTIME_MEMORY_POOL_ATTRIBUTES_H

#include "runtime/memory/pool.h"

/* `value` is an int for a switch, and a uint64_t for a number of bytes. */
hipError_t pool_get_attribute(hipMemPool_t handle, hipMemPoolAttr attribute, void *value);
hipError_t pool_set_attribute(hipMemPool_t handle, hipMemPoolAttr attribute, void *value);
hipMemAccessFlags pool_access(struct pool *pool, const struct device *device);
hipError_t pool_grant_access(struct pool *pool, const hipMemAccessDesc *access);

#endif
