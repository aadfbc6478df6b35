/* An event names the marker of its latest record. */
#ifndef ANYHIP_RUNTIME_CORE_EVENT_H
#define ANYHIP_RUNTIME_CORE_EVENT_H

#include "runtime/core/stream.h"
#include "runtime/core/work.h"

struct shared_event;

struct event {
    struct object object;
    struct device *device;
    unsigned flags;
    struct shared_event *shared; /* null without hipEventInterprocess */
    pthread_mutex_t lock;
    struct marker *marker;       /* under `lock`; null before the first record */
    _Atomic uint64_t capture_id; /* 0 unless the latest record was captured */
};

/* Takes a reference. */
hipError_t event_acquire(hipEvent_t handle, struct event **event);
hipError_t event_record(struct event_use use, struct stream *stream);
/* For a graph's node, which may run in a stream of any device. */
hipError_t event_record_anywhere(struct event *event, struct stream *stream);
/* Makes the stream's later work wait for the latest record, if there is one. */
hipError_t event_precede(struct event_use use, struct stream *stream);

/* Returns the events that the device has recorded to their state before the first record. */
void events_reset(struct device *device);

/* For the current device. */
hipError_t event_create(hipEvent_t *handle, unsigned flags);
hipError_t event_open(hipEvent_t *handle, const hipIpcEventHandle_t *exported);
/* Waits for the latest record. Without `block`, returns hipErrorNotReady instead. */
hipError_t event_wait(struct event *event, bool block);
hipError_t events_elapsed_time(float *milliseconds, hipEvent_t start_handle,
                               hipEvent_t stop_handle);

#endif
