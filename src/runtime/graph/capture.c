#include "runtime/graph/capture.h"

#include "runtime/api.h"
#include "runtime/graph/graph.h"
#include "runtime/graph/memory.h"
#include "support/memory.h"

/* Nodes are held by handle, as the program may destroy them meanwhile. */
typedef ARRAY(hipGraphNode_t) handle_array;

/* All of this file's state is under the graphs' lock. */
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
};

struct stream_capture {
    struct capture *capture;
    handle_array after; /* what the stream's next node waits for */
};

static ARRAY(struct capture *) captures;
static atomic_size_t capture_count; /* its length, for a look without the lock */
static uint64_t last_id;

static _Thread_local hipStreamCaptureMode thread_mode = hipStreamCaptureModeGlobal;

static hipError_t spoil(struct capture *capture, hipError_t status) {
    capture->spoiled = true;
    return status;
}

/* Adds those that the list lacks and that still exist, and drops those that do not. */
static void merge(handle_array *list, const hipGraphNode_t *handles, size_t count) {
    for (size_t i = 0; i < count; i++) ARRAY_PUSH(list, handles[i]);
    struct map seen = {0};
    size_t kept = 0;
    ARRAY_FOR_EACH (handle, list) {
        if (!node_find(*handle) || map_get(&seen, *handle)) continue;
        map_put(&seen, *handle, *handle);
        list->items[kept++] = *handle;
    }
    list->count = kept;
    map_free(&seen);
}

static void mark_joined(const handle_array *list) {
    ARRAY_FOR_EACH (handle, list) {
        struct node *node = node_find(*handle);
        if (node) node->unjoined = false;
    }
}

static struct stream_capture *join(struct capture *capture, struct stream *stream) {
    struct stream_capture *state = xcalloc(1, sizeof *state);
    state->capture = capture;
    ARRAY_PUSH(&capture->streams, object_retain(stream));
    stream->capture = state;
    return state;
}

static void leave(struct stream *stream) {
    struct stream_capture *state = atomic_exchange(&stream->capture, NULL);
    if (state) ARRAY_FREE(&state->after);
    free(state);
}

/* Unless the graph is kept, one that the capture made is destroyed. */
static void finish(struct capture *capture, bool keep_graph) {
    ARRAY_FOR_EACH (stream, &capture->streams) {
        leave(*stream);
        graphs_defer(object_release, *stream);
    }
    MAP_FOR_EACH (entry, &capture->events) {
        ARRAY_FREE((handle_array *)entry->value);
        free(entry->value);
    }
    ARRAY_FOR_EACH (node, &capture->graph->nodes) (*node)->unjoined = false;
    capture->graph->capturing = false;
    if (capture->owns_graph && !keep_graph) graph_destroy(capture->graph);
    ARRAY_FOR_EACH (other, &captures)
        if (*other == capture) *other = ARRAY_LAST(&captures);
    capture_count = --captures.count;
    ARRAY_FREE(&capture->streams);
    map_free(&capture->events);
    free(capture);
}

void capture_forget(const struct graph *graph) {
    for (size_t i = captures.count; i-- > 0;)
        if (captures.items[i]->graph == graph) finish(captures.items[i], true);
}

/* ---- Work */

/* Fails if another thread has ended the capture. */
static hipError_t find_active(struct stream *stream, struct stream_capture **state) {
    *state = stream->capture;
    if (!*state) return hipErrorIllegalState;
    return (*state)->capture->spoiled ? hipErrorStreamCaptureInvalidated : hipSuccess;
}

static hipError_t add_node(struct stream *stream, struct action action) {
    struct stream_capture *state = NULL;
    hipError_t status = find_active(stream, &state);
    if (status) {
        action_free(&action);
        return status;
    }
    hipGraphNode_t added = NULL;
    merge(&state->after, NULL, 0);
    status =
        graph_add(state->capture->graph, action, state->after.items, state->after.count, &added);
    if (status) return spoil(state->capture, status);
    node_find(added)->unjoined = stream != state->capture->origin;
    state->after.count = 0;
    ARRAY_PUSH(&state->after, added);
    return hipSuccess;
}

