#include "hal/nvidia/platform.h"

#include "hal/nvidia/nvidia.h"

static struct kernel_engine kernel_engine(struct backend_device *device,
                                          struct backend_kernel *kernel) {
    (void)device;
    (void)kernel;
    return (struct kernel_engine){.name = "nvidia", .width = 32};
}

static const struct peer_ops peers = {gpu_can_reach_peer, gpu_set_peer_access};
static const struct pinning_ops pinning = {gpu_pin, gpu_unpin};
static const struct native_ops native = {gpu_identify, gpu_queue_lend};

static const struct device_ops ops = {
    .reset = gpu_reset,
    .get_limit = gpu_get_limit,
    .set_limit = gpu_set_limit,

    .allocate = gpu_allocate,
    .release = gpu_release,
    .available_memory = gpu_available_memory,

    .queue_create = gpu_queue_create,
    .queue_destroy = gpu_queue_destroy,
    .submit = gpu_submit,
    .queue_wait = gpu_queue_wait,

    .marker_create = gpu_marker_create,
    .marker_destroy = gpu_marker_destroy,
    .marker_wait = gpu_marker_wait,
    .marker_elapsed = gpu_marker_elapsed,

    .module_load = gpu_module_load,
    .module_unload = gpu_module_unload,
    .variable_address = gpu_variable_address,
    .kernel_load = gpu_kernel_load,
    .kernel_engine = kernel_engine,

    .reservations = &gpu_reservations,
    .peers = &peers,
    .pinning = &pinning,
    .native = &native,
    .advise = gpu_advise,
    .variable_expose = gpu_variable_expose,
    .kernel_usage = gpu_kernel_usage,
};

static hipError_t open_device(int ordinal, struct backend_device **device,
                              hipDeviceProp_t *properties) {
    const hipError_t error = gpu_open(ordinal, device, properties);
    if (error == hipSuccess)
        **device = (struct backend_device){&ops, {.has_driver = true}, &nvidia_platform};
    return error;
}

const struct platform nvidia_platform = {.probe = gpu_probe, .open = open_device};
