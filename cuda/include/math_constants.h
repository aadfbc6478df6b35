/* Constants such as CUDART_PI_F. */
#pragma once

#include <cuda_runtime.h>

#include <anyhip/hip_begin.h>
#include <hip/hip_math_constants.h>
#include <anyhip/hip_end.h>

#include <anyhip/names/constants.h>
