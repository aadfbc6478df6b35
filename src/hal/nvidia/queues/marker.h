/* Markers are the driver's events. */
#ifndef ANYHIP_HAL_NVIDIA_QUEUES_MARKER_H
#define ANYHIP_HAL_NVIDIA_QUEUES_MARKER_H

#include "hal/nvidia/context/blame.h"

struct gpu_marker {
    struct gpu *gpu;
    cu_event event;
    atomic_uint references;       /* the runtime's, and one for each command in a backlog */
    atomic_bool held_back;        /* its record is in a backlog, so the event would seem reached */
    struct gpu_progress progress; /* written when the marker is recorded */
};

static inline struct gpu_marker *gpu_marker_of(struct backend_marker *marker) {
    return (struct gpu_marker *)marker;
}

hipError_t gpu_marker_create(struct backend_device *device, bool timed,
                             struct backend_marker **marker);
void gpu_marker_destroy(struct backend_device *device, struct backend_marker *marker);
hipError_t gpu_marker_wait(struct backend_device *device, struct backend_marker *marker,
                           bool block);
hipError_t gpu_marker_elapsed(struct backend_device *device, struct backend_marker *start,
                              struct backend_marker *stop, float *milliseconds);

/* Drops a reference. */
void gpu_marker_release(struct gpu_marker *marker);

/* The record has left the backlog. */
void gpu_marker_let_go(struct gpu_marker *marker);
void gpu_marker_wait_for_record(const struct gpu_marker *marker);

#endif
