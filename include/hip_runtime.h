/* The path of hip/hip_runtime.h in HIP's first releases. */
#pragma once

#ifdef __ANYHIP_STRICT
#include_next <hip_runtime.h> /* ROCm 7 has none: this is the program's own, or an error */
#else
#include <hip/hip_runtime.h>
#endif
