/* Teaches CUDA's types to rocPRIM, which is behind CUB and Thrust. */
#pragma once

#include <anyhip/hip_begin.h>
#include <rocprim/block/block_radix_sort.hpp>
#include <rocprim/functional.hpp>
#include <rocprim/rocprim_version.hpp>

#include <anyhip/hip_end.h>

struct __hip_bfloat16;

namespace rocprim {

/* A three-way partition, as in every segmented sort, counts in a uint2. */
template <> struct plus<uint2> {
    __host__ __device__ constexpr uint2 operator()(const uint2 &a, const uint2 &b) const {
        return {a.x + b.x, a.y + b.y};
    }
};

#if ROCPRIM_VERSION >= 300400
template <> struct traits::define<__hip_bfloat16> : traits::define<bfloat16> {};
template <>
struct detail::radix_key_codec_base<__hip_bfloat16>
    : detail::radix_key_codec_floating<__hip_bfloat16, unsigned short> {};
#endif

} // namespace rocprim
