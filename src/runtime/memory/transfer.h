/* Copies and fills. HIP's many ways to describe one all become a `struct transfer`, which is
 * checked against the index of allocations and turned into a command in one place. */
#ifndef ANYHIP_RUNTIME_MEMORY_TRANSFER_H
#define ANYHIP_RUNTIME_MEMORY_TRANSFER_H

#include "runtime/core/work.h"

struct transfer_side {
    char *address;
    size_t row_pitch, slice_pitch;
    bool on_device; /* as the program claims; the address decides */
};

struct transfer {
    hipError_t status; /* a mistake in the description, which is reported when it is used */
    struct transfer_side to, from;
    hipExtent extent;       /* the width in bytes */
    uint32_t pattern_bytes; /* 0 for a copy */
    uint32_t pattern;
};

static inline bool transfer_is_empty(const struct transfer *transfer) {
    return !transfer->extent.width || !transfer->extent.height || !transfer->extent.depth;
}

enum transfer_wait {
    TRANSFER_ASYNCHRONOUS, /* waits only where the device cannot reach the memory later */
    TRANSFER_SYNCHRONOUS,  /* waits unless all the memory is the stream's own device memory */
    TRANSFER_AND_WAIT,
};

/* Makes the work of a transfer that is not empty, for a stream of `device`. */
hipError_t transfer_prepare(const struct transfer *transfer, struct device *device,
                            enum transfer_wait wait, struct work *work);

hipError_t transfer_run(struct transfer transfer, hipStream_t handle, enum transfer_wait wait);

static inline hipError_t transfer_now(struct transfer transfer) {
    return transfer_run(transfer, NULL, TRANSFER_SYNCHRONOUS);
}

static inline hipError_t transfer_later(struct transfer transfer, hipStream_t stream) {
    return transfer_run(transfer, stream, TRANSFER_ASYNCHRONOUS);
}

#endif
