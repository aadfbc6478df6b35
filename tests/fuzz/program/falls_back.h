/* Included before a kernel, this gives it a stack that grows, which the SIMD engine declines. */
#pragma once

#include <hip/hip_runtime.h>

#define threadIdx (*static_cast<volatile char *>(__builtin_alloca(threadIdx.x + 1)) = 0, threadIdx)
