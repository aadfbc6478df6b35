/* User objects: a resource of the program, which lives for as long as it or a graph refers to it.
 *
 * Graphs hold handles, so a program that gives up references it does not own corrupts nothing. As
 * in ROCm, a call that gives up more than there are succeeds and has no effect.
 * All but user_object_create expects the graphs' lock. */
#ifndef ANYHIP_RUNTIME_GRAPH_USER_OBJECT_H
#define ANYHIP_RUNTIME_GRAPH_USER_OBJECT_H

#include "base/array.h"
#include "base/map.h"
#include "hal/backend.h"
#include "runtime/core/object.h"
#include "runtime/graph/lock.h"

#include <hip/hip_runtime_api.h>

struct user_reference {
    hipUserObject_t object;
    uint64_t count;
};

struct user_object {
    struct object object;
    struct host_command destructor;
    uint64_t references; /* under the graphs' lock */
    struct deferred_call end;
};

/* The references that one graph holds. */
struct user_references {
    ARRAY(struct user_reference) list;
    struct map places; /* from a handle to its index in `list`, plus 1 */
};

/* Makes room for `more` entries, which user_objects_copy and user_reference_in need. */
MUST_CHECK bool user_objects_reserve(struct user_references *held, size_t more);
void user_objects_copy(struct user_references *to, const struct user_references *from);
/* Gives up the references, and keeps the room. */
void user_objects_drop(struct user_references *held);
void user_objects_free(struct user_references *held);

/* Null if there is no memory. */
hipUserObject_t user_object_create(hipHostFn_t destroy, void *argument, unsigned references);
/* Null unless the handle is valid. */
struct user_object *user_object_find(hipUserObject_t handle);
/* Gives up references. After the last, the destructor runs once the graphs' lock is released. */
void user_object_drop(struct user_object *object, uint64_t count);
/* Adds an entry with a count of 0 if there is none. */
struct user_reference *user_reference_in(struct user_references *held, hipUserObject_t handle);

#endif
