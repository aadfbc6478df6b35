/* The public calls that choose, configure, wait for and reset a device, in its own name or that of
 * its context. */
#include "runtime/api/reset.h"
#include "runtime/api/result.h"
#include "runtime/core/capture_hooks.h"
#include "runtime/core/peer.h"
#include "runtime/core/status.h"
#include "runtime/core/target.h"
#include "runtime/core/thread.h"
#include "runtime/core/wait.h"
#include "runtime/memory/allocator.h"

static hipError_t choose(int ordinal) {
    struct device *device = NULL;
    hipError_t status = device_find(ordinal, &device);
    if (status) return status;
    device_choice.ordinal = ordinal;
    device_choice.is_explicit = true;
    return hipSuccess;
}

/* Finds the current device for a call whose arguments are `valid`. */
static hipError_t current_if(bool valid, struct device **device) {
    return valid ? device_current(device) : hipErrorInvalidValue;
}

static hipError_t get_ordinal(int *ordinal) {
    struct device *device = NULL;
    hipError_t status = current_if(ordinal, &device);
    if (!status) *ordinal = device->ordinal;
    return status;
}

static hipError_t synchronize(void) {
    struct device *device = NULL;
    hipError_t status = device_current(&device);
    if (!status) status = capture_check(CONFLICT_DEVICE_WAIT, device);
    if (!status) status = device_wait(device, true);
    if (!status) memory_after_wait();
    return status;
}

hipError_t hipSetDevice(int device) { return api_result(choose(device)); }

hipError_t hipGetDevice(int *device) { return api_result(get_ordinal(device)); }

/* Every device is always usable, so the first on the list serves a thread that has not chosen. */
hipError_t hipSetValidDevices(int *devices, int count) {
    hipError_t status = runtime_start();
    if (!status && (count < 0 || count > device_count() || (count && !devices)))
        status = hipErrorInvalidValue;
    struct device *device = NULL;
    for (int i = 0; i < count && !status; i++) status = device_find(devices[i], &device);
    if (!status && !device_choice.is_explicit) device_choice.ordinal = count ? devices[0] : 0;
    return api_result(status);
}

hipError_t hipDeviceSynchronize(void) { return api_result(api_after_wait(synchronize())); }

hipError_t hipDeviceReset(void) { return api_result(device_reset(device_choice.ordinal)); }

/* ---- Settings. Flags and preferences are kept for the program to read back, and steer nothing. */

static hipError_t set_flags(int ordinal, unsigned flags) {
    unsigned schedule = flags & hipDeviceScheduleMask;
    if (flags & ~(hipDeviceScheduleMask | hipDeviceMapHost | hipDeviceLmemResizeToMax) ||
        schedule & (schedule - 1))
        return hipErrorInvalidValue;
    struct device *device = NULL;
    hipError_t status = device_find(ordinal, &device);
    if (!status) device->flags = schedule;
    return status;
}

static hipError_t get_flags(unsigned *flags) {
    struct device *device = NULL;
    hipError_t status = current_if(flags, &device);
    if (!status) *flags = device->flags;
    return status;
}

hipError_t hipSetDeviceFlags(unsigned flags) {
    return api_result(set_flags(device_choice.ordinal, flags));
}

hipError_t hipGetDeviceFlags(unsigned *flags) { return api_result(get_flags(flags)); }

static hipError_t check_limit(enum hipLimit_t limit) {
    if (limit >= hipLimitRange) return hipErrorInvalidValue;
    const bool withheld = limit == hipLimitPrintfFifoSize && target_is_strict();
    return withheld || limit > hipLimitMallocHeapSize ? hipErrorUnsupportedLimit : hipSuccess;
}

hipError_t hipDeviceGetLimit(size_t *value, enum hipLimit_t limit) {
    struct device *device = NULL;
    hipError_t status = current_if(value, &device);
    if (!status) status = check_limit(limit);
    if (!status) status = BACKEND_CALL(device->inner, get_limit, limit, value);
    return api_result(status);
}

/* Queued kernels may need the stack that they were launched with. */
static bool limit_needs_idle_device(const struct device *device, enum hipLimit_t limit,
                                    size_t value) {
    size_t former = 0;
    return limit == hipLimitStackSize &&
           (BACKEND_CALL(device->inner, get_limit, limit, &former) || value < former);
}

hipError_t hipDeviceSetLimit(enum hipLimit_t limit, size_t value) {
    struct device *device = NULL;
    hipError_t status = device_current(&device);
    if (!status) status = check_limit(limit);
    if (status) return api_result(status);
    device->active = true;
    if (limit_needs_idle_device(device, limit, value)) status = device_wait(device, true);
    return api_result(status ? status : BACKEND_CALL(device->inner, set_limit, limit, value));
}

hipError_t hipDeviceGetCacheConfig(hipFuncCache_t *config) {
    struct device *device = NULL;
    hipError_t status = current_if(config, &device);
    if (!status) *config = device->cache_config;
    return api_result(status);
}

hipError_t hipDeviceSetCacheConfig(hipFuncCache_t config) {
    struct device *device = NULL;
    hipError_t status = current_if(config <= hipFuncCachePreferEqual, &device);
    if (!status) status = capture_check(CONFLICT_UNSAFE_CALL, NULL);
    if (!status) device->cache_config = config;
    return api_result(status);
}

hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig *config) {
    struct device *device = NULL;
    hipError_t status = current_if(config, &device);
    if (!status) *config = hipSharedMemBankSizeFourByte; /* on every device */
    return api_result(status);
}

hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig config) {
    struct device *device = NULL;
    hipError_t status = current_if(config <= hipSharedMemBankSizeEightByte, &device);
    return api_result(status ? status : capture_check(CONFLICT_UNSAFE_CALL, NULL));
}