hipError_t capture_action(struct stream *stream, struct action action) {
    return WITH_GRAPHS_LOCKED(add_node(stream, action));
}

hipError_t capture_refuse(struct stream *stream) {
    return capture_action(stream, action_refused(hipErrorStreamCaptureUnsupported));
}

hipError_t capture_allocation(struct stream *stream, struct device *device, size_t bytes,
                              void **address) {
    struct action action = allocate_action(&(hipMemAllocNodeParams){
        .poolProps = {.allocType = hipMemAllocationTypePinned,
                      .location = {hipMemLocationTypeDevice, device->ordinal}},
        .bytesize = bytes});
    void *made = action.status ? NULL : action.block->parameters.dptr;
    hipError_t status = capture_action(stream, action);
    if (!status) *address = made;
    return status;
}

void capture_abandon(struct stream *stream) {
    graphs_lock();
    const struct stream_capture *state = stream->capture;
    if (state && state->capture->origin == stream)
        finish(state->capture, false);
    else
        leave(stream);
    graphs_unlock(hipSuccess);
}

/* ---- Events */

/* Null once that capture has ended. */
static struct capture *capture_of(const struct event *event) {
    ARRAY_FOR_EACH (capture, &captures)
        if ((*capture)->id == event->capture_id) return *capture;
    return NULL;
}

static hipError_t record(struct stream *stream, struct event *event) {
    struct stream_capture *state = NULL;
    hipError_t status = find_active(stream, &state);
    if (status) return status;
    handle_array *place = map_get(&state->capture->events, event->object.handle);
    if (!place) place = xcalloc(1, sizeof *place);
    map_put(&state->capture->events, event->object.handle, place);
    place->count = 0;
    merge(place, state->after.items, state->after.count);
    event->capture_id = state->capture->id;
    return hipSuccess;
}

hipError_t capture_record(struct stream *stream, struct event *event) {
    return WITH_GRAPHS_LOCKED(record(stream, event));
}

static hipError_t follow(struct stream *stream, struct capture *capture,
                         const struct event *event) {
    if (capture->spoiled) return hipErrorStreamCaptureInvalidated;
    if (stream->role == STREAM_NULL) return spoil(capture, hipErrorStreamCaptureImplicit);
    struct stream_capture *state = stream->capture ? stream->capture : join(capture, stream);
    if (state->capture != capture)
        return spoil(capture, spoil(state->capture, hipErrorStreamCaptureMerge));
    const handle_array *place = map_get(&capture->events, event->object.handle);
    merge(&state->after, place->items, place->count);
    if (stream == capture->origin) mark_joined(place);
    return hipSuccess;
}

hipError_t capture_wait(struct stream *stream, struct event *event, bool *captured) {
    *captured = false;
    if (!event->capture_id || !capture_count) return hipSuccess;
    graphs_lock();
    struct capture *capture = capture_of(event);
    *captured = capture != NULL;
    return graphs_unlock(capture ? follow(stream, capture, event) : hipSuccess);
}

/* ---- Checks */

typedef bool capture_test(const struct capture *capture, const void *subject);

/* Spoils the captures that the test picks, and returns `status` if there was one. */
static hipError_t refuse_if(capture_test *forbids, const void *subject, hipError_t status) {
    if (!capture_count) return hipSuccess;
    hipError_t result = hipSuccess;
    graphs_lock();
    ARRAY_FOR_EACH (capture, &captures)
        if (!(*capture)->spoiled && forbids(*capture, subject)) result = spoil(*capture, status);
    return graphs_unlock(result);
}

static bool is_on_device(const struct capture *capture, const void *device) {
    return capture->origin->device == device;
}

