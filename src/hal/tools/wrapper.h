/* What all tools share: a device that passes every call on to another device. A tool replaces the
 * hooks that it cares about:
 *
 *     wrapper_init(&tool->wrapper, inner);
 *     tool->wrapper.ops.submit = submit;
 *
 * Queues, markers, modules and kernels pass through as they are. A tool that wraps one of these
 * kinds must replace every hook that takes that kind. All devices of a platform are wrapped alike.
 */
#ifndef ANYHIP_HAL_TOOLS_WRAPPER_H
#define ANYHIP_HAL_TOOLS_WRAPPER_H

#include "hal/backend.h"

struct wrapper {
    struct backend_device base;
    struct backend_device *inner;
    struct device_ops ops;
};

/* The wrapper gets the capabilities and the optional parts that `inner` has. */
void wrapper_init(struct wrapper *wrapper, struct backend_device *inner);

static inline struct backend_device *wrapper_inner(const struct backend_device *device) {
    return ((const struct wrapper *)device)->inner;
}

/* Calls a hook of the device inside a wrapper. */
#define WRAPPER_FORWARD(device, hook, ...) BACKEND_CALL(wrapper_inner(device), hook, __VA_ARGS__)

/* The wrapper's own `submit`, which also unwraps the devices that a command names. */
hipError_t wrapper_submit(struct backend_device *device, struct backend_queue *queue,
                          const struct command *command);

/* For a wrapper that leaves kernels as they are. wrapper_init leaves `specials` null. */
extern const struct special_ops wrapper_specials;

#endif
