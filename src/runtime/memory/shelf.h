/* A pool's freed blocks, on one shelf for each size.
 *
 * Each block has a marker of the place in the stream where it was freed. The same stream may reuse
 * the block at once, as may a stream that has waited for a later event of that stream. Any other
 * stream may when the marker has been reached. Below, `shelves` maps a size to its shelf. */
#ifndef ANYHIP_RUNTIME_MEMORY_SHELF_H
#define ANYHIP_RUNTIME_MEMORY_SHELF_H

#include "runtime/core/stream.h"

#include <sys/queue.h>

/* How many blocks of other streams an allocation tries, from each end of a shelf. More find reuse
 * among more streams, and fewer ask the device less. */
enum { BLOCKS_TO_TRY = 8 };

struct free_block {
    void *address;
    struct marker *freed; /* null if no work can be using it */
    TAILQ_ENTRY(free_block) of_size;
    struct free_block *older_of_stream, *newer_of_stream;
};

/* The freed blocks of one size. */
struct shelf {
    size_t bytes;
    TAILQ_HEAD(block_list, free_block) blocks; /* oldest first, but for those found in use */
    struct map newest;                         /* by the stream that freed them */
};

/* Which blocks of other streams may be reused. */
struct reuse_policy {
    bool after_events, when_reached;
};

/* Takes the marker over, unless it returns false for want of memory. */
MUST_CHECK bool shelves_put(struct map *shelves, size_t size, void *address, struct marker *freed);
/* Takes out a block that the stream may use, and returns its address or null. */
void *shelves_reuse(struct map *shelves, size_t size, struct stream *stream,
                    struct reuse_policy policy);
/* Moves up to `*looks` blocks that are in use to the back, so that the next look gets further. */
struct free_block *shelf_oldest_unused(struct shelf *shelf, size_t *looks);
/* Returns the block's address. */
void *shelf_take(struct shelf *shelf, struct free_block *block);
/* Returns whether it did. The caller then takes the shelf out of its map. */
bool shelf_free_if_empty(struct shelf *shelf);

#endif
