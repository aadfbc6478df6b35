#include "runtime/api/reset.h"

#include "runtime/core/event.h"
#include "runtime/core/peer.h"
#include "runtime/core/stream_handle.h"
#include "runtime/core/stream_set.h"
#include "runtime/core/wait.h"
#include "runtime/graph/exec.h"
#include "runtime/graph/memory.h"
#include "runtime/memory/allocator.h"
#include "runtime/memory/interprocess.h"
#include "runtime/memory/pool.h"
#include "runtime/module/module.h"
#include "runtime/texture/texture.h"

static void close_stream_if_of(void *object, void *device) {
    if (((struct stream *)object)->device == device) stream_close(object);
}

/* Whether `other` may be using what a reset of `device` destroys. One of another kind waits for the
 * device's markers in host calls. */
static bool reset_awaits(const struct device *device, struct device *other) {
    bool uses = other == device || device->guests & device_bit(other) ||
                !devices_share_platform(other, device);
    FOR_EACH_STREAM (walk, other, BUSY_STREAMS) {
        struct marker *borrowing = stream_borrowing(walk.stream);
        uses |= borrowing != NULL;
        marker_release(borrowing);
    }
    return uses;
}

static hipError_t wait_before_reset(const struct device *device) {
    for (int i = 0; i < device_count(); i++)
        if (reset_awaits(device, device_at(i)) &&
            device_wait(device_at(i), true) == hipErrorIllegalState)
            return hipErrorIllegalState;
    return hipSuccess;
}

hipError_t device_reset(int ordinal) {
    struct device *device = NULL;
    hipError_t status = device_find(ordinal, &device);
    if (!status) status = device_check_wait(device);
    if (!status) status = wait_before_reset(device);
    if (status) return status;
    device->flags = hipDeviceScheduleAuto;
    device->cache_config = hipFuncCachePreferNone;

    retirees_reset(device);
    object_for_each(OBJECT_STREAM, close_stream_if_of, device);
    events_reset(device);
    execs_reset(device);
    graph_memory_reset(device);
    textures_reset(device);
    arrays_reset(device);
    imports_reset(device);
    memory_reset(device);
    pools_reset(device);
    modules_reset(device);
    peers_reset(device);
    device->may_have_run = false;
    return device->active ? device->inner->ops->reset(device->inner) : hipSuccess;
}
