/* The interface between the runtime and a device: a table of hooks, and the commands they take.
 *
 * Validation and stream rules live above this table. A hook receives only valid arguments and live
 * objects, no copy or fill is empty, and queues are independent: the runtime expresses every order
 * between queues, the null stream's too, with markers. Any hook may be called from any thread, and
 * from several at once, except as noted. After a fork, no hook is called in the child.
 *
 * A hook that lacks host memory returns hipErrorOutOfMemory and changes nothing. A hook without a
 * result needs no memory. Work that is lost after `submit` becomes the device's fault.
 *
 * Every allocation, command and host wait passes through the table, so a tool such as the checker
 * is a device that wraps another one: see tools/wrapper.h. */
#ifndef ANYHIP_HAL_BACKEND_H
#define ANYHIP_HAL_BACKEND_H

#include "contract/variant.h"
#include "hal/library_call.h"

#include <hip/device/descriptors.h>
#include <hip/hip_runtime_api.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct backend_device;

/* Each back end casts these to types of its own. */
struct backend_queue;
struct backend_marker; /* a point in a queue; recorded once, before anything waits for it */
struct backend_module; /* one image's code and variables on one device */
struct backend_kernel;
struct backend_graph; /* commands that the device starts as one */

struct platform;    /* hal/platform.h */
struct mapping_ops; /* hal/mapping.h */
struct code;        /* compiled code: code/code.h */
struct code_module; /* an image with its manifest: code/code.h */

/* Of every allocation. */
#define BACKEND_MEMORY_ALIGNMENT 256

enum memory_kind {
    MEMORY_PAGEABLE, /* plain host memory, unknown to this back end; never allocated */
    MEMORY_DEVICE,
    MEMORY_PINNED, /* host memory that every device reaches at the same address */
    MEMORY_MANAGED,
};

enum command_kind {
    COMMAND_LAUNCH,
    COMMAND_COPY,
    COMMAND_FILL,
    COMMAND_PREFETCH,
    COMMAND_HOST_CALL,
    COMMAND_LIBRARY,
    COMMAND_GRAPH,    /* only for a device with graph_ops */
    COMMAND_LIFETIME, /* only for a device that follows_lifetimes */
    COMMAND_RECORD,
    COMMAND_WAIT,
};

/* Compiled kernels read these two structs (see hip/device/groups.h), so their layout is fixed. */
struct multi_grid_barrier {
    _Atomic uint32_t arrivals, some_grid_ended;
};

/* A grid's place among those of a cooperative launch on several devices. */
struct multi_grid {
    struct multi_grid_barrier *barrier; /* in plain host memory */
    uint32_t count, rank;
};

struct launch_command {
    struct backend_kernel *kernel;
    const char *name; /* mangled; lives as long as the kernel */
    uint32_t grid[3], block[3];
    uint32_t dynamic_shared_bytes; /* HIP needs no opt-in for large sizes */
    uint32_t argument_bytes;
    const void *arguments; /* packed at the manifest's offsets */
    bool cooperative;      /* all blocks run at once; the occupancy allows it */
    /* Zero, unless the device's properties have cooperativeMultiDeviceLaunch. */
    struct multi_grid multi_grid;
};

/* Byte x of row y of slice z is at address + z * slice_pitch + y * row_pitch + x. */
struct memory_region {
    char *address;
    size_t row_pitch, slice_pitch;
    enum memory_kind kind;
};

struct copy_command {
    struct memory_region to, from;
    size_t width, height, depth; /* width in bytes; a dense copy has height and depth 1 */
};

struct fill_command {
    struct memory_region to;
    size_t width, height, depth; /* width in bytes, a multiple of pattern_bytes */
    uint32_t pattern;
    uint32_t pattern_bytes; /* 1, 2 or 4 */
};

struct prefetch_command {
    const void *address; /* managed memory of this back end */
    size_t bytes;
    struct backend_device *to; /* null for the host */
};

/* Where device memory that is allocated in stream order begins or ceases to exist. */
struct lifetime_command {
    enum lifetime_event {
        LIFETIME_BEGINS,
        LIFETIME_PAUSES, /* a graph keeps the address for its next launch */
        LIFETIME_ENDS,   /* stands for `release` too */
    } event;
    void *address;
};

/* The function may block. It calls no hook of this back end. */
struct host_command {
    void (*function)(void *argument);
    void *argument;
};

/* A plain value. `submit` copies whatever it needs later, a launch's arguments included. */
struct command {
    enum command_kind kind;
    /* The caller waits for the queue straight afterwards, so `submit` may do the work itself.
     * Always set for a copy of pageable memory, unless the device reaches_pageable. */
    bool awaited;
    union {
        struct launch_command launch;
        struct copy_command copy;
        struct fill_command fill;
        struct prefetch_command prefetch;
        struct host_command host;
        struct lifetime_command lifetime;
        struct library_command library;
        struct backend_graph *graph;
        struct backend_marker *marker; /* to record, or to wait for: any device's of the platform */
    };
};

