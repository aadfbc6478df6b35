/* The launch macros, today's and those of 2016. */
#pragma once

#include <hip/hip_runtime_api.h>

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#ifndef HIP_SYMBOL
#define HIP_SYMBOL(symbol) symbol
#endif

#ifndef __ANYHIP_STRICT
/* In 2016 every kernel began with a parameter of this type. */
typedef int hipLaunchParm;
#endif

#ifdef __HIP__

#define CUDA_SUCCESS hipSuccess

/* The kernel is parenthesised first, since the expansion of HIP_KERNEL_NAME may hold commas. */
#define hipLaunchKernelGGL(kernel, ...) hipLaunchKernelGGLInternal((kernel), __VA_ARGS__)
#define hipLaunchKernelGGLInternal(kernel, grid, block, shared_bytes, stream, ...)                 \
    do {                                                                                           \
        kernel<<<(grid), (block), (shared_bytes), (stream)>>>(__VA_ARGS__);                        \
    } while (0)

#ifndef __ANYHIP_STRICT
/* In 2016 hipLaunchKernel was a macro that took the kernel's arguments; today it is a function. The
 * macro waits on the preprocessor's stack until the file first says hipLaunchParm. */
#undef hipLaunchKernel
#define hipLaunchKernel(kernel, grid, block, shared_bytes, stream, ...)                            \
    hipLaunchKernelGGLInternal((kernel), grid, block, shared_bytes, stream, 0, ##__VA_ARGS__)
#pragma push_macro("hipLaunchKernel")
#undef hipLaunchKernel
#ifdef HIP_API_PER_THREAD_DEFAULT_STREAM
#define hipLaunchKernel hipLaunchKernel_spt
#endif
#define hipLaunchParm                                                                              \
    _Pragma("pop_macro(\"hipLaunchKernel\")") _Pragma("push_macro(\"hipLaunchKernel\")")           \
        hipLaunchParm
#endif

#endif
