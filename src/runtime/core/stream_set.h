/* A device's sets of busy streams. A wait for the device, or the null stream's rule, visits only
 * these, so idle streams cost nothing. A stream enters a set when it gets work, and leaves when a
 * visit finds that work done. */
#ifndef ANYHIP_RUNTIME_CORE_STREAM_SET_H
#define ANYHIP_RUNTIME_CORE_STREAM_SET_H

#include "runtime/core/stream.h"

/* After a command has been counted. */
void stream_sets_add(struct stream *stream);
/* Drops the stream from the sets in which it is no longer needed. */
void stream_sets_review(struct stream *stream);

/* A walk over some of a device's sets, which needs no memory and holds no lock between two streams.
 * It meets every stream that stays in a set meanwhile, and may meet one twice.
 *
 *     FOR_EACH_STREAM (walk, device, BUSY_STREAMS) stream_wait_alone(walk.stream, true);
 */
struct stream_walk {
    struct stream *stream; /* a reference; first, for SCOPED */
    struct device *device;
    unsigned sets; /* that are still to be finished: bit n for the stream_set_kind n */
    size_t left;   /* members of the lowest of those sets */
};

enum {
    BUSY_NULL_STREAM = 1 << STREAM_SET_KINDS,
    /* All that may have unfinished work. */
    BUSY_STREAMS = 1 << STREAMS_BUSY_BLOCKING | 1 << STREAMS_BUSY_NON_BLOCKING | BUSY_NULL_STREAM,
};

bool stream_walk_next(struct stream_walk *walk);
#define FOR_EACH_STREAM(walk, device, sets)                                                        \
    for (SCOPED struct stream_walk(walk) = {NULL, device, sets, SIZE_MAX};                         \
         stream_walk_next(&(walk));)

#endif
