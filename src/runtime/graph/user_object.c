#include "runtime/graph/user_object.h"

#include "base/memory.h"
#include "runtime/graph/lock.h"

struct user_object *user_object_find(hipUserObject_t handle) {
    return object_peek(OBJECT_USER, handle);
}

static void end(void *argument) {
    struct user_object *object = argument;
    object->destructor.function(object->destructor.argument);
    object_release(object);
}

void user_object_drop(struct user_object *object, uint64_t count) {
    if (!object || count > object->references) return;
    object->references -= count;
    if (object->references > 0) return;
    graphs_defer(&object->end, end, object_retain(object));
    object_revoke(object);
}

bool user_objects_reserve(struct user_references *held, size_t more) {
    size_t count = held->list.count + more;
    return !more ||
           (ARRAY_TRY_RESERVE(&held->list, count) && map_try_reserve(&held->places, count));
}

struct user_reference *user_reference_in(struct user_references *held, hipUserObject_t handle) {
    uintptr_t place = (uintptr_t)map_get(&held->places, handle);
    if (place) return &held->list.items[place - 1];
    ARRAY_PUSH_RESERVED(&held->list, (struct user_reference){handle, 0});
    map_put_reserved(&held->places, handle, (void *)held->list.count);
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
    ARRAY_FOR_EACH (reference, &held->list) {
        user_object_drop(user_object_find(reference->object), reference->count);
        map_remove(&held->places, reference->object);
    }
    held->list.count = 0;
}

void user_objects_free(struct user_references *held) {
    user_objects_drop(held);
    ARRAY_FREE(&held->list);
    map_free(&held->places);
}

hipUserObject_t user_object_create(hipHostFn_t destroy, void *argument, unsigned references) {
    struct user_object *made = malloc(sizeof *made);
    if (!made) return NULL;
    *made = (struct user_object){.destructor = {destroy, argument}, .references = references};
    return object_publish(made, OBJECT_USER, free);
}
