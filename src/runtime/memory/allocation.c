/* The index is the C library's balanced tree, in which ranges that overlap compare equal. */
#include "runtime/memory/allocation.h"

#include "base/memory.h"
#include "contract/settings.h"
#include "runtime/memory/export_table.h"

#include <search.h>

static pthread_rwlock_t lock = PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
static void *root, *reservations;
static uint64_t last_id;
static atomic_bool has_reserved; /* spares most programs a second search */

struct index_entry {
    struct allocation allocation;
    struct index_entry *next; /* only for allocations_remove_all */
};

static int compare(const void *left_entry, const void *right_entry) {
    const struct allocation *left = left_entry, *right = right_entry;
    uintptr_t left_base = (uintptr_t)left->base, right_base = (uintptr_t)right->base;
    if (left_base < right_base) return right_base - left_base >= left->bytes ? -1 : 0;
    return left_base - right_base >= right->bytes ? 1 : 0;
}

static struct allocation *entry_within(void **tree, const void *start, size_t bytes) {
    struct allocation key = {.base = (char *)start, .bytes = bytes};
    struct allocation **node = (struct allocation **)tfind(&key, tree, compare);
    return node ? *node : NULL;
}

static struct allocation *entry_holding(const void *address) {
    return entry_within(&root, address, 1);
}

static struct allocation take_out(void **tree, struct allocation *entry) {
    tdelete(entry, tree, compare);
    export_withdraw(entry->id);
    struct allocation copy = *entry;
    free(entry->advice);
    free(entry);
    copy.advice = NULL;
    return copy;
}

static hipError_t add(void **tree, const struct allocation *allocation) {
    struct index_entry *entry = malloc(sizeof *entry);
    if (!entry) return hipErrorOutOfMemory;
    entry->allocation = *allocation;
    pthread_rwlock_wrlock(&lock);
    entry->allocation.id = ++last_id;
    struct index_entry **node = (struct index_entry **)tsearch(entry, tree, compare);
    bool added = node && *node == entry;
    pthread_rwlock_unlock(&lock);
    if (added) return hipSuccess;
    free(entry);
    return node ? hipErrorHostMemoryAlreadyRegistered : hipErrorOutOfMemory;
}

hipError_t allocation_add(const struct allocation *allocation) { return add(&root, allocation); }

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

static bool find(void **tree, const void *start, size_t bytes, struct allocation *found) {
    pthread_rwlock_rdlock(&lock);
    const struct allocation *entry = entry_within(tree, start, bytes);
    if (entry) *found = *entry;
    pthread_rwlock_unlock(&lock);
    return entry;
}

/* The driver knows our reservations too, and would pass them off as another library's. */
bool allocation_find(const void *address, struct allocation *found) {
    return find(&root, address, 1, found) ||
           (!reservation_find(address, found) && find_foreign(address, found));
}

bool allocation_find_first(const char *start, const char *end, struct allocation *found) {
    bool any = false;
    for (; start < end && find(&root, start, (size_t)(end - start), found); end = found->base)
        any = true;
    return any;
}

size_t allocation_reach(const struct allocation *allocation, const void *address, size_t wanted,
                        hipMemAccessFlags use) {
    size_t reach = allocation->origin == ORIGIN_MAPPED ? 0 : allocation_room(allocation, address);
    struct allocation piece = *allocation;
    while (piece.origin == ORIGIN_MAPPED && piece.access >= use &&
           devices_share_platform(piece.provider, allocation->provider)) {
        reach += allocation_room(&piece, (const char *)address + reach);
        if (reach >= wanted || !find(&root, (const char *)address + reach, 1, &piece)) break;
    }
    return reach < wanted ? reach : wanted;
}

hipError_t reservation_add(const struct allocation *reserved) {
    has_reserved = true;
    return add(&reservations, reserved);
}

bool reservation_find(const void *address, struct allocation *found) {
    return has_reserved && find(&reservations, address, 1, found);
}

bool reservation_remove(const void *base) {
    pthread_rwlock_wrlock(&lock);
    struct allocation *entry = entry_within(&reservations, base, 1);
    bool matches = entry && entry->base == base;
    if (matches) take_out(&reservations, entry);
    pthread_rwlock_unlock(&lock);
    return matches;
}

bool allocation_remove(const void *base, unsigned origins, struct allocation *removed) {
    pthread_rwlock_wrlock(&lock);
    struct allocation *entry = entry_holding(base);
    bool matches = entry && entry->base == base && entry->origin & origins;
    if (matches) *removed = take_out(&root, entry);
    pthread_rwlock_unlock(&lock);
    return matches;
}

static void link_entry(const void *node, VISIT visit, void *list) {
    if (visit != postorder && visit != leaf) return;
    struct index_entry *entry = *(struct index_entry *const *)node,
                       **first = (struct index_entry **)list;
    entry->next = *first;
    *first = entry;
}

void allocations_remove_all(const struct device *device, unsigned origins,
                            void (*give_back)(const struct allocation *allocation)) {
    struct index_entry *list = NULL;
    pthread_rwlock_wrlock(&lock);
    twalk_r(root, link_entry, (void *)&list);
    for (struct index_entry **link = &list; *link;) {
        const struct allocation *each = &(*link)->allocation;
        if (each->origin & origins && (each->device == device || each->provider == device)) {
            tdelete(each, &root, compare);
            link = &(*link)->next;
        } else {
            *link = (*link)->next;
        }
    }
    pthread_rwlock_unlock(&lock);
    for (struct index_entry *next = NULL; list; list = next) {
        next = list->next;
        export_withdraw(list->allocation.id);
        give_back(&list->allocation);
        free(list->allocation.advice);
        free(list);
    }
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
