/* A marker is a recorded point in a stream, for which the host or another stream can wait. */
#ifndef ANYHIP_RUNTIME_CORE_MARKER_H
#define ANYHIP_RUNTIME_CORE_MARKER_H

#include "runtime/core/device.h"
#include "runtime/core/position.h"

/* A point in a stream, shared by reference. */
struct marker {
    atomic_uint references;
    struct device *device;
    struct backend_marker *inner;
    struct stream_position position;
};

/* The caller has the only reference. It submits the record and fills in the position. */
hipError_t marker_create(struct device *device, bool timed, struct marker **marker);

hipError_t marker_wait(const struct marker *marker, bool block);
/* Never waits. False where the device will not say. */
bool marker_is_reached(const struct marker *marker);
/* Both accept null. */
struct marker *marker_retain(struct marker *marker);
void marker_release(struct marker *marker);

#endif
