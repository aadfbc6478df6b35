/* Start-up, which chooses the devices, and fork. */
#include "runtime/core/device.h"

#include "base/diagnostic.h"
#include "base/memory.h"
#include "contract/settings.h"
#include "hal/cpu/platform.h"
#include "hal/nvidia/platform.h"
#include "hal/tools/check/check.h"
#include "hal/tools/profile/profile.h"
#include "runtime/core/target.h"
#include "runtime/core/texture_limits.h"

#include <string.h>

_Thread_local struct device_choice device_choice;

/* Written under `start_lock`, before `start_status` becomes hipSuccess. */
static pthread_mutex_t start_lock = PTHREAD_MUTEX_INITIALIZER;
static struct device *devices;
static int count;

static _Atomic hipError_t start_status = hipErrorNotReady;
static atomic_bool fork_unreported;

static void add_candidate(struct candidates *list, const struct platform *platform, int ordinal) {
    if (list->count < MAX_DEVICES)
        list->items[list->count++] = (struct candidate){platform, ordinal};
}

static void add_cpu(struct candidates *list) {
    const struct platform *platform = settings()->check ? &check_platform : &cpu_platform;
    int ordinal = 0;
    for (int i = 0; i < list->count; i++) ordinal += list->items[i].platform == platform;
    const char *why_not = "it is not usable";
    if (ordinal > 0 || platform->probe(&why_not) > 0)
        add_candidate(list, platform, ordinal);
    else
        report_warning("no CPU device: %s", why_not);
}

/* Returns whether a CPU should stand in for the GPUs. */
static bool add_gpus(struct candidates *list, const struct architecture *target, bool requested) {
    const char *why_not = "none was found";
    int gpus = nvidia_platform.probe(&why_not);
    if (gpus == 0 && requested) report_warning("ANYHIP_DEVICES: no NVIDIA GPU: %s", why_not);
    if (gpus == 0) return !requested;
    list->has_seen_gpus = true;
    if (target->warp_size != 32) {
        report(
            "running on the CPU: this program is built for warps of %u (%s), and NVIDIA's have 32",
            target->warp_size, target->processor);
        return true;
    }
    for (int i = 0; i < gpus; i++) add_candidate(list, &nvidia_platform, i);
    return false;
}

static struct candidates list_candidates(const struct architecture *target) {
    const struct settings *wanted = settings();
    struct candidates list = {0};
    bool gpus_listed = false;
    bool needs_cpu = wanted->device_count == 0 && add_gpus(&list, target, false);
    for (unsigned i = 0; i < wanted->device_count; i++) {
        if (wanted->devices[i] == DEVICE_SETTING_CPU) {
            add_cpu(&list);
        } else if (!gpus_listed) {
            gpus_listed = true;
            needs_cpu = add_gpus(&list, target, true);
        }
    }
    if (needs_cpu && list.count == 0) add_cpu(&list);
    return list;
}

/* gfx1030 is version 10.3 and gfx90a is 9.0: the last two characters are minor and stepping. */
static void set_version(hipDeviceProp_t *properties) {
    const char *digits = string_after(properties->gcnArchName, "gfx");
    size_t length = digits ? strspn(digits, "0123456789abcdef") : 0;
    if (length < 3 || length > 4) return;
    properties->major = length == 3 ? digits[0] - '0' : (digits[0] - '0') * 10 + (digits[1] - '0');
    properties->minor = digits[length - 2] - '0';
}

/* As the __HIP_ARCH_HAS_ macros. */
static const hipDeviceArch_t features = {
    .hasGlobalInt32Atomics = 1,
    .hasGlobalFloatAtomicExch = 1,
    .hasSharedInt32Atomics = 1,
    .hasSharedFloatAtomicExch = 1,
    .hasFloatAtomicAdd = 1,
    .hasGlobalInt64Atomics = 1,
    .hasSharedInt64Atomics = 1,
    .hasDoubles = 1,
    .hasWarpVote = 1,
    .hasWarpBallot = 1,
    .hasWarpShuffle = 1,
    .hasThreadFenceSystem = 1,
    .has3dGrid = 1,
};

static hipError_t open_backend(struct device *device, const struct candidate *candidate,
                               const struct architecture *target) {
    hipDeviceProp_t *properties = &device->properties;
    *properties = (hipDeviceProp_t){.warpSize = (int)target->warp_size,
                                    .arch = features,
                                    .sharedMemPerBlock = target_shared_bytes()};
    memcpy(properties->gcnArchName, target->processor, sizeof target->processor);
    struct backend_device *opened = NULL;
    hipError_t status = candidate->platform->open(candidate->ordinal, &opened, properties);
    if (!status) device->inner = opened;
    return status;
}