/* Memory that another library in the process has from the device's driver. */
struct foreign_memory {
    char *base, *device_base;
    size_t bytes;
    enum memory_kind kind;
};

struct kernel_usage {
    int registers;
    size_t private_bytes;
    int max_block_threads;
    int resident_blocks; /* per multiprocessor, for the block size and shared memory asked about */
};

/* What runs a kernel's threads. */
struct kernel_engine {
    const char *name;
    unsigned width; /* threads that run in one instruction */
};

/* What the runtime does outside of commands, and a checker has to know. */
struct notice {
    enum {
        NOTICE_REFUSED_RANGE, /* a copy or fill leaves its allocation */
        NOTICE_REFUSED_FREE,
        /* Around host code that works on device memory, such as hipStreamWriteValue32. */
        NOTICE_HOST_WORK_BEGINS,
        NOTICE_HOST_WORK_ENDS,
        NOTICE_WORD_AWAITED, /* a stream has waited for a value in memory */
    } kind;
    const void *address; /* of a refused range or free */
    size_t bytes;        /* of a refused range */
};

/* Takes device addresses first, and the memory behind them later. Each hook takes a whole range. */
struct reservation_ops {
    /* Returns hipErrorNotSupported for a size that suits `allocate` better. */
    hipError_t (*reserve)(struct backend_device *device, size_t bytes, void **address);
    hipError_t (*commit)(struct backend_device *device, void *address, size_t bytes);
    /* No queued work uses the memory any more. */
    void (*decommit)(struct backend_device *device, void *address, size_t bytes);
    /* The range has no memory. */
    void (*unreserve)(struct backend_device *device, void *address, size_t bytes);
};

struct graph_step {
    bool is_empty;
    struct command command;  /* a launch, copy or fill, and never `awaited` */
    const uint32_t *follows; /* the indices of earlier steps, each once */
    size_t follows_count;
};

/* A driver's own graphs, which start sooner than their commands would one by one. */
struct graph_ops {
    /* Keeps nothing of `steps`. hipErrorNotReady means that a later call may succeed. */
    hipError_t (*create)(struct backend_device *device, const struct graph_step *steps,
                         size_t count, struct backend_graph **graph);
    /* Whether it would still do what its steps say, given that their kernels and memory live. */
    bool (*is_usable)(struct backend_device *device, struct backend_graph *graph);
    /* The graph may be queued or running. */
    void (*destroy)(struct backend_device *device, struct backend_graph *graph);
};

/* Special versions of a kernel, for which no launch may have to wait. */
struct special_ops {
    /* Adds to the variant what kernel_load would. False if the module gets no special versions. */
    bool (*complete)(struct backend_device *device, const struct code_module *code,
                     struct variant *variant);
    /* Optional. Does all the slow work that is left, in the background. */
    bool (*assemble)(struct backend_device *device, struct code *code);
    /* As kernel_load, and takes what it needs out of `code`. Returns hipErrorNotReady, and leaves
     * the code whole, in place of waiting for the device. */
    hipError_t (*load)(struct backend_device *device, struct backend_module *module, size_t index,
                       const struct variant *variant, struct code *code,
                       struct backend_kernel **kernel);
};

/* A GPU's texture units. */
struct sampler_ops {
    /* 0 if the device would not sample the texture as hip/device/sampling.h does. */
    uint64_t (*create)(struct backend_device *device, const struct __hip_texture *texture);
    /* No queued work uses the sampler any more. */
    void (*destroy)(struct backend_device *device, uint64_t sampler);
};

struct peer_ops {
    bool (*can_reach)(struct backend_device *device, struct backend_device *peer);
    hipError_t (*set_access)(struct backend_device *device, struct backend_device *peer,
                             bool enabled);
};

/* Makes the program's own host memory reachable for kernels. */
struct pinning_ops {
    hipError_t (*pin)(struct backend_device *device, void *address, size_t bytes,
                      void **device_address);
    void (*unpin)(struct backend_device *device, void *address);
};

/* Each hook gets the device whose table this is, and then objects that this device has made. */
struct device_ops {
    /* Clears a fault and restores the limits. The runtime has destroyed all the device's objects.
     */
    hipError_t (*reset)(struct backend_device *device);
    hipError_t (*get_limit)(struct backend_device *device, enum hipLimit_t limit, size_t *value);
    hipError_t (*set_limit)(struct backend_device *device, enum hipLimit_t limit, size_t value);

    hipError_t (*allocate)(struct backend_device *device, enum memory_kind kind, size_t bytes,
                           void **address);
    /* No queued work uses the memory any more. */
    void (*release)(struct backend_device *device, enum memory_kind kind, void *address,
                    size_t bytes);
    hipError_t (*available_memory)(struct backend_device *device, size_t *bytes);

