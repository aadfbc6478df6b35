/* Tells whether a wait inside a host function would wait for that function itself.
 *
 * While any host function is unfinished, this module notes which position in a stream waits for
 * which other. A search from the awaited position follows those notes, and the waits that other
 * host functions are in. While no host function is unfinished, each call costs one load. */
#ifndef ANYHIP_RUNTIME_CORE_DEADLOCK_H
#define ANYHIP_RUNTIME_CORE_DEADLOCK_H

#include "base/memory.h"
#include "runtime/core/object.h"
#include "runtime/core/position.h"

#include <hip/hip_runtime_api.h>
#include <sys/queue.h>

/* A hold is a host function, which holds up its stream from its submission to its end. Under
 * deadlock.c's lock. */
struct hold {
    struct stream_position position; /* `commands` is set as the call is submitted */
    struct stream_position awaited;  /* zero unless the function is in a wait */
    uint64_t serial;
    TAILQ_ENTRY(hold) unfinished;
};

/* hold_add and deadlock_note_wait return false if there is no memory. */
MUST_CHECK bool hold_add(struct hold *hold, const struct object *stream);
void hold_remove(struct hold *hold);
bool holds_are_unfinished(void);
/* The calling thread now runs the hold's function, or none for null. Returns the former hold. */
struct hold *hold_enter(struct hold *hold);
/* Null outside host functions. */
struct hold *hold_current(void);

/* The stream's command of that number comes after `earlier`. With the stream's lock held. */
MUST_CHECK bool deadlock_note_wait(const struct object *stream, uint64_t command,
                                   struct stream_position earlier);
void deadlock_note_reached(struct stream_position position);
void deadlock_forget_stream(const struct object *stream);

/* Whether the stream's work so far waits for the calling host function. */
bool deadlock_awaits_caller(const struct object *stream);

/* deadlock_check and deadlock_begin_wait give hipErrorIllegalState, with a message, if the caller
 * would wait for itself. The first is about the work so far of all streams that `picks` accepts. */
typedef bool stream_test(const void *stream, const void *subject);
hipError_t deadlock_check(stream_test *picks, const void *subject);
/* Around a host function's wait. Call the second only if the first succeeded. */
hipError_t deadlock_begin_wait(struct stream_position awaited);
void deadlock_end_wait(void);

#endif