static bool holds_up_null_stream(const struct capture *capture, const void *device) {
    ARRAY_FOR_EACH (stream, &capture->streams)
        if ((*stream)->device == device && !((*stream)->flags & hipStreamNonBlocking)) return true;
    return false;
}

static bool has_recorded(const struct capture *capture, const void *event) {
    return capture->id == ((const struct event *)event)->capture_id;
}

static bool binds_this_thread(const struct capture *capture, const void *unused) {
    (void)unused;
    if (thread_mode == hipStreamCaptureModeRelaxed || capture->mode == hipStreamCaptureModeRelaxed)
        return false;
    return pthread_equal(capture->thread, pthread_self()) ||
           (thread_mode == hipStreamCaptureModeGlobal &&
            capture->mode == hipStreamCaptureModeGlobal);
}

hipError_t capture_check_stream(struct stream *stream) {
    if (stream->capture) return capture_refuse(stream);
    if (stream->role != STREAM_NULL) return hipSuccess;
    return refuse_if(holds_up_null_stream, stream->device, hipErrorStreamCaptureImplicit);
}

hipError_t capture_check_event(struct event *event) {
    return refuse_if(has_recorded, event, hipErrorCapturedEvent);
}

hipError_t capture_check_device(const struct device *device) {
    return refuse_if(is_on_device, device, hipErrorStreamCaptureUnsupported);
}

hipError_t capture_check_mode(void) {
    return refuse_if(binds_this_thread, NULL, hipErrorStreamCaptureUnsupported);
}

/* ---- The public calls */

/* A null `into` makes a new graph. */
static hipError_t begin_locked(struct stream *stream, hipGraph_t into, const hipGraphNode_t *after,
                               size_t count, hipStreamCaptureMode mode) {
    struct graph *graph = graph_find(into);
    if (mode > hipStreamCaptureModeRelaxed ||
        (into && (!graph || !graph_holds_each_once(graph, after, count))))
        return hipErrorInvalidValue;
    if (stream->role == STREAM_NULL) return hipErrorStreamCaptureUnsupported;
    if (stream->capture || (graph && graph->capturing)) return hipErrorIllegalState;
    struct capture *capture = xcalloc(1, sizeof *capture);
    *capture = (struct capture){.id = ++last_id,
                                .graph = graph ? graph : graph_create(),
                                .owns_graph = !graph,
                                .mode = mode,
                                .thread = pthread_self(),
                                .origin = stream};
    capture->graph->capturing = true;
    merge(&join(capture, stream)->after, after, count);
    ARRAY_PUSH(&captures, capture);
    capture_count = captures.count;
    return hipSuccess;
}

static hipError_t begin(hipStream_t handle, hipGraph_t into, const hipGraphNode_t *after,
                        size_t count, hipStreamCaptureMode mode) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = stream_acquire(handle, &stream);
    return status ? status : WITH_GRAPHS_LOCKED(begin_locked(stream, into, after, count, mode));
}

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
    return api_result(begin(stream, NULL, NULL, 0, mode));
}

/* Every edge waits for all of its node, which satisfies whatever `edges` could ask for. */
hipError_t hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph,
                                        const hipGraphNode_t *after, const hipGraphEdgeData *edges,
                                        size_t after_count, hipStreamCaptureMode mode) {
    (void)edges;
    return api_result(graph ? begin(stream, graph, after, after_count, mode)
                            : hipErrorInvalidValue);
}

static hipError_t outcome_of(const struct capture *capture) {
    if (capture->spoiled) return hipErrorStreamCaptureInvalidated;
    ARRAY_FOR_EACH (node, &capture->graph->nodes)
        if ((*node)->unjoined && (*node)->after.count == 0) return hipErrorStreamCaptureUnjoined;
    return hipSuccess;
}

