/* Putting work in a stream.
 *
 * The null stream's rule is kept here, for all devices: before its own work, the null stream waits
 * for the blocking streams of its device, and they wait for it before theirs. Each stream counts
 * its commands, so a wait is queued only where there is new work to wait for. */
#ifndef ANYHIP_RUNTIME_CORE_SUBMIT_H
#define ANYHIP_RUNTIME_CORE_SUBMIT_H

#include "runtime/core/stream.h"
#include "runtime/core/work.h"

/* All work of a program passes through here, and goes to the stream's capture if it has one.
 * Waits for a command that is `awaited`. */
hipError_t stream_submit(struct stream *stream, const struct work *work);
/* The same, but also waits for the stream where the SERIALIZE_ bits say. */
hipError_t stream_submit_serialized(struct stream *stream, const struct work *work, unsigned waits);
/* Queues a function of the runtime's own. It must run exactly once, so a capture refuses it. */
hipError_t stream_call(struct stream *stream, hipHostFn_t function, void *argument);
/* Also writes the call's place among the stream's commands, before it can run. */
hipError_t stream_call_numbered(struct stream *stream, hipHostFn_t function, void *argument,
                                uint64_t *number);

/* Tells a device that follows lifetimes, and no other. Without a stream it waits. */
hipError_t stream_note_lifetime(struct stream *stream, struct device *owner,
                                struct lifetime_command lifetime);

/* Runs a command of the runtime's own, apart from the program's streams, and waits for it. */
hipError_t device_run(struct device *device, struct command command);

/* Marks the end of the stream's work so far. */
hipError_t stream_mark(struct stream *stream, bool timed, struct marker **marker);

/* Makes the stream's later work wait for a marker of any device. */
hipError_t stream_follow(struct stream *stream, struct marker *marker);
/* Whether a recent stream_follow was for this marker, or for a later marker of the same stream. */
bool stream_has_followed(struct stream *stream, const struct marker *marker);

#endif
