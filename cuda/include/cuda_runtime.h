/* The CUDA language and runtime API. Outside CUDA sources, only the API and the types. */
#pragma once

#include <anyhip/hip_begin.h>
#include <hip/hip_runtime.h>
#include <anyhip/hip_end.h>

#include <cuda_runtime_api.h>

#ifdef __ANYHIP_CUDA__
#include <anyhip/device/memory.h>
#endif