/* ---- Contexts. Each device has one, and a thread's current context is its current device. */

static hipError_t find_context(hipCtx_t context, int *ordinal) {
    hipError_t status = runtime_start();
    if (status) return status;
    SCOPED struct device *device = object_acquire(OBJECT_CONTEXT, context);
    if (!device) return hipErrorInvalidContext;
    *ordinal = device->ordinal;
    return hipSuccess;
}

static hipError_t get_context(hipCtx_t *context, int ordinal) {
    struct device *device = NULL;
    hipError_t status = context ? device_find(ordinal, &device) : hipErrorInvalidValue;
    if (!status) *context = device->context.handle;
    return status;
}

static _Thread_local ARRAY(int) outer_devices; /* beneath the current context */

static void free_outer_devices(void) { ARRAY_FREE(&outer_devices); }

static hipError_t push(int ordinal) {
    static _Thread_local struct thread_cleanup cleanup = {.run = free_outer_devices};
    if (!thread_clean_up_at_exit(&cleanup) ||
        !ARRAY_TRY_PUSH(&outer_devices, device_choice.ordinal))
        return hipErrorOutOfMemory;
    return choose(ordinal);
}

static hipError_t pop(void) {
    if (outer_devices.count == 0) return hipErrorInvalidContext;
    return choose(ARRAY_POP(&outer_devices));
}

hipError_t hipCtxCreate(hipCtx_t *context, unsigned flags, hipDevice_t device) {
    hipError_t status =
        status_replace(get_context(context, device), hipErrorInvalidDevice, hipErrorInvalidValue);
    if (!status && flags) status = set_flags(device, flags);
    return api_result(status ? status : push(device));
}

hipError_t hipCtxDestroy(hipCtx_t context) {
    int ordinal = 0;
    hipError_t status = context ? find_context(context, &ordinal) : hipErrorInvalidValue;
    if (!status && ordinal == device_choice.ordinal) pop();
    return api_result(status);
}

hipError_t hipCtxGetCurrent(hipCtx_t *context) {
    return api_result(get_context(context, device_choice.ordinal));
}

hipError_t hipCtxSetCurrent(hipCtx_t context) {
    if (!context) return api_result(status_replace(pop(), hipErrorInvalidContext, hipSuccess));
    int ordinal = 0;
    hipError_t status = find_context(context, &ordinal);
    return api_result(status ? status : choose(ordinal));
}

hipError_t hipCtxPushCurrent(hipCtx_t context) {
    int ordinal = 0;
    hipError_t status = find_context(context, &ordinal);
    return api_result(status ? status : push(ordinal));
}

hipError_t hipCtxPopCurrent(hipCtx_t *context) {
    hipError_t status = context ? get_context(context, device_choice.ordinal) : hipSuccess;
    return api_result(status ? status : pop());
}

hipError_t hipCtxGetDevice(hipDevice_t *device) { return api_result(get_ordinal(device)); }

/* ROCm declares most of the following calls without supporting them. */
static bool is_withheld(void) { return !runtime_start() && target_is_strict(); }

hipError_t hipCtxGetFlags(unsigned *flags) {
    return api_result(is_withheld() ? hipErrorNotSupported : get_flags(flags));
}

hipError_t hipCtxSynchronize(void) {
    return api_result(is_withheld() ? hipErrorNotSupported : api_after_wait(synchronize()));
}

hipError_t hipCtxGetCacheConfig(hipFuncCache_t *config) {
    return is_withheld() ? api_result(hipErrorNotSupported) : hipDeviceGetCacheConfig(config);
}

hipError_t hipCtxSetCacheConfig(hipFuncCache_t config) {
    return is_withheld() ? api_result(hipErrorNotSupported) : hipDeviceSetCacheConfig(config);
}

hipError_t hipCtxGetSharedMemConfig(hipSharedMemConfig *config) {
    return hipDeviceGetSharedMemConfig(config);
}

hipError_t hipCtxSetSharedMemConfig(hipSharedMemConfig config) {
    return is_withheld() ? api_result(hipErrorNotSupported) : hipDeviceSetSharedMemConfig(config);
}

hipError_t hipCtxEnablePeerAccess(hipCtx_t peer, unsigned flags) {
    int ordinal = 0;
    hipError_t status = find_context(peer, &ordinal);
    return api_result(status ? status : peer_enable(ordinal, flags));
}

hipError_t hipCtxDisablePeerAccess(hipCtx_t peer) {
    int ordinal = 0;
    hipError_t status = find_context(peer, &ordinal);
    return api_result(status ? status : peer_disable(ordinal));
}

hipError_t hipDevicePrimaryCtxRetain(hipCtx_t *context, hipDevice_t device) {
    return api_result(get_context(context, device));
}

hipError_t hipDevicePrimaryCtxRelease(hipDevice_t device) {
    struct device *found = NULL;
    return api_result(device_find(device, &found));
}

hipError_t hipDevicePrimaryCtxReset(hipDevice_t device) { return api_result(device_reset(device)); }

hipError_t hipDevicePrimaryCtxGetState(hipDevice_t device, unsigned *flags, int *active) {
    struct device *found = NULL;
    hipError_t status = device_find(device, &found);
    if (!status && flags) *flags = found->flags;
    if (!status && active) *active = found->active;
    return api_result(status);
}

hipError_t hipDevicePrimaryCtxSetFlags(hipDevice_t device, unsigned flags) {
    struct device *found = NULL;
    if (!device_find(device, &found) && target_is_strict())
        return api_result(hipErrorContextAlreadyInUse);
    return api_result(set_flags(device, flags));
}