    /* Priorities are -1 (high), 0 and 1 (low). */
    hipError_t (*queue_create)(struct backend_device *device, int priority,
                               struct backend_queue **queue);
    /* The queue is idle. */
    void (*queue_destroy)(struct backend_device *device, struct backend_queue *queue);
    /* Submissions to one queue never overlap each other, but may overlap queue_wait. Work must
     * start without any further call. After a fault, host calls still run and markers are still
     * reached, where the device allows it. */
    hipError_t (*submit)(struct backend_device *device, struct backend_queue *queue,
                         const struct command *command);
    /* Waits for all that was submitted before, and returns the device's fault if it has one.
     * Without `block`, returns hipErrorNotReady instead of waiting. Flushes device printf. */
    hipError_t (*queue_wait)(struct backend_device *device, struct backend_queue *queue,
                             bool block);

    /* A marker is made per record, so this must be cheap. A marker may outlive its queue. */
    hipError_t (*marker_create)(struct backend_device *device, bool timed,
                                struct backend_marker **marker);
    /* The marker may be unrecorded or not reached yet, and queues may still be waiting for it. */
    void (*marker_destroy)(struct backend_device *device, struct backend_marker *marker);
    /* As queue_wait. */
    hipError_t (*marker_wait)(struct backend_device *device, struct backend_marker *marker,
                              bool block);
    /* Both markers are timed, reached, and of one device. */
    hipError_t (*marker_elapsed)(struct backend_device *device, struct backend_marker *start,
                                 struct backend_marker *stop, float *milliseconds);

    /* Allocates and initialises the variables. `code` outlives the module. */
    hipError_t (*module_load)(struct backend_device *device, struct code_module *code,
                              struct backend_module **module);
    /* Frees the module's kernels too. None of them is queued or running. */
    void (*module_unload)(struct backend_device *device, struct backend_module *module);
    /* Here and below, `index` counts the manifest's variables or kernels. */
    hipError_t (*variable_address)(struct backend_device *device, struct backend_module *module,
                                   size_t index, void **address);
    /* Completes the variant, compiles it on a cache miss and prints why that failed. The runtime
     * remembers the result, and calls for one module never overlap. */
    hipError_t (*kernel_load)(struct backend_device *device, struct backend_module *module,
                              size_t index, const struct variant *variant,
                              struct backend_kernel **kernel);
    struct kernel_engine (*kernel_engine)(struct backend_device *device,
                                          struct backend_kernel *kernel);

    const struct mapping_ops *mapping;

    /* All that follows is optional, and null where absent. */

    const struct reservation_ops *reservations;
    const struct special_ops *specials;
    const struct sampler_ops *samplers;
    const struct graph_ops *graphs;    /* null, also under a tool: the runtime replays a graph */
    const struct peer_ops *peers;      /* null: a platform's devices always reach each other */
    const struct pinning_ops *pinning; /* null: kernels reach host memory as it is */

    /* Null: advice changes nothing. A null `about` is the host. */
    hipError_t (*advise)(struct backend_device *device, const void *address, size_t bytes,
                         hipMemoryAdvise advice, struct backend_device *about);
    /* The program has the variable's address, so any kernel may write the variable from now on. */
    void (*variable_expose)(struct backend_device *device, struct backend_module *module,
                            size_t index);
    /* Null: the manifest and the device's properties give the answer. */
    hipError_t (*kernel_usage)(struct backend_device *device, struct backend_kernel *kernel,
                               int block_threads, size_t dynamic_shared_bytes,
                               struct kernel_usage *usage);
    /* Whether a signal has interrupted the calling thread in a kernel, copy or fill. */
    bool (*is_interrupted)(struct backend_device *device);
    /* A notice is about the process, so only the first device with this hook gets it. */
    void (*notify)(struct backend_device *device, struct notice notice);
    /* Whether the address is in memory that another library in the process has from the device's
     * driver. Device memory must be this device's. */
    bool (*identify)(struct backend_device *device, const void *address,
                     struct foreign_memory *found);
};

struct device_capabilities {
    bool memory_on_host;   /* device memory is plain host memory */
    bool reaches_pageable; /* commands can use any host memory, unpinned, when their turn comes */
    bool has_driver;    /* a vendor's driver, which shuts down at exit and refuses a fork's child */
    bool any_warp_size; /* else only 32 */
    bool shaped_kernels;    /* kernel_load gains from knowing the block shape */
    bool follows_lifetimes; /* wants COMMAND_LIFETIME, and that pools reuse no address */
};

/* The first member of a back end's own device. Constant once the device is open. */
struct backend_device {
    const struct device_ops *ops;
    struct device_capabilities capabilities;
    /* Devices of one platform accept each other's markers and memory. */
    const struct platform *platform;
};

/* BACKEND_CALL(device, peers->can_reach, peer) is device->ops->peers->can_reach(device, peer). */
#define BACKEND_CALL(device, hook, ...) ((device)->ops->hook(device, __VA_ARGS__))

#endif
