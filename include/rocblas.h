/* The header's place before ROCm 5.2. */
#pragma once

#include <rocblas/rocblas.h>
