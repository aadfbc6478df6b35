/* Copies and fills. HIP's many ways to describe one all become a `struct transfer`, which is
 * checked against the index of allocations and turned into a command in one place. */
#ifndef ANYHIP_RUNTIME_TRANSFER_H
#define ANYHIP_RUNTIME_TRANSFER_H

#include "runtime/stream.h"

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

struct transfer copy_1d(void *to, const void *from, size_t bytes, hipMemcpyKind kind);
struct transfer copy_2d(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                        size_t width, size_t height, hipMemcpyKind kind);
struct transfer copy_3d(const hipMemcpy3DParms *copy);
struct transfer copy_driver_2d(const hip_Memcpy2D *copy);
struct transfer copy_driver_3d(const HIP_MEMCPY3D *copy);
/* These mean the current device's variable. */
struct transfer copy_to_symbol(const void *symbol, const void *from, size_t bytes, size_t offset,
                               hipMemcpyKind kind);
struct transfer copy_from_symbol(void *to, const void *symbol, size_t bytes, size_t offset,
                                 hipMemcpyKind kind);

struct transfer fill_1d(void *to, uint32_t pattern, uint32_t pattern_bytes, size_t count);
struct transfer fill_2d(void *to, size_t pitch, int value, size_t width, size_t height);
struct transfer fill_3d(hipPitchedPtr to, int value, hipExtent extent);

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
