#include "hal/nvidia/nvidia.h"

const struct backend nvidia_backend = {
    .name = "nvidia",

    .probe = gpu_probe,
    .open = gpu_open,
    .reset = gpu_reset,
    .get_limit = gpu_get_limit,
    .set_limit = gpu_set_limit,
    .can_reach_peer = gpu_can_reach_peer,
    .set_peer_access = gpu_set_peer_access,

    .allocate = gpu_allocate,
    .release = gpu_release,
    .available_memory = gpu_available_memory,
    .reservations = &gpu_reservations,
    .pin = gpu_pin,
    .unpin = gpu_unpin,
    .identify = gpu_identify,
    .advise = gpu_advise,

    .queue_create = gpu_queue_create,
    .queue_destroy = gpu_queue_destroy,
    .submit = gpu_submit,
    .queue_wait = gpu_queue_wait,
    .queue_lend = gpu_queue_lend,

    .marker_create = gpu_marker_create,
    .marker_destroy = gpu_marker_destroy,
    .marker_wait = gpu_marker_wait,
    .marker_elapsed = gpu_marker_elapsed,

    .module_load = gpu_module_load,
    .module_unload = gpu_module_unload,
    .variable_address = gpu_variable_address,
    .variable_expose = gpu_variable_expose,
    .kernel_load = gpu_kernel_load,
    .kernel_usage = gpu_kernel_usage,
};
