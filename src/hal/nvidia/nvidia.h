/* The NVIDIA back end: its objects, and the hooks that platform.c gathers into the table. */
#ifndef ANYHIP_HAL_NVIDIA_NVIDIA_H
#define ANYHIP_HAL_NVIDIA_NVIDIA_H

#include "base/array.h"
#include "hal/backend.h"
#include "hal/nvidia/driver.h"

#include <pthread.h>
#include <stdatomic.h>

/* A context in which units are loaded. */
struct gpu_site {
    _Atomic(cu_context) context;
    cu_stream stream;          /* for our own short work, which the caller always waits for */
    atomic_size_t stack_bytes; /* the most for a thread that has been seen to; a loader writes it */
};

/* Something whose release would wait until the GPU is idle. */
struct gpu_leftover {
    void (*release)(void *object);
    void *object;
};

struct gpu {
    struct backend_device base;
    int handle;
    char architecture[16]; /* such as "sm_90" */
    size_t shared_bytes;   /* the most that a block can have */
    size_t memory_bytes;
    atomic_size_t limits[hipLimitMallocHeapSize + 1]; /* as the program has set them */

    /* Readers start work that may never end. The writer keeps an idle GPU idle: see idle.h. */
    pthread_rwlock_t starts;
    struct gpu_queue *queues; /* the first of a list; under `starts` */

    pthread_mutex_t lock; /* for all below; taken after any other lock */
    /* The driver's primary context, which CUDA libraries in the process share. Null until the first
     * use, as it costs time and memory. */
    struct gpu_site primary;
    ARRAY(struct gpu_leftover) leftovers;
    ARRAY(struct gpu_spare *) idle_spares;
    unsigned busy_spares;
    atomic_bool untidy; /* there may be leftovers or idle spares */
    struct gpu_stock *stock;
    struct gpu_blame *blame;
    atomic_bool fault_reported;
    /* Null until a unit needs them. */
    _Atomic(struct gpu_printer *) printer;
    struct gpu_heap *heap;
};

static inline struct gpu *gpu_of(struct backend_device *device) { return (struct gpu *)device; }

/* A time during which a context is the calling thread's. */
struct gpu_visit {
    int status; /* the driver's */
    bool switched;
    cu_context outer;
};

/* Every hook starts with this, since it may run on any thread. The program may use other contexts,
 * so the thread gets its own back when a variable that is declared GPU_VISIT goes out of scope. */
struct gpu_visit gpu_enter(struct gpu *gpu);
struct gpu_visit gpu_enter_context(cu_context context);
void gpu_leave(const struct gpu_visit *visit);
#define GPU_VISIT __attribute__((cleanup(gpu_leave))) const struct gpu_visit

/* HIP's error for a driver status. Prints a kernel's fault the first time that it is seen. */
hipError_t gpu_result(struct gpu *gpu, int status);
/* The same for a wait. Exit finishes all work before the driver shuts down, so that a destructor
 * which runs later can still wait, and free what it owns. */
hipError_t gpu_wait_result(struct gpu *gpu, int status);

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
extern const struct reservation_ops gpu_reservations;
hipError_t gpu_pin(struct backend_device *device, void *address, size_t bytes,
                   void **device_address);
void gpu_unpin(struct backend_device *device, void *address);
bool gpu_identify(struct backend_device *device, const void *address, struct foreign_memory *found);
hipError_t gpu_advise(struct backend_device *device, const void *address, size_t bytes,
                      hipMemoryAdvise advice, struct backend_device *about);

hipError_t gpu_queue_create(struct backend_device *device, int priority,
                            struct backend_queue **queue);
void gpu_queue_destroy(struct backend_device *device, struct backend_queue *queue);
hipError_t gpu_submit(struct backend_device *device, struct backend_queue *queue,
                      const struct command *command);
hipError_t gpu_queue_wait(struct backend_device *device, struct backend_queue *queue, bool block);
hipError_t gpu_queue_lend(struct backend_device *device, struct backend_queue *queue,
                          struct native_work *work);
hipError_t gpu_marker_create(struct backend_device *device, bool timed,
                             struct backend_marker **marker);
void gpu_marker_destroy(struct backend_device *device, struct backend_marker *marker);
hipError_t gpu_marker_wait(struct backend_device *device, struct backend_marker *marker,
                           bool block);
hipError_t gpu_marker_elapsed(struct backend_device *device, struct backend_marker *start,
                              struct backend_marker *stop, float *milliseconds);

hipError_t gpu_module_load(struct backend_device *device, struct code_module *code,
                           struct backend_module **module);
void gpu_module_unload(struct backend_device *device, struct backend_module *module);
hipError_t gpu_variable_address(struct backend_device *device, struct backend_module *module,
                                size_t index, void **address);
void gpu_variable_expose(struct backend_device *device, struct backend_module *module,
                         size_t index);
hipError_t gpu_kernel_load(struct backend_device *device, struct backend_module *module,
                           size_t index, const struct variant *variant,
                           struct backend_kernel **kernel);
hipError_t gpu_kernel_usage(struct backend_device *device, struct backend_kernel *kernel,
                            int block_threads, size_t dynamic_shared_bytes,
                            struct kernel_usage *usage);

/* For all below, the caller has entered the primary context, and an int is a driver status. */

/* Tells gpu_identify whether the driver's range that starts here is ours. */
void gpu_set_own(void *base, bool own);
/* Device memory that starts as zeros. */
int gpu_allocate_zeroed(struct gpu *gpu, size_t bytes, void **address);
int gpu_allocate_pinned(size_t bytes, void **address);
/* These free such memory, if it is not null, as soon as that does not wait. */
void gpu_discard(struct gpu *gpu, void *address);
void gpu_discard_pinned(struct gpu *gpu, void *address);
/* Copies from plain memory in the site's stream, and waits. The site's context is current. */
int gpu_upload(const struct gpu_site *site, void *to, const void *from, size_t bytes);
/* Managed memory is, unless the driver manages it. */
bool gpu_is_on_host(enum memory_kind kind);

/* Give what a unit needs in order to print, or to call malloc. */
struct ptx_printer;
struct ptx_heap;
int gpu_printer_connect(struct gpu *gpu, struct ptx_printer *value);
int gpu_heap_connect(struct gpu *gpu, struct ptx_heap *value);
/* Prints what kernels have finished writing. Makes no driver call. */
void gpu_printer_flush(struct gpu *gpu);
/* The GPU is idle, and is being reset. */
void gpu_printer_reset(struct gpu *gpu);
void gpu_heap_reset(struct gpu *gpu);

int gpu_copy(const struct copy_command *copy, struct gpu_queue *queue);
int gpu_fill(const struct fill_command *fill, cu_stream stream);
int gpu_prefetch(const struct prefetch_command *prefetch, cu_stream stream);

#endif
