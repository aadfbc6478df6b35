#include "runtime/memory/interprocess.h"

#include "runtime/core/peer.h"
#include "runtime/core/status.h"
#include "runtime/core/wait.h"
#include "runtime/memory/allocator.h"
#include "runtime/memory/pool_attributes.h"

#include <unistd.h>

/* Such a file tells one pool from another, and has a byte for the access of each device. */
#define POOL_FILE "pool"

struct import {
    uint64_t key;
    void *address;
    struct device *device;
    size_t opens;
    bool from_pool;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct map by_key, by_address; /* under `lock` */
static atomic_size_t import_count;    /* written under `lock`; keeps other frees cheap */
static atomic_bool has_own_imports;   /* only ever set; likewise */

hipError_t memory_export(const void *address, bool from_pool, struct export_name *name) {
    struct allocation found;
    hipError_t status = runtime_start();
    if (status) return status;
    if (!allocation_find(address, &found) || !memory_is_exportable(&found))
        return hipErrorInvalidValue;
    struct export_entry entry = {found.id, found.bytes, found.base,
                                 found.pool ? found.pool->shared.token : 0,
                                 .on_host = device_can(found.provider).memory_on_host};
    if (from_pool && !entry.pool) return hipErrorInvalidValue;
    size_t block_bytes = found.pool ? memory_size_class(found.bytes) : found.bytes;
    status =
        BACKEND_CALL(found.provider->inner, mapping->share, found.base, block_bytes, &entry.ticket);
    return status ? status : export_add(&entry, name);
}

/* The token is random, and an id is never reused. */
static uint64_t key_of(const struct export_name *name) { return name->table.token + name->id; }

static hipError_t attach(const struct export_entry *entry, struct import *import) {
    struct device *device = import->device;
    if (entry->on_host != device_can(device).memory_on_host) return hipErrorInvalidDevice;
    device->active = true;
    hipError_t status = BACKEND_CALL(device->inner, mapping->attach, &entry->ticket, entry->bytes,
                                     &import->address);
    if (status) return status;
    status = allocation_add(&(struct allocation){import->address, entry->bytes, MEMORY_DEVICE,
                                                 ORIGIN_IMPORTED, device, .provider = device});
    if (status) BACKEND_CALL(device->inner, mapping->detach, import->address, entry->bytes);
    return status;
}

static hipError_t add_import(const struct export_entry *entry, struct import wanted,
                             void **address) {
    struct import *import = malloc(sizeof *import);
    if (!import) return hipErrorOutOfMemory;
    *import = wanted;
    hipError_t status = status_of_allocation(map_try_reserve(&by_key, import_count + 1) &&
                                             map_try_reserve(&by_address, import_count + 1));
    if (!status) status = attach(entry, import);
    if (status) {
        free(import);
        return status;
    }
    map_put_reserved_integer(&by_key, import->key, import);
    map_put_reserved(&by_address, import->address, import);
    import_count++;
    *address = import->address;
    return hipSuccess;
}

static hipError_t open_again(struct import *import, struct device *device, void **address) {
    hipError_t status =
        device == import->device ? hipSuccess : peer_connect(device, import->device);
    if (status) return status;
    import->opens++;
    *address = import->address;
    return hipSuccess;
}

static hipError_t add_own_import(struct allocation *allocation, void *id) {
    if (allocation->id != *(uint64_t *)id) return hipErrorInvalidDevicePointer;
    allocation->own_imports++;
    return hipSuccess;
}

/* NVIDIA's driver gives a process no second address for its own memory. */
static hipError_t import_own(struct export_entry entry, void **address) {
    has_own_imports = true;
    hipError_t status = allocation_edit(entry.base, add_own_import, &entry.id);
    if (!status) *address = entry.base;
    return status;
}

hipError_t memory_import(const struct export_name *name, const struct pool *pool, void **address) {
    struct device *device = pool ? pool->device : NULL;
    struct export_entry entry;
    hipError_t status = pool ? hipSuccess : device_current(&device);
    if (!status && !pool && name->table.process == getpid()) status = hipErrorInvalidContext;
    if (!status) status = export_read(name, &entry);
    if (!status && pool && (!pool->imported || entry.pool != pool->shared.token))
        status = hipErrorInvalidValue;
    if (status) return status;
    if (name->table.process == getpid()) return import_own(entry, address);
    pthread_mutex_lock(&lock);
    struct import *known = map_get_integer(&by_key, key_of(name));
    struct import wanted = {key_of(name), .device = device, .opens = 1, .from_pool = pool != NULL};
    status = known ? open_again(known, device, address) : add_import(&entry, wanted, address);
    pthread_mutex_unlock(&lock);
    return status;
}

static void forget(struct import *import) {
    map_remove_integer(&by_key, import->key);
    map_remove(&by_address, import->address);
    import_count--;
    free(import);
}

static hipError_t drop_own_import(struct allocation *allocation, void *base) {
    if (allocation->base != base || !allocation->own_imports) return hipErrorInvalidValue;
    allocation->own_imports--;
    return hipSuccess;
}

/* The real free may be ordered in another stream than the work that used the import. */
static hipError_t close_own(const struct allocation *allocation) {
    const hipError_t waited = device_wait(allocation->device, true);
    const hipError_t status = allocation_edit(allocation->base, drop_own_import, allocation->base);
    return status ? status : waited;
}

hipError_t import_close(const void *address) {
    struct allocation found;
    hipError_t status = runtime_start();
    if (!status && !allocation_find(address, &found)) status = hipErrorInvalidValue;
    if (!status) status = memory_check_release(address);
    if (status) return status;
    if (found.own_imports) return close_own(&found);
    pthread_mutex_lock(&lock);
    struct import *import = map_get(&by_address, found.base);
    bool is_open = import != NULL, is_last = is_open && --import->opens == 0;
    if (is_last) forget(import);
    pthread_mutex_unlock(&lock);
    if (!is_open) return hipErrorInvalidValue;
    return is_last ? memory_release(found.base, ORIGIN_IMPORTED) : hipSuccess;
}

bool import_is_from_pool(const void *address) {
    struct allocation found;
    if (has_own_imports && allocation_find(address, &found) && found.own_imports)
        return found.base == address;
    if (!import_count) return false;
    pthread_mutex_lock(&lock);
    const struct import *import = map_get(&by_address, address);
    bool from_pool = import && import->from_pool;
    pthread_mutex_unlock(&lock);
    return from_pool;
}

static void close_for_good(const struct allocation *allocation) {
    pthread_mutex_lock(&lock);
    struct import *import = map_get(&by_address, allocation->base);
    if (import) forget(import);
    pthread_mutex_unlock(&lock);
    BACKEND_CALL(allocation->provider->inner, mapping->detach, allocation->base, allocation->bytes);
}

void imports_reset(struct device *device) {
    allocations_remove_all(device, ORIGIN_IMPORTED, close_for_good);
}

/* ---- Pools */

hipError_t pool_make_exportable(struct pool *pool) {
    int file = shared_file_create(POOL_FILE, MAX_DEVICES);
    if (file < 0) return hipErrorOutOfMemory;
    if (shared_file_locate(file, POOL_FILE, &pool->shared)) return hipSuccess;
    close(file);
    return hipErrorOperatingSystem;
}

hipError_t pool_export(struct pool *pool, int *descriptor) {
    if (!pool->shared.token || pool->imported) return hipErrorInvalidValue;
    uint8_t access[MAX_DEVICES] = {0};
    for (int i = 0; i < device_count(); i++) access[i] = (uint8_t)pool_access(pool, device_at(i));
    if (pwrite(pool->shared.descriptor, access, sizeof access, 0) < 0) return hipErrorOutOfMemory;
    int file = shared_file_reopen(pool->shared.descriptor);
    if (file >= 0) *descriptor = file;
    return status_of_allocation(file >= 0);
}

/* As on ROCm, a device gets the access that the one of its number had at the export. */
static void inherit_access(struct pool *pool, int descriptor) {
    uint8_t access[MAX_DEVICES] = {0};
    if (pread(descriptor, access, sizeof access, 0) < 0) return;
    for (int i = 0; i < device_count(); i++)
        (void)pool_grant_access(pool,
                                &(hipMemAccessDesc){{hipMemLocationTypeDevice, i}, access[i]});
}

hipError_t pool_import(int descriptor, hipMemPool_t *pool) {
    struct device *device = NULL;
    struct shared_file_place place;
    hipError_t status = device_current(&device);
    if (!status && !shared_file_locate(descriptor, POOL_FILE, &place))
        status = hipErrorInvalidValue;
    if (status) return status;
    *pool = pool_create(device, MEMORY_DEVICE, 0);
    struct pool *made = object_peek(OBJECT_POOL, *pool);
    if (!made) return hipErrorOutOfMemory;
    made->shared.token = place.token;
    made->imported = true;
    inherit_access(made, descriptor);
    return hipSuccess;
}
