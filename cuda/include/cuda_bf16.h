/* __nv_bfloat16 and __nv_bfloat162, on the host and on the device. */
#pragma once

#define __CUDA_BF16_H__
#define __CUDA_BF16_TYPES_EXIST__

#include <cuda_fp16.h>

#include <anyhip/hip_begin.h>
#include <hip/hip_bf16.h>
#include <anyhip/hip_end.h>

#include <anyhip/names/bf16.h>

#ifdef __cplusplus
typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;

__ANYHIP_ANYWHERE int __hisinf(__nv_bfloat16 a) { return __anyhip_own___hisinf(a); }

#define __ANYHIP_ONE __nv_bfloat16
#define __ANYHIP_TWO __nv_bfloat162
#define __ANYHIP_NAMED(before, after) before##bfloat16##after
#include <anyhip/float16_functions.h>
#endif
