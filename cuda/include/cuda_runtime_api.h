/* CUDA's runtime API, for any C or C++ compiler. Link with -lcudart. */
#pragma once

#include <anyhip/version.h>

#include <anyhip/hip_begin.h>
#include <hip/hip_runtime_api.h>
#include <hip/library_types.h>
#include <anyhip/hip_end.h>

#include <anyhip/names/runtime.h>

#define CUDART_VERSION ANYHIP_CUDA_VERSION
