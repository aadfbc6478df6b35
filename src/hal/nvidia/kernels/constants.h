/* Keeps the copies in the units' constant banks in step with a module's __constant__ variables,
 * which live in its data segment. A launch that may find its bank out of date refreshes it first.
 */
#ifndef ANYHIP_HAL_NVIDIA_KERNELS_CONSTANTS_H
#define ANYHIP_HAL_NVIDIA_KERNELS_CONSTANTS_H

#include "contract/manifest.h"
#include "hal/nvidia/context/stream.h"

/* More queues than this that launch one kernel may refresh its bank without need. */
enum { GPU_FRESH_QUEUES = 16 };

/* A loaded kernel's copy of the variables. */
struct gpu_bank {
    cu_function refresh; /* null if the kernel has no bank */
    void *address;
    _Atomic uint64_t fresh[GPU_FRESH_QUEUES]; /* any launch writes these */
};

/* The end of the last write that a queue has made. */
struct gpu_constant_write {
    uint32_t stream; /* its number */
    cu_event event;
};

struct gpu_constants {
    struct gpu *gpu;
    char *segment;
    uintptr_t begin, end;     /* of the variables */
    atomic_bool exposed;      /* they may change without a command that we can see */
    _Atomic uint32_t version; /* counts the writes */

    pthread_mutex_t lock;
    ARRAY(struct gpu_constant_write) unfinished; /* under `lock` */
};

/* For all of these, the caller has entered a context of the GPU. An int is a driver status. */

/* After a failure there is nothing to close. */
int gpu_constants_open(struct gpu_constants *constants, struct gpu *gpu,
                       const struct manifest *manifest, char *segment);
void gpu_constants_close(struct gpu_constants *constants);

/* Whether any module's constants are at the address. */
bool gpu_constants_contain(const void *address);

/* The queue has just been given a command that writes from this address on. */
int gpu_constants_note_write(const struct gpu_stream *stream, const void *address);

/* Queues a refresh of the bank. */
int gpu_constants_refresh(const struct gpu_constants *constants, const struct gpu_bank *bank,
                          cu_stream stream);
int gpu_constants_refresh_if_stale(struct gpu_constants *constants, struct gpu_bank *bank,
                                   const struct gpu_stream *stream);

#endif
