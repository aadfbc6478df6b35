#include "runtime/graph/capture.h"

#include "base/memory.h"
#include "runtime/core/status.h"
#include "runtime/graph/add_node.h"
#include "runtime/graph/block.h"
#include "runtime/graph/lock.h"

struct stream_capture {
    struct capture *capture;
    handle_array after; /* what the stream's next node waits for; may repeat nodes until tidied */
    size_t tidy_count;  /* its length when it was last tidied */
};

/* All under the graphs' lock. */
static ARRAY(struct capture *) captures;
static atomic_size_t capture_count; /* its length, for a look without the lock */
static struct map captures_by_id, captures_by_graph;
static uint64_t last_id;

static hipError_t spoil(struct capture *capture, hipError_t status) {
    capture->spoiled = true;
    return status;
}

MUST_CHECK static bool append(handle_array *list, const hipGraphNode_t *handles, size_t count) {
    if (count && !ARRAY_TRY_RESERVE(list, list->count + count)) return false;
    for (size_t i = 0; i < count; i++) ARRAY_PUSH_RESERVED(list, handles[i]);
    return true;
}

/* Without memory, the list stays as it is. */
MUST_CHECK static bool assign(handle_array *list, const handle_array *handles) {
    if (!ARRAY_TRY_RESERVE(list, handles->count)) return false;
    list->count = 0;
    return append(list, handles->items, handles->count);
}

/* Drops the nodes that are repeated or no longer exist. */
static void tidy(struct stream_capture *state) {
    handle_array *list = &state->after;
    uint64_t search = nodes_begin_search();
    size_t kept = 0;
    ARRAY_FOR_EACH (handle, list) {
        struct node *node = node_find(*handle);
        if (node && node_visit(node, search)) list->items[kept++] = *handle;
    }
    state->tidy_count = list->count = kept;
}

/* Tidies only when the list has doubled, so that joining many streams costs each the same. */
static bool also_wait_for(struct stream_capture *state, const handle_array *nodes) {
    if (!append(&state->after, nodes->items, nodes->count)) return false;
    if (state->after.count > 2 * state->tidy_count) tidy(state);
    return true;
}

static void mark_joined(const handle_array *list) {
    ARRAY_FOR_EACH (handle, list) {
        struct node *node = node_find(*handle);
        if (node) node->unjoined = false;
    }
}

/* Without memory, the stream stays out. */
static bool join(struct capture *capture, struct stream *stream, const hipGraphNode_t *after,
                 size_t count) {
    struct stream_capture *state = calloc(1, sizeof *state);
    if (!state || !ARRAY_TRY_RESERVE(&capture->streams, capture->streams.count + 1) ||
        !append(&state->after, after, count)) {
        free(state);
        return false;
    }
    state->capture = capture;
    ARRAY_PUSH_RESERVED(&capture->streams, object_retain(stream));
    stream->capture = state;
    return true;
}

static void leave(struct stream *stream) {
    struct stream_capture *state = atomic_exchange(&stream->capture, NULL);
    if (state) ARRAY_FREE(&state->after);
    free(state);
}

static void release_capture(void *argument) {
    struct capture *capture = argument;
    ARRAY_FOR_EACH (stream, &capture->streams) object_release(*stream);
    ARRAY_FREE(&capture->streams);
    free(capture);
}

/* Unless the graph is kept, one that the capture made is destroyed. */
static void finish(struct capture *capture, bool keep_graph) {
    ARRAY_FOR_EACH (stream, &capture->streams) leave(*stream);
    MAP_FOR_EACH (entry, &capture->events) {
        ARRAY_FREE((handle_array *)entry->value);
        free(entry->value);
    }
    mark_joined(&capture->forked);
    ARRAY_FREE(&capture->forked);
    map_remove_integer(&captures_by_id, capture->id);
    map_remove(&captures_by_graph, capture->graph);
    capture->graph->end_capture = NULL;
    if (capture->owns_graph && !keep_graph) graph_destroy(capture->graph);
    captures.items[capture->place] = ARRAY_LAST(&captures);
    ARRAY_LAST(&captures)->place = capture->place;
    capture_count = --captures.count;
    map_free(&capture->events);
    graphs_defer(&capture->release, release_capture, capture);
}

