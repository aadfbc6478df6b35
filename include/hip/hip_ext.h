/* A launch that records events around its kernel. */
#ifndef ANYHIP_HIP_EXT_H
#define ANYHIP_HIP_EXT_H

#include "api/module_ext.h"
#include "hip_runtime.h"

#ifdef __cplusplus
namespace anyhip {
template <class... Parameters>
kernel_arguments<Parameters...> arguments_of(void (*)(Parameters...));
} // namespace anyhip

/* The default for `Kernel` picks an instance of a template by the arguments' types. */
template <class... Arguments, class Kernel = void (*)(Arguments...)>
void hipExtLaunchKernelGGL(Kernel kernel, const dim3 &grid, const dim3 &block,
                           uint32_t shared_bytes, hipStream_t stream, hipEvent_t start,
                           hipEvent_t stop, uint32_t flags, Arguments... arguments) {
    decltype(anyhip::arguments_of(kernel))::pass(
        [&](void **addresses) {
            return hipExtLaunchKernel((const void *)kernel, grid, block, addresses, shared_bytes,
                                      stream, start, stop, (int)flags);
        },
        arguments...);
}
#endif

#endif
