#include "hal/nvidia/kernels/spare.h"

#include "base/map.h"
#include "base/memory.h"

struct gpu_spare {
    struct gpu_context place;
    struct map versions; /* from a kernel's number, which is never reused, to its gpu_versions */
    struct gpu_leftover leftover;
};

/* Waits until the whole GPU is idle. */
static void destroy_spare(void *object) {
    struct gpu_spare *spare = object;
    MAP_FOR_EACH (entry, &spare->versions) {
        struct gpu_versions *versions = entry->value;
        free(versions->plain);
        free(versions->twin);
        free(versions);
    }
    map_free(&spare->versions);
    (void)driver.context_destroy(spare->place.context);
    free(spare);
}

/* Returns DRIVER_NOT_READY if the GPU lacks the memory, or allows a process only one context. */
static int create_spare(const struct gpu *gpu, struct gpu_spare **created) {
    struct gpu_spare *spare = calloc(1, sizeof *spare);
    if (!spare) return DRIVER_NO_HOST_MEMORY;
    cu_context context = NULL;
    if (driver.context_create(&context, DRIVER_CTX_SCHED_BLOCKING_SYNC, gpu->handle) != DRIVER_OK) {
        free(spare);
        return DRIVER_NOT_READY;
    }
    spare->place.context = context;
    /* If this fails, the stream is the context's default one, which serves as well. */
    (void)driver.stream_create(&spare->place.stream, DRIVER_STREAM_NON_BLOCKING, 0);
    (void)driver.context_pop(&context);
    *created = spare;
    return DRIVER_OK;
}

static int take_spare(struct gpu *gpu, struct gpu_spare **spare) {
    pthread_mutex_lock(&gpu->lock);
    gpu->busy_spares++;
    const struct gpu_leftover *idle = gpu->idle_spares;
    if (idle) gpu->idle_spares = idle->next;
    pthread_mutex_unlock(&gpu->lock);
    if (!idle) return create_spare(gpu, spare);
    *spare = idle->object;
    return DRIVER_OK;
}

static void return_spare(struct gpu *gpu, struct gpu_spare *spare) {
    pthread_mutex_lock(&gpu->lock);
    gpu->busy_spares--;
    if (spare) {
        spare->leftover = (struct gpu_leftover){gpu->idle_spares, destroy_spare, spare};
        gpu->idle_spares = &spare->leftover;
        gpu->untidy = true;
    }
    pthread_mutex_unlock(&gpu->lock);
}

/* Null if memory runs out. */
static struct gpu_versions *versions_in(struct gpu_spare *spare, const struct gpu_kernel *kernel) {
    struct gpu_versions *versions = map_get_integer(&spare->versions, kernel->number);
    if (versions || !map_try_reserve(&spare->versions, spare->versions.count + 1)) return versions;
    versions = calloc(1, sizeof *versions);
    if (versions) map_put_reserved_integer(&spare->versions, kernel->number, versions);
    return versions;
}

int gpu_spare_use(struct gpu_kernel *kernel, uint32_t block_threads,
                  int (*use)(struct gpu_unit *unit, cu_stream stream, void *argument),
                  void *argument) {
    struct gpu *gpu = kernel->gpu;
    struct gpu_spare *spare = NULL;
    int status = take_spare(gpu, &spare);
    if (spare) {
        GPU_VISIT visit = gpu_enter_context(spare->place.context);
        struct gpu_unit *unit = NULL;
        struct gpu_versions *versions = versions_in(spare, kernel);
        status = versions ? visit.status : DRIVER_NO_HOST_MEMORY;
        if (status == DRIVER_OK)
            status = gpu_unit_prepare(kernel, block_threads, &spare->place, versions, &unit);
        if (status == DRIVER_OK) status = use(unit, spare->place.stream, argument);
    }
    return_spare(gpu, spare);
    return status;
}