static void end_capture_into(const struct graph *graph) {
    struct capture *capture = map_get(&captures_by_graph, graph);
    if (capture) finish(capture, true);
}

/* ---- Work */

/* Fails if another thread has ended the capture. */
static hipError_t find_active(struct stream *stream, struct stream_capture **state) {
    *state = stream->capture;
    if (!*state) return hipErrorIllegalState;
    return (*state)->capture->spoiled ? hipErrorStreamCaptureInvalidated : hipSuccess;
}

static bool make_room_for_node(struct stream_capture *state) {
    handle_array *forked = &state->capture->forked;
    return ARRAY_TRY_RESERVE(&state->after, 1) && ARRAY_TRY_RESERVE(forked, forked->count + 1);
}

static hipError_t add_node(struct stream *stream, struct action action, void **address) {
    struct stream_capture *state = NULL;
    hipError_t status = find_active(stream, &state);
    if (!status && !action.status) status = status_of_allocation(make_room_for_node(state));
    if (status) {
        action_free(&action);
        return status;
    }
    hipGraphNode_t added = NULL;
    tidy(state);
    status =
        graph_add(state->capture->graph, action, state->after.items, state->after.count, &added);
    if (status) return status == hipErrorOutOfMemory ? status : spoil(state->capture, status);
    struct node *node = node_find(added);
    if (address) *address = node->action.block->parameters.dptr;
    node->unjoined = stream != state->capture->origin;
    if (node->unjoined) ARRAY_PUSH_RESERVED(&state->capture->forked, added);
    state->tidy_count = state->after.count = 0;
    ARRAY_PUSH_RESERVED(&state->after, added);
    return hipSuccess;
}

hipError_t capture_add(struct stream *stream, struct action action, void **address) {
    return WITH_GRAPHS_LOCKED(add_node(stream, action, address));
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
    return map_get_integer(&captures_by_id, event->capture_id);
}