static hipError_t end(struct stream *stream, hipGraph_t *graph) {
    if (!graph) return hipErrorInvalidValue;
    if (!stream->capture) return hipErrorIllegalState;
    struct capture *capture = stream->capture->capture;
    if (stream != capture->origin) return hipErrorStreamCaptureUnmatched;
    if (capture->mode != hipStreamCaptureModeRelaxed &&
        !pthread_equal(capture->thread, pthread_self()))
        return hipErrorStreamCaptureWrongThread;
    hipError_t status = outcome_of(capture);
    if (!status || capture->owns_graph) *graph = status ? NULL : capture->graph->object.handle;
    finish(capture, !status);
    return status;
}

hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph) {
    SCOPED struct stream *found = NULL;
    hipError_t status = stream_acquire(stream, &found);
    return api_result(status ? status : WITH_GRAPHS_LOCKED(end(found, graph)));
}

/* Where the answers go. All but the first may be null. */
struct question {
    hipStreamCaptureStatus *status;
    unsigned long long *id;
    hipGraph_t *graph;
    const hipGraphNode_t **after;
    size_t *after_count;
};

static hipError_t answer(struct stream *stream, struct question question) {
    if (!question.status) return hipErrorInvalidValue;
    ARRAY_FOR_EACH (capture, &captures)
        if (stream->role == STREAM_NULL && holds_up_null_stream(*capture, stream->device))
            return hipErrorStreamCaptureImplicit;
    struct stream_capture *state = NULL;
    if (find_active(stream, &state)) {
        *question.status = state ? hipStreamCaptureStatusInvalidated : hipStreamCaptureStatusNone;
        return hipSuccess;
    }
    merge(&state->after, NULL, 0);
    *question.status = hipStreamCaptureStatusActive;
    if (question.id) *question.id = state->capture->id;
    if (question.graph) *question.graph = state->capture->graph->object.handle;
    if (question.after) *question.after = state->after.items;
    if (question.after_count) *question.after_count = state->after.count;
    return hipSuccess;
}

static hipError_t ask(hipStream_t handle, struct question question) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = stream_acquire(handle, &stream);
    return status ? status : WITH_GRAPHS_LOCKED(answer(stream, question));
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status) {
    return api_result(ask(stream, (struct question){.status = status}));
}

hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus *status,
                                   unsigned long long *id) {
    return api_result(ask(stream, (struct question){.status = status, .id = id}));
}

hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus *status,
                                      unsigned long long *id, hipGraph_t *graph,
                                      const hipGraphNode_t **after, size_t *after_count) {
    return api_result(ask(stream, (struct question){status, id, graph, after, after_count}));
}

static hipError_t set_dependencies(struct stream *stream, const hipGraphNode_t *after, size_t count,
                                   unsigned flags) {
    struct stream_capture *state = NULL;
    hipError_t status = find_active(stream, &state);
    if (status) return status;
    if (flags > hipStreamSetCaptureDependencies ||
        !graph_holds_each_once(state->capture->graph, after, count))
        return hipErrorInvalidValue;
    /* The program may have passed the stream's own list. */
    handle_array list = {0};
    if (flags == hipStreamAddCaptureDependencies)
        merge(&list, state->after.items, state->after.count);
    else
        mark_joined(&state->after);
    merge(&list, after, count);
    if (stream == state->capture->origin) mark_joined(&list);
    ARRAY_FREE(&state->after);
    state->after = list;
    return hipSuccess;
}

hipError_t hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t *after,
                                              size_t after_count, unsigned flags) {
    SCOPED struct stream *found = NULL;
    hipError_t status = stream_acquire(stream, &found);
    return api_result(
        status ? status : WITH_GRAPHS_LOCKED(set_dependencies(found, after, after_count, flags)));
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *mode) {
    if (!mode || *mode > hipStreamCaptureModeRelaxed) return api_result(hipErrorInvalidValue);
    hipStreamCaptureMode former = thread_mode;
    thread_mode = *mode;
    *mode = former;
    return api_result(hipSuccess);
}
