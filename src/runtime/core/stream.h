/* A stream is a device's queue, with the counts and markers that order it against other streams.
 * submit.h gives it work, and wait.h waits for it. */
#ifndef ANYHIP_RUNTIME_CORE_STREAM_H
#define ANYHIP_RUNTIME_CORE_STREAM_H

#include "base/map.h"
#include "runtime/core/marker.h"

enum stream_role { STREAM_USER, STREAM_NULL, STREAM_PER_THREAD, STREAM_HELPER };

struct stream_capture;

/* Events that a stream remembers having waited for. More let it reuse the freed memory of more
 * streams, and fewer make an allocation look less. */
enum { REMEMBERED_WAITS = 4 };

struct stream {
    struct object object;
    struct device *device;
    struct backend_queue *queue;
    enum stream_role role;
    unsigned flags;
    int priority;
    _Atomic(hipExecutionCtx_t) execution_context; /* null unless it was made in one */
    _Atomic hipSynchronizationPolicy sync_policy; /* as the program has set it; steers nothing */

    pthread_mutex_t lock; /* held for one submit, and never with another stream's */
    /* Counts of commands, which only rise. */
    _Atomic uint64_t submitted;      /* written under `lock` */
    _Atomic uint64_t finished;       /* as far as a wait has shown */
    _Atomic uint64_t seen_by_null;   /* this stream's commands that the null one follows */
    _Atomic uint64_t null_work_seen; /* the null stream's commands that this one follows */
    /* Its index in each stream_set, from 1; 0 if absent. Under the device's `sets_lock`. */
    atomic_size_t places[STREAM_SET_KINDS];

    pthread_mutex_t waits_lock; /* for these four; no other stream's lock is taken inside it */
    struct map branches;        /* handles, by device and number: see stream_branch */
    struct marker *borrowing;   /* the end of its latest copy or fill of another device's memory */
    struct stream_position waits[REMEMBERED_WAITS];
    unsigned wait_count; /* all waits so far; a new one replaces the oldest in `waits` */

    _Atomic(struct stream_capture *) capture; /* written under the graphs' lock */
};

hipError_t stream_create(struct device *device, enum stream_role role, unsigned flags, int priority,
                         hipStream_t *handle);

/* A non-blocking stream of `device` that runs part of what is launched in `stream`, and is closed
 * with it. Takes a reference. */
hipError_t stream_branch(struct stream *stream, struct device *device, unsigned number,
                         struct stream **branch);

static inline bool stream_is_blocking(const struct stream *stream) {
    return !(stream->flags & hipStreamNonBlocking);
}

/* Marks the end of the stream's work so far. The record is not counted as work, so the null
 * stream's rule adds no wait for it. */
hipError_t stream_mark_aside(struct stream *stream, struct marker **marker);
/* A stream borrows when it copies or fills another device's memory. Returns a reference to the end
 * of such work, or null if none is unfinished. */
struct marker *stream_borrowing(struct stream *stream);

/* For the counts of a stream, which several threads may raise at once. */
static inline void count_raise_to(_Atomic uint64_t *count, uint64_t value) {
    uint64_t old = *count;
    while (old < value && !atomic_compare_exchange_weak(count, &old, value)) continue;
}

/* Takes a reference to the device's null stream or helper stream, which is made if necessary. */
hipError_t stream_acquire_builtin(struct device *device, enum stream_role role,
                                  struct stream **stream);
/* Takes the marker over as the end of the stream's use of other devices' memory. Accepts null. */
void stream_set_borrowing(struct stream *stream, struct marker *end);
/* Whether new work in either stream comes after the other's work so far. A `stream_test`. */
bool streams_take_turns(const void *stream, const void *subject);

/* For exit.c: `hook` runs whenever a vendor's driver has made a queue. */
void streams_on_driver_start(void (*hook)(void));

#endif
