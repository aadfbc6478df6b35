/* The index is the C library's balanced tree, in which ranges that overlap compare equal. */
#include "runtime/memory/allocation.h"

#include "base/memory.h"
#include "contract/settings.h"

#include <search.h>

static pthread_rwlock_t lock = PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
static void *root;
static uint64_t last_id;

static int compare(const void *left_entry, const void *right_entry) {
    const struct allocation *left = left_entry, *right = right_entry;
    uintptr_t left_base = (uintptr_t)left->base, right_base = (uintptr_t)right->base;
    if (left_base < right_base) return right_base - left_base >= left->bytes ? -1 : 0;
    return left_base - right_base >= right->bytes ? 1 : 0;
}

static struct allocation *entry_holding(const void *address) {
    struct allocation key = {.base = (char *)address, .bytes = 1};
    struct allocation **node = (struct allocation **)tfind(&key, &root, compare);
    return node ? *node : NULL;
}

static struct allocation take_out(struct allocation *entry) {
    tdelete(entry, &root, compare);
    struct allocation copy = *entry;
    free(entry->advice);
    free(entry);
    copy.advice = NULL;
    return copy;
}

bool allocation_add(const struct allocation *allocation) {
    struct allocation *entry = xcalloc(1, sizeof *entry);
    *entry = *allocation;
    pthread_rwlock_wrlock(&lock);
    entry->id = ++last_id;
    struct allocation **node = (struct allocation **)tsearch(entry, &root, compare);
    if (!node) out_of_memory();
    bool added = *node == entry;
    pthread_rwlock_unlock(&lock);
    if (!added) free(entry);
    return added;
}

/* Another library may free its memory at any time, so the index never holds it. */
static bool find_foreign(const void *address, struct allocation *found) {
    static const enum allocation_origin origins[] = {[MEMORY_DEVICE] = ORIGIN_DEVICE,
                                                     [MEMORY_PINNED] = ORIGIN_REGISTERED,
                                                     [MEMORY_MANAGED] = ORIGIN_MANAGED};
    for (int i = 0; i < device_count(); i++) {
        struct device *device = device_at(i);
        struct foreign_memory memory;
        if (!device->inner->ops->identify ||
            !BACKEND_CALL(device->inner, identify, address, &memory))
            continue;
        *found = (struct allocation){memory.base,
                                     memory.bytes,
                                     memory.kind,
                                     origins[memory.kind],
                                     device,
                                     device,
                                     .device_base = memory.device_base};
        return true;
    }
    return false;
}

bool allocation_find(const void *address, struct allocation *found) {
    pthread_rwlock_rdlock(&lock);
    const struct allocation *entry = entry_holding(address);
    if (entry) *found = *entry;
    pthread_rwlock_unlock(&lock);
    return entry || find_foreign(address, found);
}

bool allocation_remove(const void *base, unsigned origins, struct allocation *removed) {
    pthread_rwlock_wrlock(&lock);
    struct allocation *entry = entry_holding(base);
    bool matches = entry && entry->base == base && entry->origin & origins;
    if (matches) *removed = take_out(entry);
    pthread_rwlock_unlock(&lock);
    return matches;
}

typedef ARRAY(struct allocation *) entry_array;

static void collect_entry(const void *node, VISIT visit, void *entries) {
    if (visit == postorder || visit == leaf)
        ARRAY_PUSH((entry_array *)entries, *(struct allocation *const *)node);
}

allocation_array allocations_remove_all(const struct device *device, unsigned origins) {
    allocation_array removed = {0};
    entry_array entries = {0};
    pthread_rwlock_wrlock(&lock);
    twalk_r(root, collect_entry, &entries);
    for (size_t i = 0; i < entries.count; i++) {
        struct allocation *entry = entries.items[i];
        if (entry->origin & origins && (entry->device == device || entry->provider == device))
            ARRAY_PUSH(&removed, take_out(entry));
    }
    pthread_rwlock_unlock(&lock);
    ARRAY_FREE(&entries);
    return removed;
}

hipError_t allocation_edit(const void *address,
                           hipError_t (*edit)(struct allocation *allocation, void *argument),
                           void *argument) {
    pthread_rwlock_wrlock(&lock);
    struct allocation *entry = entry_holding(address);
    hipError_t status = entry ? edit(entry, argument) : hipErrorInvalidValue;
    pthread_rwlock_unlock(&lock);
    return status;
}

/* Sizes between two powers of two. More waste less memory, and fewer are reused more often. */
enum { SIZES_PER_DOUBLING = 8 };

size_t memory_size_class(size_t bytes) {
    if (settings()->check) return bytes; /* the checker must know the exact end */
    size_t step = ((size_t)1 << (63 - __builtin_clzl(bytes))) / SIZES_PER_DOUBLING;
    return align_up(bytes, step > BACKEND_MEMORY_ALIGNMENT ? step : BACKEND_MEMORY_ALIGNMENT);
}
