/* The public calls on user objects. */
#include "runtime/api/result.h"
#include "runtime/core/status.h"
#include "runtime/graph/graph.h"
#include "runtime/graph/lock.h"

#include <limits.h>

static bool is_count(unsigned count) { return count > 0 && count <= INT_MAX; }

/* As on ROCm, these calls do nothing to an object that has ended. */
static hipError_t retain(hipUserObject_t handle, unsigned count) {
    if (!handle || !is_count(count)) return hipErrorInvalidValue;
    struct user_object *object = user_object_find(handle);
    if (object) object->references += count;
    return hipSuccess;
}

static hipError_t release(hipUserObject_t handle, unsigned count) {
    if (!handle || !is_count(count)) return hipErrorInvalidValue;
    user_object_drop(user_object_find(handle), count);
    return hipSuccess;
}

static hipError_t retain_in(struct graph *graph, hipUserObject_t handle, unsigned count,
                            unsigned flags) {
    if (!graph || !handle || !is_count(count) || flags > hipGraphUserObjectMove)
        return hipErrorInvalidValue;
    struct user_object *object = user_object_find(handle);
    if (!object) return hipSuccess;
    if (!user_objects_reserve(&graph->user_objects, 1)) return hipErrorOutOfMemory;
    user_reference_in(&graph->user_objects, handle)->count += count;
    if (flags != hipGraphUserObjectMove) object->references += count;
    return hipSuccess;
}

static hipError_t release_from(struct graph *graph, hipUserObject_t handle, unsigned count) {
    if (!graph || !handle || !is_count(count)) return hipErrorInvalidValue;
    if (!map_get(&graph->user_objects.places, handle)) return hipSuccess;
    struct user_reference *reference = user_reference_in(&graph->user_objects, handle);
    if (count > reference->count) return hipSuccess;
    reference->count -= count;
    user_object_drop(user_object_find(handle), count);
    return hipSuccess;
}

hipError_t hipUserObjectCreate(hipUserObject_t *object, void *argument, hipHostFn_t destroy,
                               unsigned references, unsigned flags) {
    if (!object || !destroy || !is_count(references) || flags != hipUserObjectNoDestructorSync)
        return api_result(hipErrorInvalidValue);
    *object = user_object_create(destroy, argument, references);
    return api_result(status_of_allocation(*object));
}

hipError_t hipUserObjectRetain(hipUserObject_t object, unsigned count) {
    return api_result(WITH_GRAPHS_LOCKED(retain(object, count)));
}

hipError_t hipUserObjectRelease(hipUserObject_t object, unsigned count) {
    return api_result(WITH_GRAPHS_LOCKED(release(object, count)));
}

hipError_t hipGraphRetainUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count,
                                    unsigned flags) {
    return api_result(WITH_GRAPHS_LOCKED(retain_in(graph_find(graph), object, count, flags)));
}

hipError_t hipGraphReleaseUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count) {
    return api_result(WITH_GRAPHS_LOCKED(release_from(graph_find(graph), object, count)));
}
