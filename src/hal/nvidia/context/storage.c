#include "hal/nvidia/context/storage.h"

#include "base/map.h"
#include "contract/settings.h"
#include "hal/nvidia/driver/probe.h"

#include <stdlib.h>

/* The bases of all that we have from the driver, including what the runtime holds in reserve. */
static pthread_mutex_t own_lock = PTHREAD_MUTEX_INITIALIZER;
static struct map own_bases;   /* to each range's gpu_leftover */
static size_t unended_records; /* for which `own_bases` keeps room */

struct gpu_leftover *gpu_own_begin(void) {
    struct gpu_leftover *record = calloc(1, sizeof *record);
    if (!record) return NULL;
    pthread_mutex_lock(&own_lock);
    const bool has_room = map_try_reserve(&own_bases, own_bases.count + unended_records + 1);
    unended_records += has_room;
    pthread_mutex_unlock(&own_lock);
    if (has_room) return record;
    free(record);
    return NULL;
}

void gpu_own_end(struct gpu_leftover *record, void *base) {
    record->object = base;
    pthread_mutex_lock(&own_lock);
    unended_records--;
    const bool is_new = base && !map_get(&own_bases, base);
    if (is_new) map_put_reserved(&own_bases, base, record);
    pthread_mutex_unlock(&own_lock);
    if (!is_new) free(record);
}

void gpu_disown(void *base) {
    pthread_mutex_lock(&own_lock);
    free(map_remove(&own_bases, base));
    pthread_mutex_unlock(&own_lock);
}

static struct gpu_leftover *record_of(const void *base) {
    pthread_mutex_lock(&own_lock);
    struct gpu_leftover *record = map_get(&own_bases, base);
    pthread_mutex_unlock(&own_lock);
    return record;
}

bool gpu_is_own(const void *base) { return record_of(base) != NULL; }

/* On ROCm the host may touch managed memory while kernels run. Where a GPU lacks that, as under
 * WSL 2, the driver's managed memory would make the host fault. */
bool gpu_driver_manages(void) {
    ARRAY_FOR_EACH (gpu, &gpu_survey()->usable)
        if (!gpu->concurrent_managed_access) return false;
    return settings()->managed == MANAGED_SETTING_DRIVER;
}

bool gpu_is_on_host(enum memory_kind kind) {
    return kind == MEMORY_PAGEABLE || kind == MEMORY_PINNED ||
           (kind == MEMORY_MANAGED && !gpu_driver_manages());
}

static int allocate(enum memory_kind kind, size_t bytes, void **address) {
    if (gpu_is_on_host(kind))
        return driver.allocate_pinned(address, bytes,
                                      DRIVER_MEMHOSTALLOC_PORTABLE | DRIVER_MEMHOSTALLOC_DEVICEMAP);
    if (kind == MEMORY_MANAGED)
        return driver.allocate_managed(address, bytes, DRIVER_MEM_ATTACH_GLOBAL);
    return driver.allocate(address, bytes);
}

int gpu_ask_driver(enum memory_kind kind, size_t bytes, void **address) {
    struct gpu_leftover *record = gpu_own_begin();
    if (!record) return DRIVER_NO_HOST_MEMORY;
    const int status = allocate(kind, bytes, address);
    gpu_own_end(record, status == DRIVER_OK ? *address : NULL);
    return status;
}

static void release_on_device(void *address) {
    gpu_disown(address);
    (void)driver.release(address);
}

static void release_on_host(void *address) {
    gpu_disown(address);
    (void)driver.release_pinned(address);
}

void gpu_discard(struct gpu *gpu, void *address) {
    struct gpu_leftover *record = address ? record_of(address) : NULL;
    if (record) gpu_leave_over(gpu, release_on_device, record);
}

void gpu_discard_pinned(struct gpu *gpu, void *address) {
    struct gpu_leftover *record = address ? record_of(address) : NULL;
    if (record) gpu_leave_over(gpu, release_on_host, record);
}

int gpu_allocate_pinned(size_t bytes, void **address) {
    return gpu_ask_driver(MEMORY_PINNED, bytes, address);
}

int gpu_allocate_zeroed(struct gpu *gpu, size_t bytes, void **address) {
    void *made = NULL;
    int status = gpu_ask_driver(MEMORY_DEVICE, bytes, &made);
    if (status != DRIVER_OK) return status;
    status = driver.fill_8(made, 0, bytes, gpu->primary.stream);
    if (status == DRIVER_OK) status = driver.stream_synchronize(gpu->primary.stream);
    if (status == DRIVER_OK)
        *address = made;
    else
        release_on_device(made);
    return status;
}

int gpu_upload(const struct gpu_context *place, void *to, const void *from, size_t bytes) {
    const int status = driver.copy(to, from, bytes, place->stream);
    return status == DRIVER_OK ? driver.stream_synchronize(place->stream) : status;
}
