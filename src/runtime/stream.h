/* Streams and the order between them.
 *
 * A stream is a back end's queue. The null stream's rule is kept here, for all back ends: before
 * its work, it waits for the blocking streams of its device, and they wait for it before theirs.
 * Each side counts what it has submitted, so a wait is queued only where there is new work to wait
 * for. */
#ifndef ANYHIP_RUNTIME_STREAM_H
#define ANYHIP_RUNTIME_STREAM_H

#include "base/map.h"
#include "runtime/device.h"

enum stream_role { STREAM_USER, STREAM_NULL, STREAM_PER_THREAD, STREAM_HELPER };

struct stream_capture;

/* Reached when the stream has run that many commands. */
struct stream_position {
    const void *stream; /* the handle */
    uint64_t commands;
};

/* Whether a stream at `later` has reached `earlier` too. */
static inline bool position_covers(struct stream_position later, struct stream_position earlier) {
    return later.stream == earlier.stream && later.commands >= earlier.commands;
}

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

    pthread_mutex_t lock; /* held for one submit, and never with another stream's */
    /* Counts of commands, which only rise. */
    _Atomic uint64_t submitted;      /* written under `lock` */
    _Atomic uint64_t finished;       /* as far as a wait has shown */
    _Atomic uint64_t seen_by_null;   /* of this stream's, which the null stream has waited for */
    _Atomic uint64_t null_work_seen; /* of the null stream's, which this one has waited for */
    /* In each of the device's sets, from 1; 0 if absent. Written under the device's lock. */
    atomic_size_t places[STREAM_SET_KINDS];

    pthread_mutex_t waits_lock; /* for these four; no other stream's lock is taken inside it */
    struct map branches;        /* handles, by device and number: see stream_branch */
    struct marker *borrowing;   /* the end of its latest copy or fill of another device's memory */
    struct stream_position waits[REMEMBERED_WAITS];
    unsigned wait_count; /* of all so far; a new one replaces the oldest */

    _Atomic(struct stream_capture *) capture; /* written under the graphs' lock */
};

struct function;

/* A command as the runtime knows it. */
struct work {
    struct command command;
    struct function *function; /* what a launch runs */
    /* For work on memory that the stream's back end cannot reach: the device that does it. The
     * submitting thread then waits for both. */
    struct device *elsewhere;
    bool borrows; /* a copy or fill of memory that belongs to another device than the stream's */
};

/* A point in a stream, shared by reference. */
struct marker {
    atomic_uint references;
    struct device *device;
    struct backend_marker *inner;
    struct stream_position position;
};

hipError_t stream_create(struct device *device, enum stream_role role, unsigned flags, int priority,
                         hipStream_t *handle);
/* Waits for the stream and makes its handle invalid. */
void stream_close(struct stream *stream);

/* Takes a reference. The special handles mean streams of the current device. */
hipError_t stream_acquire(hipStream_t handle, struct stream **stream);

/* A non-blocking stream of `device` that runs part of what is launched in `stream`, and is closed
 * with it. Takes a reference. */
hipError_t stream_branch(struct stream *stream, struct device *device, unsigned number,
                         struct stream **branch);

static inline bool stream_is_blocking(const struct stream *stream) {
    return !(stream->flags & hipStreamNonBlocking);
}

/* All work of a program passes through here. Waits for it if the command is `awaited`. */
hipError_t stream_submit(struct stream *stream, const struct work *work);
/* The same, but also waits for the stream where the SERIALIZE_ bits say. */
hipError_t stream_submit_serialized(struct stream *stream, const struct work *work, unsigned waits);
/* The function runs exactly once, so it cannot be captured. */
hipError_t stream_call(struct stream *stream, hipHostFn_t function, void *argument);
/* Also writes the call's place among the stream's commands, before it can run. */
hipError_t stream_call_numbered(struct stream *stream, hipHostFn_t function, void *argument,
                                uint64_t *number);

/* Runs a command of the runtime's own, apart from the program's streams, and waits for it. */
hipError_t device_run(struct device *device, struct command command);

/* Without `block`, these return hipErrorNotReady instead of waiting. */
hipError_t stream_wait(struct stream *stream, bool block);
hipError_t device_wait(struct device *device, bool block);
hipError_t device_wait_for_null_stream(struct device *device);

/* The stream's own commands, without those that a null stream's wait includes. */
hipError_t stream_wait_alone(struct stream *stream, bool block);

/* For a call that changes something before it waits: fails if the wait would be refused, because
 * the caller is a host function that the work waits for. */
hipError_t stream_check_wait(const struct stream *stream);
hipError_t device_check_wait(const struct device *device);

/* Marks the end of the stream's work so far. */
hipError_t stream_mark(struct stream *stream, bool timed, struct marker **marker);
/* The same without effect on the null stream's order, and so with no new wait. */
hipError_t stream_mark_aside(struct stream *stream, struct marker **marker);
/* A reference to the end of its unfinished copies and fills of other devices' memory, or null. */
struct marker *stream_borrowing(struct stream *stream);
/* Makes the stream's later work wait for a marker of any device. */
hipError_t stream_follow(struct stream *stream, struct marker *marker);
/* Whether one of its latest such waits was for this marker or a later one of the same stream. */
bool stream_has_followed(struct stream *stream, const struct marker *marker);

hipError_t marker_wait(const struct marker *marker, bool block);
/* Never waits. False where the device will not say. */
bool marker_is_reached(const struct marker *marker);
/* Both accept null. */
struct marker *marker_retain(struct marker *marker);
void marker_release(struct marker *marker);

#endif
