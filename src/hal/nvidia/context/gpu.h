/* A GPU's state, and making its context current. */
#ifndef ANYHIP_HAL_NVIDIA_CONTEXT_GPU_H
#define ANYHIP_HAL_NVIDIA_CONTEXT_GPU_H

#include "base/array.h"
#include "hal/backend.h"
#include "hal/nvidia/driver/driver.h"

#include <pthread.h>
#include <stdatomic.h>

/* A context in which kernels are loaded: the primary one, or a spare. */
struct gpu_context {
    _Atomic(cu_context) context;
    cu_stream stream;          /* for our own short work, which the caller always waits for */
    atomic_size_t stack_bytes; /* a thread's stack so far; whoever loads a kernel writes it */
};

/* Something whose release would wait until the GPU is idle. The object brings this node along from
 * its creation, so that giving the object up needs no memory. `release` may free the node. */
struct gpu_leftover {
    struct gpu_leftover *next;
    void (*release)(void *object);
    void *object;
};

struct gpu {
    struct backend_device base;
    int handle;
    char architecture[16]; /* such as "sm_90" */
    size_t shared_bytes;   /* the most that a block can have */
    size_t memory_bytes;
    unsigned multiprocessors;
    atomic_size_t limits[hipLimitMallocHeapSize + 1]; /* as the program has set them */

    /* Readers start work that may never end. The writer keeps an idle GPU idle: see idle.h. */
    pthread_rwlock_t starts;
    struct gpu_stream *streams; /* the first of a list; under `starts` */

    pthread_mutex_t lock; /* for all below; taken after any other lock */
    /* The driver's primary context, which CUDA libraries in the process share. Null until the first
     * use, as it costs time and memory. */
    struct gpu_context primary;
    struct gpu_leftover *leftovers;
    struct gpu_leftover *idle_spares; /* which spare.c may take back */
    unsigned busy_spares;
    atomic_bool untidy; /* there may be leftovers or idle spares */
    struct gpu_stock *stock;
    struct gpu_blame *blame;
    atomic_bool fault_reported;
    atomic_bool lost_work; /* see gpu_lose_work; until a reset */
    /* Null until a unit needs them. */
    _Atomic(struct gpu_printer *) printer;
    struct gpu_heap *heap;
};

static inline struct gpu *gpu_of(struct backend_device *device) { return (struct gpu *)device; }

/* The time during which a context is current on the calling thread. */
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

/* The primary context, which this opens if need be. Returns a driver status. */
int gpu_primary_context(struct gpu *gpu, cu_context *context);

/* Has a later gpu_tidy call `release` with the leftover's object. */
void gpu_leave_over(struct gpu *gpu, void (*release)(void *object), struct gpu_leftover *leftover);

/* Memory ran out with no caller to tell. Says what is lost, and makes every later wait fail. */
void gpu_lose_work(struct gpu *gpu, const char *what);

#endif
