/* The process's devices. The first call that asks for one starts the runtime, which is never torn
 * down, so static constructors and destructors may use it. */
#ifndef ANYHIP_RUNTIME_DEVICE_H
#define ANYHIP_RUNTIME_DEVICE_H

#include "backends/backend.h"
#include "runtime/object.h"
#include "support/array.h"

#include <pthread.h>
#include <stdatomic.h>

/* Sets of devices are the bits of a uint32_t. */
enum { MAX_DEVICES = 32 };

struct stream;

struct device {
    struct object context;
    int ordinal;
    const struct backend *backend;
    struct backend_device *inner;
    hipDeviceProp_t properties;

    /* Any thread writes these. */
    atomic_bool active; /* has had memory, a stream or a module */
    atomic_uint flags, cache_config;
    _Atomic uint32_t peers; /* the devices to which access has been enabled */

    /* Made on first use, under `lock`. The helper works for streams of other back ends. */
    _Atomic(hipStream_t) null_stream, helper_stream;
    _Atomic(hipMemPool_t) default_pool, current_pool;

    pthread_mutex_t lock;
    /* The streams, but for the null stream, that may have unfinished work. Holds references. */
    ARRAY(struct stream *) busy_streams; /* under `lock` */
    atomic_size_t busy_count;            /* its length, for a look without the lock */
    /* Commands of all blocking streams, and those that the null stream has waited for. */
    _Atomic uint64_t blocking_work, blocking_work_seen;
};

/* Fails if there is no device, a setting is wrong, or this is the child of a process that had used
 * a device. All that returns a status below calls it. */
hipError_t runtime_start(void);

hipError_t device_find(int ordinal, struct device **device);
hipError_t device_current(struct device **device);

/* Only after a successful start. */
int device_count(void);
struct device *device_at(int ordinal);

/* The device that allocates or pins memory which `device` shares with the host and the others. */
struct device *device_for_shared_memory(struct device *device);

static inline uint32_t device_bit(const struct device *device) { return 1U << device->ordinal; }

#endif
