/* The state of stream captures. A capture adds nodes to one graph, from the stream that began it
 * (its origin) and from each stream that has joined by waiting for one of its events. A refused
 * call spoils the capture, which can then only be ended. A want of memory does not.
 *
 * The functions take the graphs' lock themselves, unless they say otherwise. */
#ifndef ANYHIP_RUNTIME_GRAPH_CAPTURE_H
#define ANYHIP_RUNTIME_GRAPH_CAPTURE_H

#include "runtime/core/event.h"
#include "runtime/graph/graph.h"

/* Nodes are held by handle, as the program may destroy them meanwhile. */
typedef ARRAY(hipGraphNode_t) handle_array;

/* Under the graphs' lock. */
struct capture {
    uint64_t id;
    struct graph *graph;
    bool owns_graph;
    bool spoiled;
    hipStreamCaptureMode mode;
    pthread_t thread;
    struct stream *origin;
    ARRAY(struct stream *) streams; /* holds references */
    struct map events;              /* from an event's handle to a handle_array */
    handle_array forked;            /* the nodes of other streams than the origin */
    size_t place;                   /* in `captures` */
    struct deferred_call release;
};

/* ---- For a stream that is capturing */

/* Takes the action over. `address` is null, or receives that of an allocation. */
hipError_t capture_add(struct stream *stream, struct action action, void **address);
/* Makes the event stand for the stream's place in the graph. */
hipError_t capture_record(struct stream *stream, struct event *event);
/* The stream is being destroyed. */
void capture_abandon(struct stream *stream);

/* ---- For any stream or event */

/* Sets `*captured` if the event belongs to a capture, which the stream then joins. */
hipError_t capture_wait(struct stream *stream, struct event *event, bool *captured);
/* Spoils the capture that the event belongs to, and fails if there is one. */
hipError_t capture_spoil_by_event(struct event *event);

typedef bool capture_test(const struct capture *capture, const void *subject);

/* Spoils the captures that the test picks, and returns `status` if there was one. */
hipError_t captures_spoil_if(capture_test *forbids, const void *subject, hipError_t status);
/* A capture_test: whether the null stream of `device` would wait for a stream of the capture. */
bool capture_holds_up_null_stream(const struct capture *capture, const void *device);

/* ---- For the public calls, which hold the graphs' lock */

/* Where the answers go. All but the first may be null. */
struct capture_question {
    hipStreamCaptureStatus *status;
    unsigned long long *id;
    hipGraph_t *graph;
    const hipGraphNode_t **after;
    size_t *after_count;
};

/* A null `into` makes a new graph. */
hipError_t capture_begin(struct stream *stream, hipGraph_t into, const hipGraphNode_t *after,
                         size_t count, hipStreamCaptureMode mode);
hipError_t capture_end(struct stream *stream, hipGraph_t *graph);
hipError_t capture_answer(struct stream *stream, struct capture_question question);
hipError_t capture_set_dependencies(struct stream *stream, const hipGraphNode_t *after,
                                    size_t count, unsigned flags);

#endif
