/* Small allocations are cut from slabs and recycled by size class. A large one is a mapping of its
 * own, and a few freed ones are kept, because fresh pages cost more than a kernel that fills them.
 */
#include "hal/cpu/allocator.h"

#include "base/array.h"
#include "base/memory.h"
#include "contract/cpu_abi.h"
#include "hal/cpu/machine.h"

#include <pthread.h>
#include <string.h>
#include <sys/mman.h>

enum {
    HUGE_PAGE_BYTES = 2 << 20,
    SLAB_BYTES = 32 << 20,
    LARGEST_SMALL_BYTES = 1 << 20,
    CLASSES_PER_DOUBLING = 4,
    CLASS_COUNT = 48,

    /* Arrays that start at the same offset in a page compete for the same cache sets, and a store
     * to one delays loads from the other. Successive ones start this much further on. */
    STAGGER_BYTES = CPU_SMALLEST_PAGE_BYTES + (5 * CPU_MEMORY_ALIGNMENT),
    STAGGER_STEPS = 16,

    /* Keeping more holds memory that the rest of the machine could use; with less, a program that
     * allocates inside its main loop faults in fresh pages each time. */
    KEPT_MAPPINGS = 32,
    KEPT_SHARE_OF_MEMORY = 8,
    KEPT_BYTES_PER_CLASS = 32 << 20,
};

struct mapping {
    char *start; /* aligned to a huge page; the margins are not counted */
    size_t bytes;
};

struct slabs {
    ARRAY(char *) starts;
    ARRAY(void *) unused[CLASS_COUNT];
    size_t cut[CLASS_COUNT]; /* `unused` has room for so many, so that releasing cannot fail */
    struct mapping rest;
};

/* All under `lock`. */
static struct {
    pthread_mutex_t lock;
    struct slabs plain, shareable;
    struct mapping kept[KEPT_MAPPINGS]; /* the oldest first */
    size_t kept_count, kept_bytes;
    size_t large_count;
} heap = {.lock = PTHREAD_MUTEX_INITIALIZER};

