/* Getting memory from a back end and giving it back. */
#ifndef ANYHIP_RUNTIME_MEMORY_ALLOCATOR_H
#define ANYHIP_RUNTIME_MEMORY_ALLOCATOR_H

#include "runtime/core/retirement.h"
#include "runtime/memory/allocation.h"

/* No address space is larger, and a back end can round a smaller size up without overflow. */
#define MAX_ALLOCATION_BYTES ((size_t)1 << 56)

/* Only the memory, with no entry in the index. `bytes` is not 0. */
hipError_t memory_obtain(struct device *provider, enum memory_kind kind, size_t bytes,
                         void **address);

/* Allocates for the current device. No bytes give a null address. */
hipError_t memory_allocate(void **address, size_t bytes, enum allocation_origin origin,
                           unsigned flags);

/* Waits for the device that owns the memory, then frees the memory if it has one of the origins. */
hipError_t memory_free(void *address, unsigned origins);

/* memory_allocate and memory_free for the runtime's own needs, which no stream capture forbids. */
hipError_t memory_allocate_on(struct device *device, void **address, size_t bytes,
                              enum allocation_origin origin, unsigned flags);
hipError_t memory_release(void *address, unsigned origins);

/* Whether memory_release would be refused, for a caller that has more to undo. */
hipError_t memory_check_release(const void *address);

/* Frees an allocation that is out of the index, after the work so far of `user`, which may be null,
 * and other devices' work that may use the allocation. */
void memory_retire(const struct allocation *allocation, struct stream *user);
/* Adds the ends of the other devices' work that may use such an allocation to the retiree. */
void memory_note_guests(struct retiree *retiree, const struct allocation *allocation);

/* The host has waited for some work: gives back what is no longer needed. */
void memory_after_wait(void);
/* Gives back the unused memory of retirees, graphs and pools, and returns whether there was any. */
bool memory_release_unused(void);

/* Whether the process has every page of the range, whoever allocated it. */
bool memory_is_mapped(const void *address, size_t bytes);

/* Frees all that a program allocated on the device, which is idle. */
void memory_reset(struct device *device);

/* Pins the program's own memory. memory_free with ORIGIN_REGISTERED undoes that. */
hipError_t memory_register(void *address, size_t bytes, unsigned flags);

/* Graphs keep memory of their own, which a plain free may name and a shortage may reclaim. */
struct graph_memory_hooks {
    /* Frees in the order of the stream, or without one after waiting for the device. Returns
     * hipErrorInvalidValue for any other memory. */
    hipError_t (*free)(void *address, struct stream *stream);
    bool (*release_unused)(void); /* returns whether there was any */
};

/* graph/memory.c calls this before a graph first has memory. */
void memory_set_graph_hooks(const struct graph_memory_hooks *hooks);
/* The `free` hook, also before there is one. */
hipError_t memory_free_from_graph(void *address, struct stream *stream);

#endif
