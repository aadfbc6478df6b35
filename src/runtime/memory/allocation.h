/* The index of all memory that the runtime knows, ordered by address. */
#ifndef ANYHIP_RUNTIME_MEMORY_ALLOCATION_H
#define ANYHIP_RUNTIME_MEMORY_ALLOCATION_H

#include "runtime/core/device.h"

/* Which call made an allocation. They are bits, so that a free can name all origins that it
 * accepts. */
enum allocation_origin {
    ORIGIN_NONE = 0,
    ORIGIN_DEVICE = 1 << 0, /* hipMalloc */
    ORIGIN_MANAGED = 1 << 1,
    ORIGIN_HOST = 1 << 2, /* hipHostMalloc */
    ORIGIN_REGISTERED = 1 << 3,
    ORIGIN_POOL = 1 << 4,
    ORIGIN_VARIABLE = 1 << 5, /* belongs to a module */
    ORIGIN_GRAPH = 1 << 6,
    ORIGIN_ARRAY = 1 << 7,    /* texels, or the descriptor of a texture or surface */
    ORIGIN_MAPPED = 1 << 8,   /* hipMemMap */
    ORIGIN_IMPORTED = 1 << 9, /* from another process */
};

struct pool;
struct page_advice;
struct mapped_piece;

struct allocation {
    char *base;
    size_t bytes; /* not 0 */
    enum memory_kind kind;
    enum allocation_origin origin;
    /* The device that owns the memory, and the device that allocated or pinned it. Both are null
     * for a __managed__ variable that no device has used yet. */
    struct device *device, *provider;
    char *device_base; /* where kernels see it; null if at `base` */
    unsigned flags;    /* as the program passed them */
    bool synchronous;  /* HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS */
    bool lent;         /* a stream of another device has copied or filled it */
    uint64_t id;       /* never reused; the index sets it */
    struct pool *pool;
    size_t own_imports;         /* by this very process; each takes one free before the real one */
    struct page_advice *advice; /* null until there is some; only for allocation_edit */
    /* For ORIGIN_MAPPED. */
    struct mapped_piece *piece;
    hipMemAccessFlags access; /* the widest that the host or any device has */
};

/* Copies the entry in. Returns hipErrorHostMemoryAlreadyRegistered if it overlaps another. */
hipError_t allocation_add(const struct allocation *allocation);

/* Copies out the entry that holds the address, or makes one for memory that another library in the
 * process has from a GPU's driver. */
bool allocation_find(const void *address, struct allocation *found);

/* Copies out the first entry that overlaps the range from `start` to `end`. */
bool allocation_find_first(const char *start, const char *end, struct allocation *found);

/* Removes the entry that starts at `base`, if it has one of the origins. Of two threads that free
 * the same memory, one gets false. */
bool allocation_remove(const void *base, unsigned origins, struct allocation *removed);

/* Removes the entries of these origins whose `device` or `provider` is this device, and passes each
 * to `give_back`. */
void allocations_remove_all(const struct device *device, unsigned origins,
                            void (*give_back)(const struct allocation *allocation));

/* Runs `edit` on the entry that holds the address, with the index locked. Without such an entry,
 * returns hipErrorInvalidValue. */
hipError_t allocation_edit(const void *address,
                           hipError_t (*edit)(struct allocation *allocation, void *argument),
                           void *argument);

/* `address` lies in the allocation. */
static inline size_t allocation_room(const struct allocation *allocation, const void *address) {
    return allocation->bytes - (size_t)((const char *)address - allocation->base);
}

/* How many of the `wanted` bytes from `address` on a command may use in that way. They end with the
 * allocation, unless that is mapped memory which more mapped memory follows. */
size_t allocation_reach(const struct allocation *allocation, const void *address, size_t wanted,
                        hipMemAccessFlags use);

/* Addresses that are reserved for mapped memory have an index of their own. */
hipError_t reservation_add(const struct allocation *reserved);
bool reservation_find(const void *address, struct allocation *found);
bool reservation_remove(const void *base);

/* Rounds a size up to one of a few, so that freed memory fits later requests. */
size_t memory_size_class(size_t bytes);

#endif
