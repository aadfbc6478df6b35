/* The primitives of asynchronous copies. A copy is complete when the call returns. */
#pragma once

#include <cuda_runtime.h>

#ifdef __ANYHIP_CUDA__
/* The last `zeros` bytes are filled, and not copied. */
__ANYHIP_DEVICE void __pipeline_memcpy_async(void *to, const void *from, size_t bytes,
                                             size_t zeros = 0) {
    char *target = static_cast<char *>(__builtin_assume_aligned(to, 4));
    if (zeros == 0) {
        __builtin_memcpy(target, __builtin_assume_aligned(from, 4), bytes);
        return;
    }
    for (size_t i = 0; i < bytes; i++)
        target[i] = i + zeros < bytes ? static_cast<const char *>(from)[i] : 0;
}
__ANYHIP_DEVICE void __pipeline_commit() {}
__ANYHIP_DEVICE void __pipeline_wait_prior(size_t) {}
#endif
