#include "hal/nvidia/context/heap.h"

#include "base/background.h"
#include "base/map.h"
#include "base/memory.h"
#include "hal/nvidia/context/storage.h"

#include <unistd.h>

/* The pause doubles while nothing is asked. A shorter limit wakes an idle program more often; a
 * longer one stalls a kernel that needs more memory. */
enum { SHORTEST_PAUSE_US = 10, LONGEST_PAUSE_US = 2000 };

struct gpu_heap {
    struct gpu *gpu;
    struct ptx_heap device;
    pthread_t thread;
    atomic_bool closing;
    struct map blocks; /* each heap_block that kernels hold, by address; only the thread uses it */
};

struct heap_block {
    void *address;
    struct gpu_leftover leftover;
};

/* Unlike the driver's plain calls, its stream-ordered calls take no lock that another thread may
 * hold while it waits for the very kernel that is asking. Not all GPUs have them. */
static void *ask_driver(const struct gpu_heap *heap, size_t bytes) {
    cu_stream stream = heap->gpu->primary.stream;
    void *address = NULL;
    if (bytes >= heap->gpu->memory_bytes) return NULL;
    int status = driver.allocate_in_stream(&address, bytes, stream);
    if (status == DRIVER_OK) status = driver.stream_synchronize(stream);
    if (status == DRIVER_NOT_SUPPORTED) status = driver.allocate(&address, bytes);
    return status == DRIVER_OK ? address : NULL;
}

static void *allocate(struct gpu_heap *heap, size_t bytes) {
    if (!map_try_reserve(&heap->blocks, heap->blocks.count + 1)) return NULL;
    struct heap_block *block = malloc(sizeof *block);
    if (!block) return NULL;
    void *address = ask_driver(heap, bytes);
    *block = (struct heap_block){address, {.object = block}};
    if (address)
        map_put_reserved(&heap->blocks, address, block);
    else
        free(block);
    return address;
}

static void release_plainly(void *block) {
    (void)driver.release(((struct heap_block *)block)->address);
    free(block);
}

static void release(const struct gpu_heap *heap, struct heap_block *block) {
    if (driver.release_in_stream(block->address, heap->gpu->primary.stream) == DRIVER_OK) {
        (void)driver.stream_synchronize(heap->gpu->primary.stream);
        free(block);
    } else {
        gpu_leave_over(heap->gpu, release_plainly, &block->leftover);
    }
}

static bool answer(struct gpu_heap *heap) {
    struct ptx_heap_mailbox *mailbox = heap->device.mailbox;
    const uint64_t wish = __atomic_load_n(&mailbox->wish, __ATOMIC_ACQUIRE);
    if (wish == PTX_HEAP_NOTHING) return false;
    if (wish == PTX_HEAP_ALLOCATE) {
        mailbox->value = (uintptr_t)allocate(heap, mailbox->value);
    } else {
        struct heap_block *block = map_remove_integer(&heap->blocks, mailbox->value);
        if (block) release(heap, block);
    }
    __atomic_store_n(&mailbox->wish, PTX_HEAP_NOTHING, __ATOMIC_RELEASE);
    return true;
}

static void *serve(void *argument) {
    struct gpu_heap *heap = argument;
    GPU_VISIT visit = gpu_enter(heap->gpu);
    for (unsigned pause = SHORTEST_PAUSE_US; !heap->closing; usleep(pause)) {
        pause = answer(heap) ? SHORTEST_PAUSE_US : 2 * pause;
        if (pause > LONGEST_PAUSE_US) pause = LONGEST_PAUSE_US;
    }
    MAP_FOR_EACH (block, &heap->blocks) release(heap, block->value);
    map_free(&heap->blocks);
    return NULL;
}

static void destroy_heap(struct gpu_heap *heap) {
    gpu_discard(heap->gpu, heap->device.state);
    gpu_discard_pinned(heap->gpu, heap->device.mailbox);
    free(heap);
}

static int start_heap(struct gpu_heap *heap, struct gpu *gpu) {
    heap->gpu = gpu;
    struct ptx_heap *device = &heap->device;
    int status = gpu_allocate_zeroed(heap->gpu, sizeof *device->state, (void **)&device->state);
    if (status == DRIVER_OK)
        status = gpu_allocate_pinned(sizeof *device->mailbox, (void **)&device->mailbox);
    if (status != DRIVER_OK) return status;
    *device->mailbox = (struct ptx_heap_mailbox){0};
    return background_start("anyhip-malloc", serve, heap, &heap->thread) ? DRIVER_OK
                                                                         : DRIVER_NO_HOST_MEMORY;
}

int gpu_heap_connect(struct gpu *gpu, struct ptx_heap *value) {
    struct gpu_heap *made = NULL;
    int status = DRIVER_OK;
    pthread_mutex_lock(&gpu->lock);
    if (!gpu->heap) {
        made = calloc(1, sizeof *made);
        status = made ? start_heap(made, gpu) : DRIVER_NO_HOST_MEMORY;
        if (status == DRIVER_OK) gpu->heap = made;
    }
    if (status == DRIVER_OK) *value = gpu->heap->device;
    pthread_mutex_unlock(&gpu->lock);
    if (status != DRIVER_OK && made) destroy_heap(made);
    return status;
}

void gpu_heap_reset(struct gpu *gpu) {
    struct gpu_heap *heap = gpu->heap;
    if (!heap) return;
    gpu->heap = NULL;
    heap->closing = true;
    pthread_join(heap->thread, NULL);
    destroy_heap(heap);
}
