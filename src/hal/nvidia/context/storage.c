#include "hal/nvidia/context/storage.h"

#include "base/map.h"
#include "contract/settings.h"
#include "hal/nvidia/driver/probe.h"

/* The bases of all that we have from the driver, including what the runtime holds in reserve. */
static pthread_mutex_t own_lock = PTHREAD_MUTEX_INITIALIZER;
static struct map own_bases;

void gpu_set_own(void *base, bool own) {
    pthread_mutex_lock(&own_lock);
    if (own)
        map_put(&own_bases, base, base);
    else
        map_remove(&own_bases, base);
    pthread_mutex_unlock(&own_lock);
}

bool gpu_is_own(const void *base) {
    pthread_mutex_lock(&own_lock);
    const bool own = map_get(&own_bases, base) != NULL;
    pthread_mutex_unlock(&own_lock);
    return own;
}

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

int gpu_ask_driver(enum memory_kind kind, size_t bytes, void **address) {
    if (gpu_is_on_host(kind))
        return driver.allocate_pinned(address, bytes,
                                      DRIVER_MEMHOSTALLOC_PORTABLE | DRIVER_MEMHOSTALLOC_DEVICEMAP);
    if (kind == MEMORY_MANAGED)
        return driver.allocate_managed(address, bytes, DRIVER_MEM_ATTACH_GLOBAL);
    return driver.allocate(address, bytes);
}

static void release_on_device(void *address) {
    gpu_set_own(address, false);
    (void)driver.release(address);
}

static void release_on_host(void *address) {
    gpu_set_own(address, false);
    (void)driver.release_pinned(address);
}

void gpu_discard(struct gpu *gpu, void *address) {
    if (address) gpu_leave_over(gpu, release_on_device, address);
}

void gpu_discard_pinned(struct gpu *gpu, void *address) {
    if (address) gpu_leave_over(gpu, release_on_host, address);
}

int gpu_allocate_pinned(size_t bytes, void **address) {
    const int status = gpu_ask_driver(MEMORY_PINNED, bytes, address);
    if (status == DRIVER_OK) gpu_set_own(*address, true);
    return status;
}

int gpu_allocate_zeroed(struct gpu *gpu, size_t bytes, void **address) {
    void *made = NULL;
    int status = driver.allocate(&made, bytes);
    if (status != DRIVER_OK) return status;
    gpu_set_own(made, true);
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
