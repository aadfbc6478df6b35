#ifndef ANYHIP_LIBS_SPARSE_API_HANDLE_H
#define ANYHIP_LIBS_SPARSE_API_HANDLE_H

#include <hipsparse/hipsparse.h>

struct sparse_handle {
    hipStream_t stream;
    hipsparsePointerMode_t pointer_mode;
    int processors;           /* of the device that was current at creation */
    struct cuda_handle *cuda; /* a reference */
};

/* Null unless the handle is live. */
struct sparse_handle *handle_find(hipsparseHandle_t handle);

#endif
