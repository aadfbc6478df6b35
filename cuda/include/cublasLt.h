/* cuBLASLt, by way of hipBLASLt. Link with -lcublasLt. */
#pragma once

#include <cublas_v2.h>
#include <cuda_fp8.h>

#include <anyhip/hip_begin.h>
#include <hipblaslt/hipblaslt.h>
#include <anyhip/hip_end.h>

#include <anyhip/names/blaslt.h>

static inline size_t cublasLtGetVersion(void) { return CUBLAS_VERSION; }
