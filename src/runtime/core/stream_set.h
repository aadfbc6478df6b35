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

/* Adds references to the set's streams to `members`. */
void stream_set_collect(struct device *device, enum stream_set_kind kind, stream_array *members);
/* References to all streams of the device that may have unfinished work. */
stream_array streams_busy(struct device *device);
void streams_release(stream_array *streams);

#endif
