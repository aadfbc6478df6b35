/* The C library's heap will not do: a kernel that overran an allocation would bring down the whole
 * process. Here an overrun can only damage other allocations and their headers, which are checked
 * before they are trusted. Allocations are cut from slabs between guard pages and recycled by size
 * class.
 */
#include "hal/cpu/heap.h"

#include "base/array.h"
#include "base/memory.h"
#include "hal/cpu/allocator.h"
#include "hal/cpu/machine.h"

#include <pthread.h>
#include <stdalign.h>
#include <stdint.h>
#include <sys/mman.h>

enum {
    ALIGNMENT = 16,
    CLASS_COUNT = 192, /* enough for the whole address space */
    /* After each allocation, so that writing just past it goes unpunished, as on a GPU. More wastes
     * memory on the tiny allocations that kernels make. */
    SLACK_BYTES = 32,
    /* Smaller slabs use up the process's mappings; larger ones, its addresses. */
    SLAB_BYTES = 16 << 20,
    /* A freed allocation of this size gives its pages back. Less costs faults in a loop of malloc
     * and free; more keeps memory from the other size classes. */
    RETURNED_BYTES = 1 << 20,
};

struct slab {
    char *start;
    size_t bytes;
};

struct cpu_heap_shard {
    struct cpu_heap *heap;
    pthread_mutex_t lock;     /* for the rest */
    ARRAY(struct slab) slabs; /* with their guards */
    struct slab rest;         /* of the newest */
    ARRAY(struct cpu_heap_header *) unused[CLASS_COUNT];
    size_t cut[CLASS_COUNT]; /* `unused` has room for so many, so that free cannot fail */
};

/* Before each allocation. */
struct cpu_heap_header {
    alignas(ALIGNMENT) struct cpu_heap_shard *shard;
    size_t bytes;
    _Atomic uintptr_t seal; /* tells a live allocation from anything else */
};

static uintptr_t seal_of(const struct cpu_heap_header *header) {
    return (~(uintptr_t)header + (uintptr_t)header->shard) ^ (header->bytes << 8);
}

static struct cpu_size_class class_for(size_t bytes) {
    return cpu_size_class(sizeof(struct cpu_heap_header) + bytes + SLACK_BYTES, ALIGNMENT);
}

static struct cpu_heap_shard *find_shard(struct cpu_heap *heap, unsigned number) {
    struct cpu_heap_shard *shard = heap->shards[number];
    if (shard) return shard;
    struct cpu_heap_shard *made = calloc(1, sizeof *made);
    if (!made) return NULL;
    made->heap = heap;
    pthread_mutex_init(&made->lock, NULL);
    if (atomic_compare_exchange_strong(&heap->shards[number], &shard, made)) return made;
    free(made);
    return shard;
}

static bool add_slab(struct cpu_heap_shard *shard, size_t needed) {
    if (!ARRAY_TRY_RESERVE(&shard->slabs, shard->slabs.count + 1)) return false;
    size_t bytes = align_up(needed, SLAB_BYTES);
    struct slab slab = {.bytes = bytes + ((size_t)2 * CPU_PAGE_BYTES)};
    slab.start = mmap(NULL, slab.bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (slab.start == MAP_FAILED) return false;
    if (mprotect(slab.start + CPU_PAGE_BYTES, bytes, PROT_READ | PROT_WRITE) != 0) {
        munmap(slab.start, slab.bytes);
        return false;
    }
    ARRAY_PUSH_RESERVED(&shard->slabs, slab);
    shard->rest = (struct slab){slab.start + CPU_PAGE_BYTES, bytes};
    return true;
}

/* The caller holds the lock. */
static struct cpu_heap_header *take(struct cpu_heap_shard *shard, struct cpu_size_class size) {
    if (shard->unused[size.index].count) return ARRAY_POP(&shard->unused[size.index]);
    if (!ARRAY_TRY_RESERVE(&shard->unused[size.index], shard->cut[size.index] + 1)) return NULL;
    if (shard->rest.bytes < size.bytes && !add_slab(shard, size.bytes)) return NULL;
    shard->cut[size.index]++;
    char *start = shard->rest.start;
    shard->rest = (struct slab){start + size.bytes, shard->rest.bytes - size.bytes};
    return (struct cpu_heap_header *)start;
}

void *cpu_heap_allocate(struct cpu_heap *heap, unsigned thread_number, size_t bytes, size_t limit) {
    if (bytes == 0 || bytes > limit) return NULL;
    struct cpu_heap_shard *shard = find_shard(heap, thread_number % CPU_HEAP_SHARDS);
    if (!shard) return NULL;
    struct cpu_heap_header *header = NULL;
    if (atomic_fetch_add(&heap->bytes, bytes) + bytes <= limit) {
        pthread_mutex_lock(&shard->lock);
        header = take(shard, class_for(bytes));
        pthread_mutex_unlock(&shard->lock);
    }
    if (!header) {
        atomic_fetch_sub(&heap->bytes, bytes);
        return NULL;
    }
    header->shard = shard;
    header->bytes = bytes;
    atomic_store_explicit(&header->seal, seal_of(header), memory_order_relaxed);
    return header + 1;
}

bool cpu_heap_release(void *address) {
    if ((uintptr_t)address % ALIGNMENT) return false;
    struct cpu_heap_header *header = (struct cpu_heap_header *)address - 1;
    uintptr_t seal = seal_of(header);
    if (header->seal != seal || atomic_exchange(&header->seal, 0) != seal) return false;
    struct cpu_heap_shard *shard = header->shard;
    struct cpu_size_class size = class_for(header->bytes);
    atomic_fetch_sub(&shard->heap->bytes, header->bytes);
    if (size.bytes >= RETURNED_BYTES) cpu_return_pages((char *)header, size.bytes);
    pthread_mutex_lock(&shard->lock);
    ARRAY_PUSH_RESERVED(&shard->unused[size.index], header);
    pthread_mutex_unlock(&shard->lock);
    return true;
}

static void destroy_shard(struct cpu_heap_shard *shard) {
    if (!shard) return;
    ARRAY_FOR_EACH (slab, &shard->slabs) munmap(slab->start, slab->bytes);
    ARRAY_FREE(&shard->slabs);
    for (size_t i = 0; i < CLASS_COUNT; i++) ARRAY_FREE(&shard->unused[i]);
    pthread_mutex_destroy(&shard->lock);
    free(shard);
}

void cpu_heap_clear(struct cpu_heap *heap) {
    for (size_t i = 0; i < CPU_HEAP_SHARDS; i++)
        destroy_shard(atomic_exchange(&heap->shards[i], NULL));
    heap->bytes = 0;
}
