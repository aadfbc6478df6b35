/* Reference-counted objects behind the handles that programs hold.
 *
 * A handle is no address but a slot's index and generation, so one that was destroyed, made up or
 * is of another kind is recognised without being followed. Looking one up takes no lock. */
#ifndef ANYHIP_RUNTIME_CORE_OBJECT_H
#define ANYHIP_RUNTIME_CORE_OBJECT_H

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

enum object_kind {
    OBJECT_CONTEXT = 1,
    OBJECT_STREAM,
    OBJECT_EVENT,
    OBJECT_POOL,
    OBJECT_MODULE,
    OBJECT_FUNCTION,
    OBJECT_GRAPH,
    OBJECT_NODE,
    OBJECT_EXEC,
    OBJECT_USER,
    OBJECT_ARRAY,
    OBJECT_PHYSICAL,
    OBJECT_EXECUTION_CONTEXT,
    OBJECT_LINK,
};

/* The first member of a stream, event and so on. The `void *object` parameters below point to one.
 */
struct object {
    void *handle;
    void (*destroy)(void *object);
};

/* Gives the object its handle, which holds the only reference. Returns the handle. Without
 * memory, it destroys the object and returns null. */
MUST_CHECK void *object_publish(void *object, enum object_kind kind, void (*destroy)(void *object));

/* Makes the handle invalid and drops its reference. False if that had already happened. */
bool object_revoke(void *object);

/* Takes a reference; null unless the handle is valid and of that kind. */
void *object_acquire(enum object_kind kind, const void *handle);
void *object_retain(void *object);
/* Accepts null. Dropping the last reference destroys the object. */
void object_release(void *object);

/* Takes no reference: for a caller that only tests the result, or keeps it alive by other means. */
void *object_peek(enum object_kind kind, const void *handle);

/* Differs among all objects that exist at one time. */
uint32_t object_number(const void *object);

/* Visits every object of a kind whose handle is valid, holding a reference and no lock. */
void object_for_each(enum object_kind kind, void (*visit)(void *object, void *argument),
                     void *argument);

/* Marks a local pointer to an object, which is released at the end of its block. */
#define SCOPED __attribute__((cleanup(object_release_variable)))
static inline void object_release_variable(void *variable) { object_release(*(void **)variable); }

#endif
