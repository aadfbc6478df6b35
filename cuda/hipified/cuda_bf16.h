/* hipify-perl leaves this header's name, and writes two different types for CUDA's two names of
 * one: hip_bfloat16 for nv_bfloat16, and __hip_bfloat16 for __nv_bfloat16. Here they are one again.
 */
#pragma once

#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>

#define hip_bfloat16 __hip_bfloat16
typedef __hip_bfloat162 nv_bfloat162;
