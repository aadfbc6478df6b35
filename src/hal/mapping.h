/* The hooks for mapping memory by hand, and for sharing it with other processes. The rules of
 * backend.h hold. */
#ifndef ANYHIP_HAL_MAPPING_H
#define ANYHIP_HAL_MAPPING_H

#include "hal/backend.h"

struct backend_memory; /* has no address until it is mapped */

struct memory_description {
    enum memory_kind kind; /* MEMORY_DEVICE or MEMORY_PINNED */
    size_t bytes;          /* 0 if the memory is imported and the back end cannot tell */
    bool exportable;
};

struct access_change {
    struct backend_device *user; /* of the memory's platform; null for the host */
    hipMemAccessFlags flags;
    hipMemAccessFlags widest; /* of all users, after the change */
};

/* What lets a device of the same kind in another process attach an allocation. */
struct memory_ticket {
    _Alignas(8) unsigned char bytes[64];
};

/* Addresses are whole grains and sizes whole pages, except for the last three hooks. */
struct mapping_ops {
    size_t (*grain)(struct backend_device *device);
    /* `alignment` is 0 or a power of two, and `wanted` is a hint. */
    hipError_t (*reserve)(struct backend_device *device, size_t bytes, size_t alignment,
                          void *wanted, void **address);
    void (*unreserve)(struct backend_device *device, void *address, size_t bytes);

    hipError_t (*create)(struct backend_device *device, struct memory_description description,
                         struct backend_memory **memory);
    void (*destroy)(struct backend_device *device, struct backend_memory *memory);
    /* The caller owns the descriptor. An import leaves the descriptor with the caller. */
    hipError_t (*export_file)(struct backend_device *device, struct backend_memory *memory,
                              int *descriptor);
    hipError_t (*import_file)(struct backend_device *device, int descriptor,
                              struct memory_description *description,
                              struct backend_memory **memory);

    /* Maps the start of the memory, with access for nobody, in addresses that any device has
     * reserved. The other two take one whole mapping. No queued work needs what they take away. */
    hipError_t (*map)(struct backend_device *device, void *address, size_t bytes,
                      struct backend_memory *memory);
    hipError_t (*set_access)(struct backend_device *device, void *address, size_t bytes,
                             struct access_change change);
    void (*unmap)(struct backend_device *device, void *address, size_t bytes);

    /* For a whole MEMORY_DEVICE block from `allocate`, which kernels may be using. */
    hipError_t (*share)(struct backend_device *device, void *address, size_t bytes,
                        struct memory_ticket *ticket);
    /* Gives the first `bytes` of such a block an address here. */
    hipError_t (*attach)(struct backend_device *device, const struct memory_ticket *ticket,
                         size_t bytes, void **address);
    void (*detach)(struct backend_device *device, void *address, size_t bytes);
};

#endif
