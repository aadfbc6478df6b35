#ifndef ANYHIP_LIBS_BLASLT_HANDLE_H
#define ANYHIP_LIBS_BLASLT_HANDLE_H

#include <hipblaslt/hipblaslt.h>

struct lt_handle {
    struct cuda_handle *cuda; /* a reference */
    /* Null on the CPU. A question to cuBLASLt needs the GPU's context, so it is a command too, in
     * this stream that is never busy and never captures. */
    hipStream_t questions;
};

/* Null unless the handle is live. */
const struct lt_handle *handle_find(hipblasLtHandle_t handle);

#endif
