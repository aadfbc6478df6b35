/* The NVIDIA back end: its objects, and the hooks that nvidia.c gathers into the table. */
#ifndef ANYHIP_BACKENDS_NVIDIA_NVIDIA_H
#define ANYHIP_BACKENDS_NVIDIA_NVIDIA_H

#include "backends/backend.h"
#include "backends/nvidia/driver.h"

#include <pthread.h>
#include <stdatomic.h>

struct gpu {
    int handle;
    char architecture[16]; /* such as "sm_90" */
    size_t shared_bytes;   /* the most that a block can have */

    pthread_mutex_t lock;
    /* The driver's primary context, which CUDA libraries in the process share. Null until the first
     * use, as it costs time and memory. Written under `lock`, with release. */
    _Atomic(cu_context) context;
    atomic_bool fault_reported;
    /* For the message about a fault. A launch sets it, and unloading its module clears it under
     * `lock`, which the reader holds. */
    _Atomic(const struct gpu_kernel *) last_launched;
    /* Null until a unit that prints is loaded. Written once, under `lock`. */
    _Atomic(struct gpu_printer *) printer;
};

struct gpu_queue {
    struct gpu *gpu;
    cu_stream stream;
    void *grid_workspace; /* allocated by the first cooperative launch; only `submit` writes it */
};

static inline struct gpu *gpu_of(struct backend_device *device) { return (struct gpu *)device; }

/* Makes the GPU's context the calling thread's. Every hook starts with this, since it may run on
 * any thread, and the program may use other contexts. Returns a driver status. */
int gpu_enter(struct gpu *gpu);

/* HIP's error for a driver status. Prints a kernel's fault the first time that it is seen. */
hipError_t gpu_result(struct gpu *gpu, int status);

int gpu_probe(const char **why_not);
hipError_t gpu_open(int ordinal, struct backend_device **device, hipDeviceProp_t *properties);
hipError_t gpu_reset(struct backend_device *device);
hipError_t gpu_get_limit(struct backend_device *device, enum hipLimit_t limit, size_t *value);
hipError_t gpu_set_limit(struct backend_device *device, enum hipLimit_t limit, size_t value);
bool gpu_can_reach_peer(struct backend_device *device, struct backend_device *peer);
hipError_t gpu_set_peer_access(struct backend_device *device, struct backend_device *peer,
                               bool enabled);

hipError_t gpu_allocate(struct backend_device *device, enum memory_kind kind, size_t bytes,
                        void **address);
void gpu_release(struct backend_device *device, enum memory_kind kind, void *address, size_t bytes);
hipError_t gpu_available_memory(struct backend_device *device, size_t *bytes);
hipError_t gpu_pin(struct backend_device *device, void *address, size_t bytes,
                   void **device_address);
void gpu_unpin(struct backend_device *device, void *address);
hipError_t gpu_advise(struct backend_device *device, const void *address, size_t bytes,
                      hipMemoryAdvise advice, struct backend_device *about);

hipError_t gpu_queue_create(struct backend_device *device, int priority,
                            struct backend_queue **queue);
void gpu_queue_destroy(struct backend_queue *queue);
hipError_t gpu_submit(struct backend_queue *queue, const struct command *command);
hipError_t gpu_queue_wait(struct backend_queue *queue, bool block);
void *gpu_queue_native(struct backend_queue *queue);
hipError_t gpu_marker_create(struct backend_device *device, bool timed,
                             struct backend_marker **marker);
void gpu_marker_destroy(struct backend_marker *marker);
hipError_t gpu_marker_wait(struct backend_marker *marker, bool block);
hipError_t gpu_marker_elapsed(struct backend_marker *start, struct backend_marker *stop,
                              float *milliseconds);

hipError_t gpu_module_load(struct backend_device *device, struct code_module *code,
                           struct backend_module **module);
void gpu_module_unload(struct backend_module *module);
hipError_t gpu_variable_address(struct backend_module *module, size_t index, void **address);
hipError_t gpu_kernel_load(struct backend_module *module, size_t index, const uint32_t *block,
                           struct backend_kernel **kernel);
hipError_t gpu_kernel_usage(struct backend_kernel *kernel, int block_threads,
                            size_t dynamic_shared_bytes, struct kernel_usage *usage);

/* Lets the unit print, if it has any printf. The caller has entered the context. Returns a driver
 * status. */
int gpu_printer_attach(struct gpu *gpu, cu_module unit);
/* Prints what kernels have finished writing. Makes no driver call. */
void gpu_printer_flush(struct gpu *gpu);
/* The context is about to be destroyed. The caller holds the GPU's lock. */
void gpu_printer_reset(struct gpu *gpu);

/* Commands. The caller has entered the context; each returns a driver status. */
int gpu_copy(const struct copy_command *copy, cu_stream stream);
int gpu_fill(const struct fill_command *fill, cu_stream stream);
int gpu_prefetch(const struct prefetch_command *prefetch, cu_stream stream);
int gpu_launch(const struct launch_command *launch, struct gpu_queue *queue);

#endif
