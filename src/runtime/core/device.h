/* The process's devices. The first call that asks for one starts the runtime, which is never torn
 * down, so static constructors and destructors may use it. */
#ifndef ANYHIP_RUNTIME_CORE_DEVICE_H
#define ANYHIP_RUNTIME_CORE_DEVICE_H

#include "base/array.h"
#include "hal/backend.h"
#include "runtime/core/object.h"
#include "runtime/core/visibility.h"

#include <pthread.h>
#include <stdatomic.h>

struct stream;

/* See stream_set.h. The null stream is in none. */
enum stream_set_kind {
    STREAMS_BUSY_BLOCKING,
    STREAMS_BUSY_NON_BLOCKING,
    STREAMS_AHEAD_OF_NULL, /* blocking, with work that the null stream has not waited for */
    STREAM_SET_KINDS,
};

struct stream_set {
    ARRAY(struct stream *) members; /* references; has room for all the device's streams */
    atomic_size_t count;            /* of members, for reading without the lock */
};

struct pool_choice {
    _Atomic(hipMemPool_t) by_default, current;
};

struct device {
    struct object context;
    int ordinal;
    struct backend_device *inner;
    hipDeviceProp_t properties;

    /* Any thread writes these. */
    atomic_bool active;       /* has had memory, a stream or a module */
    atomic_bool may_have_run; /* has had a stream since its last reset */
    atomic_uint flags, cache_config;
    _Atomic uint32_t peers;  /* the devices to which access has been enabled */
    _Atomic uint32_t guests; /* devices that have had peer access to this one since its reset */

    /* Made on first use, under `lock`. The helper runs the commands of device_run. */
    _Atomic(hipStream_t) null_stream, helper_stream;
    struct pool_choice pools, managed_pools;

    pthread_mutex_t lock;

    pthread_mutex_t sets_lock; /* for the sets; no other lock is taken inside it */
    struct stream_set stream_sets[STREAM_SET_KINDS];
    atomic_size_t stream_count;
};

/* The calling thread's current device. */
struct device_choice {
    int ordinal;
    bool is_explicit; /* made by hipSetDevice or a context call */
};
extern _Thread_local struct device_choice device_choice;

/* Fails if there is no device, a setting is wrong, or this is the child of a process that had used
 * a device. After hipErrorOutOfMemory, the next call goes on with the start. device_find and
 * device_current call it. */
hipError_t runtime_start(void);

/* Whether runtime_start has succeeded, and still would. Starts nothing. */
bool runtime_is_running(void);

hipError_t device_find(int ordinal, struct device **device);
hipError_t device_current(struct device **device);

/* Only after a successful start. */
int device_count(void);
struct device *device_at(int ordinal);

/* The device that allocates or pins memory which `device` shares with the host and the others. */
struct device *device_for_shared_memory(struct device *device);

/* Tells the checker, if a device has one. */
void devices_notify(struct notice notice);

/* Starts nothing. */
void platforms_announce_image(const void *image);

static inline struct device_capabilities device_can(const struct device *device) {
    return device->inner->capabilities;
}

static inline bool devices_share_platform(const struct device *first, const struct device *second) {
    return first->inner->platform == second->inner->platform;
}

static inline uint32_t device_bit(const struct device *device) { return 1U << device->ordinal; }

#endif
