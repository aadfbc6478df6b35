#include "hal/nvidia/kernels/spare.h"

#include "base/map.h"
#include "base/memory.h"

struct gpu_spare {
    struct gpu_context place;
    struct map versions; /* from a kernel's number, which is never reused, to its gpu_versions */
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

/* Null if the GPU lacks the memory, or allows a process only one context. */
static struct gpu_spare *create_spare(const struct gpu *gpu) {
    cu_context context = NULL;
    if (driver.context_create(&context, DRIVER_CTX_SCHED_BLOCKING_SYNC, gpu->handle) != DRIVER_OK)
        return NULL;
    struct gpu_spare *spare = xcalloc(1, sizeof *spare);
    spare->place.context = context;
    /* If this fails, the stream is the context's default one, which serves as well. */
    (void)driver.stream_create(&spare->place.stream, DRIVER_STREAM_NON_BLOCKING, 0);
    (void)driver.context_pop(&context);
    return spare;
}

static struct gpu_spare *take_spare(struct gpu *gpu) {
    pthread_mutex_lock(&gpu->lock);
    gpu->busy_spares++;
    struct gpu_spare *spare = gpu->idle_spares.count ? ARRAY_POP(&gpu->idle_spares).object : NULL;
    pthread_mutex_unlock(&gpu->lock);
    return spare ? spare : create_spare(gpu);
}

static void return_spare(struct gpu *gpu, struct gpu_spare *spare) {
    pthread_mutex_lock(&gpu->lock);
    gpu->busy_spares--;
    if (spare) ARRAY_PUSH(&gpu->idle_spares, (struct gpu_leftover){destroy_spare, spare});
    if (spare) gpu->untidy = true;
    pthread_mutex_unlock(&gpu->lock);
}

static struct gpu_versions *versions_in(struct gpu_spare *spare, const struct gpu_kernel *kernel) {
    struct gpu_versions *versions = map_get_integer(&spare->versions, kernel->number);
    if (!versions) versions = xcalloc(1, sizeof *versions);
    map_put_integer(&spare->versions, kernel->number, versions);
    return versions;
}

int gpu_spare_use(struct gpu_kernel *kernel, uint32_t block_threads,
                  int (*use)(struct gpu_unit *unit, cu_stream stream, void *argument),
                  void *argument) {
    struct gpu *gpu = kernel->gpu;
    struct gpu_spare *spare = take_spare(gpu);
    int status = DRIVER_NOT_READY;
    if (spare) {
        GPU_VISIT visit = gpu_enter_context(spare->place.context);
        struct gpu_unit *unit = NULL;
        status = visit.status;
        if (status == DRIVER_OK)
            status = gpu_unit_prepare(kernel, block_threads, &spare->place,
                                      versions_in(spare, kernel), &unit);
        if (status == DRIVER_OK) status = use(unit, spare->place.stream, argument);
    }
    return_spare(gpu, spare);
    return status;
}
