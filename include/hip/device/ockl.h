/* The functions of AMD's support library that ROCm's headers declare, and that programs therefore
 * call without declaring them. The kernel compiler's device library defines them. */
#pragma once

#include <hip/device/operations.h>

namespace __anyhip {
template <class T, unsigned Count> using packed = T __attribute__((ext_vector_type(Count)));
} // namespace __anyhip

extern "C" {
__ANYHIP_QUERY __SIZE_TYPE__ __ockl_get_local_id(unsigned axis);
__ANYHIP_QUERY __SIZE_TYPE__ __ockl_get_group_id(unsigned axis);
#ifndef __ANYHIP_STRICT
__ANYHIP_QUERY __SIZE_TYPE__ __ockl_get_global_id(unsigned axis);
#endif
__ANYHIP_QUERY __SIZE_TYPE__ __ockl_get_local_size(unsigned axis);
__ANYHIP_QUERY __SIZE_TYPE__ __ockl_get_num_groups(unsigned axis);
__ANYHIP_QUERY unsigned __ockl_lane_u32();

__ANYHIP_COLLECTIVE unsigned __ockl_activelane_u32();
__ANYHIP_COLLECTIVE bool __ockl_wfany_i32(int predicate);
__ANYHIP_COLLECTIVE bool __ockl_wfall_i32(int predicate);
__ANYHIP_COLLECTIVE int __ockl_wgred_add_i32(int value);
__ANYHIP_COLLECTIVE int __ockl_wgred_and_i32(int value);
__ANYHIP_COLLECTIVE int __ockl_wgred_or_i32(int value);

__ANYHIP_QUERY int __ockl_mul24_i32(int a, int b);
__ANYHIP_QUERY unsigned __ockl_mul24_u32(unsigned a, unsigned b);
__ANYHIP_QUERY int __ockl_mul_hi_i32(int a, int b);
__ANYHIP_QUERY unsigned __ockl_mul_hi_u32(unsigned a, unsigned b);
__ANYHIP_QUERY unsigned __ockl_sadd_u32(unsigned a, unsigned b, unsigned sum);

#define __ANYHIP_OCKL_DOT(name, type, ...)                                                         \
    __ANYHIP_QUERY type __ockl_##name(__VA_ARGS__ a, __VA_ARGS__ b, type sum, bool saturate);
__ANYHIP_OCKL_DOT(sdot2, int, __anyhip::packed<short, 2>)
__ANYHIP_OCKL_DOT(udot2, unsigned, __anyhip::packed<unsigned short, 2>)
__ANYHIP_OCKL_DOT(sdot4, int, __anyhip::packed<char, 4>)
__ANYHIP_OCKL_DOT(udot4, unsigned, __anyhip::packed<unsigned char, 4>)
__ANYHIP_OCKL_DOT(sdot8, int, int)
__ANYHIP_OCKL_DOT(udot8, unsigned, unsigned)
}