/* An NVIDIA GPU offers more than AMD's. */
static void limit_shared_memory(hipDeviceProp_t *properties) {
    const size_t limit = target_shared_bytes();
    if (properties->sharedMemPerBlock > limit) properties->sharedMemPerBlock = limit;
    if (properties->sharedMemPerBlockOptin > limit) properties->sharedMemPerBlockOptin = limit;
}

/* Skips the steps that an earlier attempt has taken. */
static hipError_t open_device(struct device *device, const struct candidate *candidate,
                              const struct architecture *target) {
    if (!device->context.handle && !object_publish(device, OBJECT_CONTEXT, NULL))
        return hipErrorOutOfMemory;
    hipError_t status = device->inner ? hipSuccess : open_backend(device, candidate, target);
    if (status) return status;
    struct backend_device *wrapped = profile_wrap(device->inner);
    if (!wrapped) return hipErrorOutOfMemory;
    device->inner = wrapped;

    /* The rest describes the runtime more than the device. */
    hipDeviceProp_t *properties = &device->properties;
    set_version(properties);
    if (target_is_strict()) limit_shared_memory(properties);
    texture_limits_describe(properties);
    properties->memoryPoolsSupported = 1;
    properties->memoryPoolSupportedHandleTypes = hipMemHandleTypePosixFileDescriptor;
    properties->ipcEventSupported = 1;
    pthread_mutex_init(&device->lock, NULL);
    pthread_mutex_init(&device->sets_lock, NULL);
    return hipSuccess;
}

static hipError_t open_devices(void) {
    if (settings()->invalid) return hipErrorNotInitialized;
    /* Kept for another attempt, as a platform is probed only once. */
    static struct architecture target;
    static struct candidates visible;
    if (visible.count == 0) {
        if (!target_choose(&target)) return hipErrorNoBinaryForGpu;
        visible = candidates_keep_visible(list_candidates(&target));
    }
    if (visible.count == 0) return hipErrorNoDevice;
    if (!devices) devices = calloc((size_t)visible.count, sizeof *devices);
    if (!devices) return hipErrorOutOfMemory;
    for (; count < visible.count; count++) {
        devices[count].ordinal = count;
        hipError_t status = open_device(&devices[count], &visible.items[count], &target);
        if (status) return status;
    }
    return hipSuccess;
}

/* The child has none of the threads, and a GPU's driver refuses it. Merely having listed CPU
 * devices leaves nothing to lose. */
static void after_fork_in_child(void) {
    pthread_mutex_init(&start_lock, NULL);
    if (start_status != hipSuccess) return;
    for (int i = 0; i < count; i++) {
        if (!devices[i].active && !device_can(&devices[i]).has_driver) continue;
        start_status = hipErrorNotInitialized;
        fork_unreported = true;
    }
}

static hipError_t try_to_start(void) {
    static bool watches_forks;
    if (!watches_forks) watches_forks = pthread_atfork(NULL, NULL, after_fork_in_child) == 0;
    return watches_forks ? open_devices() : hipErrorOutOfMemory;
}

hipError_t runtime_start(void) {
    if (start_status == hipSuccess) return hipSuccess;
    pthread_mutex_lock(&start_lock);
    if (start_status == hipErrorNotReady || start_status == hipErrorOutOfMemory)
        start_status = try_to_start();
    hipError_t status = start_status;
    pthread_mutex_unlock(&start_lock);
    if (atomic_exchange(&fork_unreported, false))
        report_error("HIP cannot be used after fork() in a process that had already used it");
    return status;
}

bool runtime_is_running(void) { return start_status == hipSuccess; }

int device_count(void) { return count; }

struct device *device_at(int ordinal) { return &devices[ordinal]; }

hipError_t device_find(int ordinal, struct device **device) {
    hipError_t status = runtime_start();
    if (status) return status;
    if (ordinal < 0 || ordinal >= count) return hipErrorInvalidDevice;
    *device = &devices[ordinal];
    return hipSuccess;
}

hipError_t device_current(struct device **device) {
    return device_find(device_choice.ordinal, device);
}

struct device *device_for_shared_memory(struct device *device) {
    /* A CPU reaches a GPU's pinned and managed memory, but not the other way round. */
    for (int i = 0; i < count && device_can(device).reaches_pageable; i++)
        if (!device_can(&devices[i]).reaches_pageable) return &devices[i];
    return device;
}

void devices_notify(struct notice notice) {
    for (int i = 0; runtime_is_running() && i < count; i++) {
        if (!devices[i].inner->ops->notify) continue;
        BACKEND_CALL(devices[i].inner, notify, notice);
        return;
    }
}

void platforms_announce_image(const void *image) {
    static const struct platform *const platforms[] = {&cpu_platform, &nvidia_platform};
    for (size_t i = 0; i < COUNT_OF(platforms); i++)
        if (platforms[i]->announce_image) platforms[i]->announce_image(image);
}
