#include "runtime/core/marker.h"

#include "base/memory.h"
#include "runtime/core/deadlock.h"

hipError_t marker_create(struct device *device, bool timed, struct marker **marker) {
    struct backend_marker *inner = NULL;
    hipError_t status = BACKEND_CALL(device->inner, marker_create, timed, &inner);
    if (status) return status;
    *marker = malloc(sizeof **marker);
    if (!*marker) {
        BACKEND_CALL(device->inner, marker_destroy, inner);
        return hipErrorOutOfMemory;
    }
    **marker = (struct marker){.references = 1, .device = device, .inner = inner};
    return hipSuccess;
}

struct marker *marker_retain(struct marker *marker) {
    if (marker) marker->references++;
    return marker;
}

void marker_release(struct marker *marker) {
    if (!marker || --marker->references > 0) return;
    BACKEND_CALL(marker->device->inner, marker_destroy, marker->inner);
    free(marker);
}

static hipError_t ask_device(const struct marker *marker, bool block) {
    hipError_t status = BACKEND_CALL(marker->device->inner, marker_wait, marker->inner, block);
    if (status != hipErrorNotReady) deadlock_note_reached(marker->position);
    return status;
}

hipError_t marker_wait(const struct marker *marker, bool block) {
    const struct hold *caller = hold_current();
    /* All that comes before a running host function has ended. */
    if (caller && position_covers(caller->position, marker->position)) return hipSuccess;
    if (!caller || !block) return ask_device(marker, block);
    hipError_t status = deadlock_begin_wait(marker->position);
    if (status) return status;
    status = ask_device(marker, true);
    deadlock_end_wait();
    return status;
}

/* Also after a fault, when nothing runs any more. */
bool marker_is_reached(const struct marker *marker) {
    return marker_wait(marker, false) != hipErrorNotReady;
}
