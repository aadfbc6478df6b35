/* Streams and the order between them.
 *
 * A stream is a back end's queue. The null stream's rule is kept here, for all back ends: before
 * its work, it waits for the blocking streams of its device, and they wait for it before theirs.
 * Each side counts what it has submitted, so a wait is queued only where there is new work to wait
 * for. */
#ifndef ANYHIP_RUNTIME_STREAM_H
#define ANYHIP_RUNTIME_STREAM_H

#include "runtime/device.h"

enum stream_role { STREAM_USER, STREAM_NULL, STREAM_PER_THREAD, STREAM_HELPER };

struct stream_capture;

/* Reached when the stream has run that many commands. */
struct stream_position {
    const void *stream; /* the handle */
    uint64_t commands;
};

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
    atomic_bool listed;              /* in busy_streams; written under the device's lock */

    pthread_mutex_t waits_lock; /* for these two; no other lock is taken inside it */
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

/* Whether new work in either comes after the other's work so far. */
bool streams_take_turns(const struct stream *one, const struct stream *other);

/* All work of a program passes through here. Waits for it if the command is `awaited`. */
hipError_t stream_submit(struct stream *stream, const struct work *work);
/* The function runs exactly once, so it cannot be captured. */
hipError_t stream_call(struct stream *stream, hipHostFn_t function, void *argument);

/* Runs a command of the runtime's own, apart from the program's streams, and waits for it. */
hipError_t device_run(struct device *device, struct command command);

/* Without `block`, these return hipErrorNotReady instead of waiting. */
hipError_t stream_wait(struct stream *stream, bool block);
hipError_t device_wait(struct device *device, bool block);
hipError_t device_wait_for_null_stream(struct device *device);

/* Waits for every device, and returns the status of `reported`, which may be null. */
hipError_t devices_wait(const struct device *reported);
bool devices_idle(void);

/* Marks the end of the stream's work so far. */
hipError_t stream_mark(struct stream *stream, bool timed, struct marker **marker);
/* Makes the stream's later work wait for a marker of any device. */
hipError_t stream_follow(struct stream *stream, struct marker *marker);
/* Whether one of its latest such waits was for this marker or a later one of the same stream. */
bool stream_has_followed(struct stream *stream, const struct marker *marker);

hipError_t marker_wait(const struct marker *marker, bool block);
/* Both accept null. */
struct marker *marker_retain(struct marker *marker);
void marker_release(struct marker *marker);

#endif
