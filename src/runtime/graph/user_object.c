/* User objects: a resource of the program, which lives for as long as it or a graph refers to it.
 *
 * Graphs hold handles, so a program that gives up references it does not own corrupts nothing. As
 * in ROCm, a call that gives up more than there are succeeds and has no effect. */
#include "base/memory.h"
#include "runtime/api.h"
#include "runtime/graph/graph.h"

#include <limits.h>

struct user_object {
    struct object object;
    struct host_command destructor;
    uint64_t references; /* under the graphs' lock */
};

static struct user_object *find(hipUserObject_t handle) { return object_peek(OBJECT_USER, handle); }

static bool is_count(unsigned count) { return count > 0 && count <= INT_MAX; }

static void drop(struct user_object *object, uint64_t count) {
    if (!object || count > object->references) return;
    object->references -= count;
    if (object->references > 0) return;
    graphs_defer(object->destructor.function, object->destructor.argument);
    object_revoke(object);
}

static struct user_reference *reference_in(struct graph *graph, hipUserObject_t handle) {
    uintptr_t place = (uintptr_t)map_get(&graph->user_object_places, handle);
    if (place) return &graph->user_objects.items[place - 1];
    ARRAY_PUSH(&graph->user_objects, (struct user_reference){handle, 0});
    map_put(&graph->user_object_places, handle, (void *)graph->user_objects.count);
    return &ARRAY_LAST(&graph->user_objects);
}

void user_objects_copy(struct graph *to, const struct graph *from) {
    ARRAY_FOR_EACH (reference, &from->user_objects) {
        struct user_object *object = find(reference->object);
        if (!object || reference->count == 0) continue;
        object->references += reference->count;
        reference_in(to, reference->object)->count += reference->count;
    }
}

void user_objects_drop(struct graph *graph) {
    ARRAY_FOR_EACH (reference, &graph->user_objects)
        drop(find(reference->object), reference->count);
    ARRAY_FREE(&graph->user_objects);
    map_free(&graph->user_object_places);
}

static hipError_t retain(struct user_object *object, unsigned count) {
    if (!object || !is_count(count)) return hipErrorInvalidValue;
    object->references += count;
    return hipSuccess;
}

static hipError_t release(struct user_object *object, unsigned count) {
    if (!object || !is_count(count)) return hipErrorInvalidValue;
    drop(object, count);
    return hipSuccess;
}

static hipError_t retain_in(struct graph *graph, struct user_object *object, unsigned count,
                            unsigned flags) {
    if (!graph || !object || !is_count(count) || flags > hipGraphUserObjectMove)
        return hipErrorInvalidValue;
    reference_in(graph, object->object.handle)->count += count;
    if (flags != hipGraphUserObjectMove) object->references += count;
    return hipSuccess;
}

static hipError_t release_from(struct graph *graph, struct user_object *object, unsigned count) {
    if (!graph || !object || !is_count(count)) return hipErrorInvalidValue;
    struct user_reference *reference = reference_in(graph, object->object.handle);
    if (count > reference->count) return hipSuccess;
    reference->count -= count;
    drop(object, count);
    return hipSuccess;
}

hipError_t hipUserObjectCreate(hipUserObject_t *object, void *argument, hipHostFn_t destroy,
                               unsigned references, unsigned flags) {
    if (!object || !destroy || !is_count(references) || flags != hipUserObjectNoDestructorSync)
        return api_result(hipErrorInvalidValue);
    struct user_object *made = xcalloc(1, sizeof *made);
    *made = (struct user_object){.destructor = {destroy, argument}, .references = references};
    *object = object_publish(made, OBJECT_USER, free);
    return api_result(hipSuccess);
}

hipError_t hipUserObjectRetain(hipUserObject_t object, unsigned count) {
    return api_result(WITH_GRAPHS_LOCKED(retain(find(object), count)));
}

hipError_t hipUserObjectRelease(hipUserObject_t object, unsigned count) {
    return api_result(WITH_GRAPHS_LOCKED(release(find(object), count)));
}

hipError_t hipGraphRetainUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count,
                                    unsigned flags) {
    return api_result(WITH_GRAPHS_LOCKED(retain_in(graph_find(graph), find(object), count, flags)));
}

hipError_t hipGraphReleaseUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count) {
    return api_result(WITH_GRAPHS_LOCKED(release_from(graph_find(graph), find(object), count)));
}
