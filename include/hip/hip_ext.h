/* A launch that records events around its kernel. */
#ifndef ANYHIP_HIP_EXT_H
#define ANYHIP_HIP_EXT_H

#include "hip_runtime.h"

#ifdef __cplusplus
template <class... Parameters, class... Arguments>
void hipExtLaunchKernelGGL(void (*kernel)(Parameters...), const dim3 &grid, const dim3 &block,
                           uint32_t shared_bytes, hipStream_t stream, hipEvent_t start,
                           hipEvent_t stop, uint32_t flags, Arguments... arguments) {
    anyhip::kernel_arguments<Parameters...>::pass(
        [&](void **addresses) {
            return hipExtLaunchKernel((const void *)kernel, grid, block, addresses, shared_bytes,
                                      stream, start, stop, (int)flags);
        },
        arguments...);
}
#endif

#endif
