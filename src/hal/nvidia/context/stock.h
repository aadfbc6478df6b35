/* The driver's streams, made ahead of need. Now and then, making one waits for an idle GPU.
 *
 * For all of these, the caller has entered the primary context. */
#ifndef ANYHIP_HAL_NVIDIA_CONTEXT_STOCK_H
#define ANYHIP_HAL_NVIDIA_CONTEXT_STOCK_H

#include "hal/nvidia/context/gpu.h"

struct gpu_stream_loan {
    cu_stream stream;
    bool urgent; /* of high priority */
    bool shared; /* other queues may have it too */
};

/* For `gpu->stock`. Needs no context. Null if memory runs out; while unused, free releases it. */
struct gpu_stock *gpu_stock_create(void);

/* If the stock is used up and the GPU does not become idle, the stream is one of a few that further
 * queues share, as all of ROCm's streams share four queues. Returns a driver status. */
int gpu_stock_take(struct gpu *gpu, bool urgent, struct gpu_stream_loan *loan);
void gpu_stock_return(struct gpu *gpu, const struct gpu_stream_loan *loan);

/* The GPU has no queue left. */
void gpu_stock_reset(struct gpu *gpu);

#endif