static char *map_huge(size_t bytes) {
    size_t total = bytes + HUGE_PAGE_BYTES + ((size_t)2 * CPU_MARGIN_BYTES);
    /* The device keeps the count. Linux would refuse all of memory for the sake of the margins. */
    char *raw = mmap(NULL, total, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (raw == MAP_FAILED) return NULL;
    size_t before = align_up((uintptr_t)raw + CPU_MARGIN_BYTES, HUGE_PAGE_BYTES) -
                    CPU_MARGIN_BYTES - (uintptr_t)raw;
    if (before) munmap(raw, before);
    munmap(raw + total - (HUGE_PAGE_BYTES - before), HUGE_PAGE_BYTES - before);
    (void)madvise(raw + before, total - HUGE_PAGE_BYTES, MADV_HUGEPAGE);
    return raw + before + CPU_MARGIN_BYTES;
}

static struct mapping take_kept(size_t index) {
    struct mapping mapping = heap.kept[index];
    heap.kept_count--;
    heap.kept_bytes -= mapping.bytes;
    memmove(&heap.kept[index], &heap.kept[index + 1], (heap.kept_count - index) * sizeof mapping);
    return mapping;
}

static void unmap(struct mapping mapping) {
    munmap(mapping.start - CPU_MARGIN_BYTES, mapping.bytes + ((size_t)2 * CPU_MARGIN_BYTES));
}

/* The stagger may reach into the margin. */
static size_t mapping_bytes(size_t bytes) { return align_up(bytes, HUGE_PAGE_BYTES); }

static char *obtain_mapping(size_t bytes) {
    for (size_t i = heap.kept_count; i-- > 0;)
        if (heap.kept[i].bytes == bytes) return take_kept(i).start;
    /* A very large allocation may need the memory that is being kept. */
    bool modest = bytes < cpu_machine()->memory_bytes / KEPT_SHARE_OF_MEMORY;
    char *start = modest ? map_huge(bytes) : NULL;
    if (start) return start;
    while (heap.kept_count) unmap(take_kept(0));
    return map_huge(bytes);
}

static void *allocate_large(size_t bytes) {
    char *start = obtain_mapping(mapping_bytes(bytes));
    return start ? start + (heap.large_count++ % STAGGER_STEPS * STAGGER_BYTES) : NULL;
}

static void release_large(char *address, size_t bytes) {
    struct mapping mapping = {address - ((uintptr_t)address % HUGE_PAGE_BYTES),
                              mapping_bytes(bytes)};
    size_t limit = cpu_machine()->memory_bytes / KEPT_SHARE_OF_MEMORY;
    if (cpu_unshare(mapping.start) || mapping.bytes > limit) {
        unmap(mapping);
        return;
    }
    while (heap.kept_count == KEPT_MAPPINGS || heap.kept_bytes + mapping.bytes > limit)
        unmap(take_kept(0));
    heap.kept[heap.kept_count++] = mapping;
    heap.kept_bytes += mapping.bytes;
}

struct cpu_size_class cpu_size_class(size_t bytes, size_t alignment) {
    size_t step = alignment;
    size_t index = 0;
    for (; bytes > step * 2 * CLASSES_PER_DOUBLING; step *= 2) index += CLASSES_PER_DOUBLING;
    size_t class_bytes = bytes ? align_up(bytes, step) : step;
    return (struct cpu_size_class){index + (class_bytes / step) - 1, class_bytes};
}

void cpu_return_pages(char *address, size_t bytes) {
    size_t skip = align_up((uintptr_t)address, CPU_PAGE_BYTES) - (uintptr_t)address;
    size_t pages = bytes > skip ? (bytes - skip) / CPU_PAGE_BYTES : 0;
    /* The first frees the pages of a shared file, and fails for others. */
    if (pages && madvise(address + skip, pages * CPU_PAGE_BYTES, MADV_REMOVE) != 0)
        (void)madvise(address + skip, pages * CPU_PAGE_BYTES, MADV_DONTNEED);
}

static void *allocate_small(struct slabs *slabs, size_t bytes) {
    struct cpu_size_class size = cpu_size_class(bytes, CPU_MEMORY_ALIGNMENT);
    if (slabs->unused[size.index].count) return ARRAY_POP(&slabs->unused[size.index]);

    if (!ARRAY_TRY_RESERVE(&slabs->unused[size.index], slabs->cut[size.index] + 1)) return NULL;
    size_t gap = size.bytes < (size_t)8 * STAGGER_BYTES ? CPU_MEMORY_ALIGNMENT : STAGGER_BYTES;
    if (slabs->rest.bytes < size.bytes + gap) {
        if (!ARRAY_TRY_RESERVE(&slabs->starts, slabs->starts.count + 1)) return NULL;
        char *slab = obtain_mapping(SLAB_BYTES);
        if (!slab) return NULL;
        ARRAY_PUSH_RESERVED(&slabs->starts, slab);
        slabs->rest = (struct mapping){slab, SLAB_BYTES};
    }
    slabs->cut[size.index]++;
    char *address = slabs->rest.start;
    slabs->rest.start += size.bytes + gap;
    slabs->rest.bytes -= size.bytes + gap;
    return address;
}

static void release_small(struct slabs *slabs, char *address, size_t bytes) {
    struct cpu_size_class size = cpu_size_class(bytes, CPU_MEMORY_ALIGNMENT);
    if (slabs->unused[size.index].count * size.bytes > KEPT_BYTES_PER_CLASS)
        cpu_return_pages(address, size.bytes);
    ARRAY_PUSH_RESERVED(&slabs->unused[size.index], address);
}

static void *allocate(struct slabs *slabs, size_t bytes) {
    if (bytes > cpu_machine()->memory_bytes) return NULL;
    pthread_mutex_lock(&heap.lock);
    void *address =
        bytes > LARGEST_SMALL_BYTES ? allocate_large(bytes) : allocate_small(slabs, bytes);
    pthread_mutex_unlock(&heap.lock);
    return address;
}

void *cpu_allocate(size_t bytes) { return allocate(&heap.plain, bytes); }

void *cpu_allocate_shareable(size_t bytes) { return allocate(&heap.shareable, bytes); }

void *cpu_allocate_zeroed(size_t bytes) {
    char *address = cpu_allocate(bytes);
    if (!address) return NULL;
    /* Dropped pages come back as zeros, and cost nothing until they are used. */
    size_t offset = (uintptr_t)address % HUGE_PAGE_BYTES;
    if (bytes <= LARGEST_SMALL_BYTES || madvise(address - offset, offset + bytes, MADV_DONTNEED))
        memset(address, 0, bytes);
    return address;
}

static void release(struct slabs *slabs, void *address, size_t bytes) {
    pthread_mutex_lock(&heap.lock);
    if (bytes > LARGEST_SMALL_BYTES)
        release_large(address, bytes);
    else
        release_small(slabs, address, bytes);
    pthread_mutex_unlock(&heap.lock);
}

void cpu_release(void *address, size_t bytes) { release(&heap.plain, address, bytes); }

void cpu_release_shareable(void *address, size_t bytes) {
    release(&heap.shareable, address, bytes);
}

struct page_range cpu_pages_around(char *address, size_t bytes) {
    size_t stagger = (uintptr_t)address % HUGE_PAGE_BYTES;
    if (bytes > LARGEST_SMALL_BYTES)
        return (struct page_range){address - stagger, align_up(stagger + bytes, CPU_PAGE_BYTES)};
    struct page_range slab = {NULL, SLAB_BYTES};
    pthread_mutex_lock(&heap.lock);
    ARRAY_FOR_EACH (start, &heap.shareable.starts)
        if ((uintptr_t)address - (uintptr_t)*start < SLAB_BYTES) slab.start = *start;
    pthread_mutex_unlock(&heap.lock);
    return slab;
}
