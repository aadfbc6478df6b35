/* Stream capture: while it lasts, a stream's work becomes nodes of a graph instead of running.
 *
 * These are the points at which the rest of the runtime hands over. Each takes the graphs' lock,
 * and the checks cost one load while nothing is being captured. A refused call spoils the capture.
 */
#ifndef ANYHIP_RUNTIME_GRAPH_CAPTURE_H
#define ANYHIP_RUNTIME_GRAPH_CAPTURE_H

#include "runtime/event.h"
#include "runtime/graph/action.h"

/* ---- For a stream whose `capture` is set */

/* Takes the action over. */
hipError_t capture_action(struct stream *stream, struct action action);
hipError_t capture_allocation(struct stream *stream, struct device *device, size_t bytes,
                              void **address);
/* Makes the event stand for the stream's place in the graph. */
hipError_t capture_record(struct stream *stream, struct event *event);
/* For what a graph cannot hold. */
hipError_t capture_refuse(struct stream *stream);
/* The stream is being destroyed. */
void capture_abandon(struct stream *stream);

/* ---- For any stream or event */

/* Sets `*captured` if the event belongs to a capture, which the stream then joins. */
hipError_t capture_wait(struct stream *stream, struct event *event, bool *captured);

/* Before the host waits for, or asks about, one of these. */
hipError_t capture_check_stream(struct stream *stream);
hipError_t capture_check_event(struct event *event);
hipError_t capture_check_device(const struct device *device);
/* Before a call that the capture modes govern, such as hipMalloc. */
hipError_t capture_check_mode(void);

#endif
