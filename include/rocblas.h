/* The header's place before ROCm 5.2. */
#pragma once

#ifdef __ANYHIP_STRICT
#include_next <rocblas.h> /* ROCm 7 has none: this is the program's own, or an error */
#else
#include <rocblas/rocblas.h>
#endif