static hipError_t record(struct stream *stream, struct event *event) {
    struct stream_capture *state = NULL;
    hipError_t status = find_active(stream, &state);
    if (status) return status;
    handle_array *place = map_get(&state->capture->events, event->object.handle);
    if (!place) {
        place = calloc(1, sizeof *place);
        if (!place || !map_try_put(&state->capture->events, event->object.handle, place)) {
            free(place);
            return hipErrorOutOfMemory;
        }
    }
    if (!assign(place, &state->after)) return hipErrorOutOfMemory;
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
    const handle_array *place = map_get(&capture->events, event->object.handle);
    struct stream_capture *state = stream->capture;
    if (state && state->capture != capture)
        return spoil(capture, spoil(state->capture, hipErrorStreamCaptureMerge));
    if (state ? !also_wait_for(state, place) : !join(capture, stream, place->items, place->count))
        return hipErrorOutOfMemory;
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

hipError_t captures_spoil_if(capture_test *forbids, const void *subject, hipError_t status) {
    if (!capture_count) return hipSuccess;
    hipError_t result = hipSuccess;
    graphs_lock();
    ARRAY_FOR_EACH (capture, &captures)
        if (!(*capture)->spoiled && forbids(*capture, subject)) result = spoil(*capture, status);
    return graphs_unlock(result);
}

bool capture_holds_up_null_stream(const struct capture *capture, const void *device) {
    ARRAY_FOR_EACH (stream, &capture->streams)
        if ((*stream)->device == device && !((*stream)->flags & hipStreamNonBlocking)) return true;
    return false;
}

hipError_t capture_spoil_by_event(struct event *event) {
    if (!event->capture_id || !capture_count) return hipSuccess;
    graphs_lock();
    struct capture *capture = capture_of(event);
    return graphs_unlock(capture && !capture->spoiled ? spoil(capture, hipErrorCapturedEvent)
                                                      : hipSuccess);
}

/* ---- Beginning, ending and asking */

static bool make_room_for_capture(void) {
    size_t count = captures.count + 1;
    return ARRAY_TRY_RESERVE(&captures, count) && map_try_reserve(&captures_by_id, count) &&
           map_try_reserve(&captures_by_graph, count);
}

hipError_t capture_begin(struct stream *stream, hipGraph_t into, const hipGraphNode_t *after,
                         size_t count, hipStreamCaptureMode mode) {
    struct graph *graph = graph_find(into);
    if (mode > hipStreamCaptureModeRelaxed ||
        (into && (!graph || !graph_holds_each_once(graph, after, count))))
        return hipErrorInvalidValue;
    if (stream->role == STREAM_NULL) return hipErrorStreamCaptureUnsupported;
    if (stream->capture || (graph && graph->end_capture)) return hipErrorIllegalState;
    struct capture *capture = make_room_for_capture() ? malloc(sizeof *capture) : NULL;
    if (!capture) return hipErrorOutOfMemory;
    *capture = (struct capture){.id = ++last_id,
                                .graph = graph ? graph : graph_create(),
                                .owns_graph = !graph,
                                .mode = mode,
                                .thread = pthread_self(),
                                .origin = stream};
    if (!capture->graph || !join(capture, stream, after, count)) {
        if (capture->graph && capture->owns_graph) graph_destroy(capture->graph);
        release_capture(capture);
        return hipErrorOutOfMemory;
    }
    capture->graph->end_capture = end_capture_into;
    capture->place = captures.count;
    map_put_reserved_integer(&captures_by_id, capture->id, capture);
    map_put_reserved(&captures_by_graph, capture->graph, capture);
    ARRAY_PUSH_RESERVED(&captures, capture);
    capture_count = captures.count;
    return hipSuccess;
}

static hipError_t outcome_of(const struct capture *capture) {
    if (capture->spoiled) return hipErrorStreamCaptureInvalidated;
    ARRAY_FOR_EACH (handle, &capture->forked) {
        const struct node *node = node_find(*handle);
        if (node && node->unjoined && node->after_count == 0) return hipErrorStreamCaptureUnjoined;
    }
    return hipSuccess;
}

hipError_t capture_end(struct stream *stream, hipGraph_t *graph) {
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

hipError_t capture_answer(struct stream *stream, struct capture_question question) {
    if (!question.status) return hipErrorInvalidValue;
    for (size_t i = 0; stream->role == STREAM_NULL && i < captures.count; i++)
        if (capture_holds_up_null_stream(captures.items[i], stream->device))
            return hipErrorStreamCaptureImplicit;
    struct stream_capture *state = NULL;
    if (find_active(stream, &state)) {
        *question.status = state ? hipStreamCaptureStatusInvalidated : hipStreamCaptureStatusNone;
        return hipSuccess;
    }
    tidy(state);
    *question.status = hipStreamCaptureStatusActive;
    if (question.id) *question.id = state->capture->id;
    if (question.graph) *question.graph = state->capture->graph->object.handle;
    if (question.after) *question.after = state->after.items;
    if (question.after_count) *question.after_count = state->after.count;
    return hipSuccess;
}

hipError_t capture_set_dependencies(struct stream *stream, const hipGraphNode_t *after,
                                    size_t count, unsigned flags) {
    struct stream_capture *state = NULL;
    hipError_t status = find_active(stream, &state);
    if (status) return status;
    if (flags > hipStreamSetCaptureDependencies ||
        !graph_holds_each_once(state->capture->graph, after, count))
        return hipErrorInvalidValue;
    /* The program may have passed the stream's own list. */
    handle_array list = {0};
    bool ready =
        append(&list, after, count) && ARRAY_TRY_RESERVE(&state->after, state->after.count + count);
    if (ready && flags == hipStreamSetCaptureDependencies) {
        mark_joined(&state->after);
        state->tidy_count = state->after.count = 0;
    }
    if (ready && also_wait_for(state, &list) && stream == state->capture->origin)
        mark_joined(&list);
    ARRAY_FREE(&list);
    return status_of_allocation(ready);
}
