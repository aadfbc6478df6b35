/* The 8-bit floats E4M3 and E5M2, singly, in pairs and in fours. */
#pragma once

#define __CUDA_FP8_H__
#define __CUDA_FP8_TYPES_EXIST__

#include <cuda_bf16.h>

#include <anyhip/hip_begin.h>
#include <hip/hip_fp8.h>
#include <anyhip/hip_end.h>

#include <anyhip/names/fp8.h>

#ifdef __cplusplus
__ANYHIP_ANYWHERE __nv_fp8x2_storage_t __nv_cvt_halfraw2_to_fp8x2(__half2_raw both,
                                                                  __nv_saturation_t saturation,
                                                                  __nv_fp8_interpretation_t kind) {
    return __hip_cvt_halfraw2_to_fp8x2(static_cast<__half2>(both), saturation, kind);
}
__ANYHIP_ANYWHERE __half2_raw __nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t codes,
                                                         __nv_fp8_interpretation_t kind) {
    return __half2(__hip_cvt_fp8x2_to_halfraw2(codes, kind));
}
#endif
