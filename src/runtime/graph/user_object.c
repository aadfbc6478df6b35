#include "runtime/graph/user_object.h"

#include "base/memory.h"
#include "runtime/graph/lock.h"

struct user_object *user_object_find(hipUserObject_t handle) {
    return object_peek(OBJECT_USER, handle);
}

void user_object_drop(struct user_object *object, uint64_t count) {
    if (!object || count > object->references) return;
    object->references -= count;
    if (object->references > 0) return;
    graphs_defer(object->destructor.function, object->destructor.argument);
    object_revoke(object);
}

struct user_reference *user_reference_in(struct user_references *held, hipUserObject_t handle) {
    uintptr_t place = (uintptr_t)map_get(&held->places, handle);
    if (place) return &held->list.items[place - 1];
    ARRAY_PUSH(&held->list, (struct user_reference){handle, 0});
    map_put(&held->places, handle, (void *)held->list.count);
    return &ARRAY_LAST(&held->list);
}

void user_objects_copy(struct user_references *to, const struct user_references *from) {
    ARRAY_FOR_EACH (reference, &from->list) {
        struct user_object *object = user_object_find(reference->object);
        if (!object || reference->count == 0) continue;
        object->references += reference->count;
        user_reference_in(to, reference->object)->count += reference->count;
    }
}

void user_objects_drop(struct user_references *held) {
    ARRAY_FOR_EACH (reference, &held->list)
        user_object_drop(user_object_find(reference->object), reference->count);
    ARRAY_FREE(&held->list);
    map_free(&held->places);
}

hipUserObject_t user_object_create(hipHostFn_t destroy, void *argument, unsigned references) {
    struct user_object *made = xcalloc(1, sizeof *made);
    *made = (struct user_object){.destructor = {destroy, argument}, .references = references};
    return object_publish(made, OBJECT_USER, free);
}
