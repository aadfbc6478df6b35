/* The CPU's table, with the hooks for devices and their memory. */
#include "hal/cpu/platform.h"

#include "hal/cpu/allocator.h"
#include "hal/cpu/device.h"
#include "hal/cpu/machine.h"
#include "hal/cpu/mapping.h"
#include "hal/cpu/module.h"
#include "hal/cpu/preload.h"
#include "hal/cpu/properties.h"
#include "hal/cpu/queue.h"

#include <stdlib.h>

enum {
    DEFAULT_STACK_BYTES = 64 << 10,
    MAX_STACK_BYTES = 1 << 20,
    DEFAULT_HEAP_SHARE = 4, /* of memory */
    DEFAULT_PRINTF_BYTES = 1 << 20,
};

static hipError_t reset(struct backend_device *handle) {
    struct cpu_device *device = (struct cpu_device *)handle;
    device->stack_limit = DEFAULT_STACK_BYTES;
    device->heap_limit = cpu_machine()->memory_bytes / DEFAULT_HEAP_SHARE;
    device->printf_limit = DEFAULT_PRINTF_BYTES;
    cpu_heap_clear(&device->heap);
    device->fault = hipSuccess;
    return hipSuccess;
}

static atomic_size_t *find_limit(struct backend_device *handle, enum hipLimit_t limit) {
    struct cpu_device *device = (struct cpu_device *)handle;
    switch (limit) {
    case hipLimitStackSize: return &device->stack_limit;
    case hipLimitMallocHeapSize: return &device->heap_limit;
    case hipLimitPrintfFifoSize: return &device->printf_limit; /* output is never dropped */
    default: return NULL;
    }
}

static hipError_t get_limit(struct backend_device *device, enum hipLimit_t limit, size_t *value) {
    const atomic_size_t *field = find_limit(device, limit);
    if (!field) return hipErrorUnsupportedLimit;
    *value = *field;
    return hipSuccess;
}

static hipError_t set_limit(struct backend_device *device, enum hipLimit_t limit, size_t value) {
    atomic_size_t *field = find_limit(device, limit);
    if (!field) return hipErrorUnsupportedLimit;
    if (value > (limit == hipLimitStackSize ? MAX_STACK_BYTES : cpu_machine()->memory_bytes))
        return hipErrorInvalidValue;
    *field = value;
    return hipSuccess;
}

/* Pinned memory belongs to the host, so it does not count against a device. */
static size_t charge(enum memory_kind kind, size_t bytes) {
    return kind == MEMORY_PINNED ? 0 : bytes;
}

/* Linux would promise more than there is and kill the program later, so the sum is checked here. */
static hipError_t allocate(struct backend_device *handle, enum memory_kind kind, size_t bytes,
                           void **address) {
    struct cpu_device *device = (struct cpu_device *)handle;
    size_t total = cpu_machine()->memory_bytes;
    if (bytes > total) return hipErrorOutOfMemory;
    size_t cost = charge(kind, bytes);
    bool fits = atomic_fetch_add(&device->allocated_bytes, cost) + cost <= total;
    *address = NULL;
    if (fits)
        *address = kind == MEMORY_DEVICE ? cpu_allocate_shareable(bytes) : cpu_allocate(bytes);
    if (*address) return hipSuccess;
    atomic_fetch_sub(&device->allocated_bytes, cost);
    return hipErrorOutOfMemory;
}

static void release(struct backend_device *handle, enum memory_kind kind, void *address,
                    size_t bytes) {
    struct cpu_device *device = (struct cpu_device *)handle;
    (kind == MEMORY_DEVICE ? cpu_release_shareable : cpu_release)(address, bytes);
    atomic_fetch_sub(&device->allocated_bytes, charge(kind, bytes));
}

/* Untouched pages cost nothing, so committing only counts them. */
static hipError_t reserve(struct backend_device *device, size_t bytes, void **address) {
    (void)device;
    *address = cpu_allocate(bytes);
    return *address ? hipSuccess : hipErrorOutOfMemory;
}

static hipError_t commit(struct backend_device *handle, void *address, size_t bytes) {
    (void)address;
    atomic_size_t *allocated = &((struct cpu_device *)handle)->allocated_bytes;
    if (atomic_fetch_add(allocated, bytes) + bytes <= cpu_machine()->memory_bytes)
        return hipSuccess;
    atomic_fetch_sub(allocated, bytes);
    return hipErrorOutOfMemory;
}

static void decommit(struct backend_device *handle, void *address, size_t bytes) {
    cpu_return_pages(address, bytes);
    atomic_fetch_sub(&((struct cpu_device *)handle)->allocated_bytes, bytes);
}

static void unreserve(struct backend_device *device, void *address, size_t bytes) {
    (void)device;
    cpu_release(address, bytes);
}

static const struct reservation_ops reservations = {reserve, commit, decommit, unreserve};

static hipError_t available_memory(struct backend_device *handle, size_t *bytes) {
    size_t total = cpu_machine()->memory_bytes;
    size_t used = ((struct cpu_device *)handle)->allocated_bytes;
    *bytes = used < total ? total - used : 0;
    return hipSuccess;
}

static const struct device_ops ops = {
    .reset = reset,
    .get_limit = get_limit,
    .set_limit = set_limit,

    .allocate = allocate,
    .release = release,
    .available_memory = available_memory,

    .queue_create = cpu_queue_create,
    .queue_destroy = cpu_queue_destroy,
    .submit = cpu_queue_submit,
    .queue_wait = cpu_queue_wait,

    .marker_create = cpu_marker_create,
    .marker_destroy = cpu_marker_destroy,
    .marker_wait = cpu_marker_wait,
    .marker_elapsed = cpu_marker_elapsed,

    .module_load = cpu_module_load,
    .module_unload = cpu_module_unload,
    .variable_address = cpu_variable_address,
    .kernel_load = cpu_kernel_load,
    .kernel_engine = cpu_kernel_engine,
    .specials = &cpu_specials,

    .mapping = &cpu_mapping,
    .reservations = &reservations,
    .is_interrupted = cpu_queue_is_interrupted,
};

static const struct device_capabilities capabilities = {
    .memory_on_host = true,
    .reaches_pageable = true,
    .any_warp_size = true,
    .shaped_kernels = true,
};

static int probe(const char **why_not) {
    (void)why_not;
    return 1;
}

static hipError_t open_device(int ordinal, struct backend_device **device,
                              hipDeviceProp_t *properties) {
    struct cpu_device *opened = calloc(1, sizeof *opened);
    if (!opened) return hipErrorOutOfMemory;
    opened->base = (struct backend_device){&ops, capabilities, &cpu_platform};
    *device = &opened->base;
    cpu_describe(ordinal, properties);
    return reset(*device);
}

static hipUUID uuid(int ordinal) {
    hipDeviceProp_t properties = {0};
    cpu_describe(ordinal, &properties);
    return properties.uuid;
}

const struct platform cpu_platform = {probe, open_device, uuid, cpu_preload_for_debugger};
