/* nvcuda::wmma: products of matrices whose fragments the lanes of a warp hold together. */
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <anyhip/device/mma_tiles.h>

namespace nvcuda {
namespace wmma {

struct row_major;
struct col_major;
struct matrix_a;
struct matrix_b;
struct accumulator;

enum layout_t { mem_row_major, mem_col_major };

namespace precision {
using tf32 = __anyhip_mma::tf32;
}

namespace experimental {
namespace precision {
using s4 = __anyhip_mma::s4;
using u4 = __anyhip_mma::u4;
using b1 = __anyhip_mma::b1;
} // namespace precision
enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND = 2 };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
} // namespace experimental

/* The numbers lie as on NVIDIA's GPUs from Ampere on, where A and B of halves repeat theirs until
 * they have 16. */
template <class Use, int m, int n, int k, class T, class Layout = void> struct fragment {
    using storage_element_type = typename __anyhip_mma::storage<T>::stored;
    using element_type = storage_element_type;

    static constexpr int __distinct =
        (__is_same(Use, matrix_b) ? n : m) * (__is_same(Use, accumulator) ? n : k) / 32;
    enum {
        num_elements = __is_same(T, __half) && !__is_same(Use, accumulator) ? 16 : __distinct,
        num_storage_elements = num_elements / __anyhip_mma::storage<T>::per_stored,
    };

    alignas(8) storage_element_type x[num_storage_elements];
};

/* Rounds to nearest, with ties away from zero. */
__device__ __forceinline__ float __float_to_tf32(float value) {
    const unsigned bits = __builtin_bit_cast(unsigned, value);
    return __builtin_isnan(value) ? value : __builtin_bit_cast(float, (bits + 0x1000) & 0xffffe000);
}

template <class Use, int m, int n, int k, class T, class Layout>
__device__ __forceinline__ void
fill_fragment(fragment<Use, m, n, k, T, Layout> &to,
              const typename __anyhip_mma::storage<T>::stored &value) {
    constexpr int count = __anyhip_mma::storage<T>::per_stored;
    auto stored = value;
    if constexpr (count > 1) {
        constexpr unsigned mask = (1U << 32 / count) - 1;
        stored = (value & mask) * (~0U / mask);
    }
#pragma unroll
    for (int i = 0; i < to.num_storage_elements; i++) to.x[i] = stored;
}

template <class Use, int m, int n, int k, class T, class Layout>
__device__ __forceinline__ void
load_matrix_sync(fragment<Use, m, n, k, T, Layout> &to,
                 const typename __anyhip_mma::storage<T>::pointee *from, unsigned ldm) {
    static_assert(!__is_same(Use, accumulator),
                  "an accumulator needs mem_row_major or mem_col_major");
    using storage = __anyhip_mma::storage<T>;
    using stored = typename storage::stored;
    constexpr bool is_a = __is_same(Use, matrix_a),
                   depth_is_inner = is_a == __is_same(Layout, row_major);
    constexpr int run = depth_is_inner ? storage::per_register / storage::per_stored : 1;
#pragma unroll
    for (int i = 0; i < to.num_storage_elements; i += run) {
        const auto at = __anyhip_mma::tiling<m, n, k>::template of_input<T>(
            is_a, i * storage::per_stored % to.__distinct);
        const size_t index =
            depth_is_inner ? size_t{at.line} * ldm + at.depth : size_t{at.depth} * ldm + at.line;
        const stored *source = static_cast<const stored *>(from) + index / storage::per_stored;
        __builtin_memcpy(static_cast<void *>(&to.x[i]),
                         __builtin_assume_aligned(source, run * sizeof(stored)),
                         run * sizeof(stored));
    }
}

template <int m, int n, int k>
__device__ __forceinline__ size_t __index_of_sum(int i, unsigned ldm, layout_t layout) {
    const auto at = __anyhip_mma::tiling<m, n, k>::of_sum(i);
    return layout == mem_row_major ? size_t{at.line} * ldm + at.depth
                                   : size_t{at.depth} * ldm + at.line;
}

template <int m, int n, int k, class T>
__device__ __forceinline__ void load_matrix_sync(fragment<accumulator, m, n, k, T> &to,
                                                 const T *from, unsigned ldm, layout_t layout) {
#pragma unroll
    for (int i = 0; i < to.num_elements; i++)
        to.x[i] = from[__index_of_sum<m, n, k>(i, ldm, layout)];
}

template <int m, int n, int k, class T>
__device__ __forceinline__ void store_matrix_sync(T *to,
                                                  const fragment<accumulator, m, n, k, T> &from,
                                                  unsigned ldm, layout_t layout) {
#pragma unroll
    for (int i = 0; i < from.num_elements; i++)
        to[__index_of_sum<m, n, k>(i, ldm, layout)] = from.x[i];
}

/* With `satf`, integers saturate, an infinity becomes the largest number, and NaN becomes zero. */
template <int m, int n, int k, class T, class LayoutA, class LayoutB, class C, class D>
__device__ __forceinline__ void
mma_sync(fragment<accumulator, m, n, k, D> &d, const fragment<matrix_a, m, n, k, T, LayoutA> &a,
         const fragment<matrix_b, m, n, k, T, LayoutB> &b,
         const fragment<accumulator, m, n, k, C> &c, bool satf = false) {
    using tiling = __anyhip_mma::tiling<m, n, k>;
    if constexpr (__is_same(D, int)) {
        if (satf)
            tiling::template multiply<T, __anyhip_mma::saturating>(d.x, a.x, b.x, c.x);
        else
            tiling::template multiply<T, __anyhip_mma::plain>(d.x, a.x, b.x, c.x);
    } else {
        tiling::template multiply<T, __anyhip_mma::plain>(d.x, a.x, b.x, c.x);
        constexpr double largest = sizeof(D) == 2   ? 65504
                                   : sizeof(D) == 4 ? __FLT_MAX__
                                                    : __DBL_MAX__;
#pragma unroll
        for (int i = 0; satf && i < d.num_elements; i++) {
            const double sum = d.x[i];
            d.x[i] = D(
                __builtin_isnan(sum) ? 0 : __builtin_fmin(__builtin_fmax(sum, -largest), largest));
        }
    }
}

template <class T = experimental::precision::b1>
__device__ __forceinline__ void
bmma_sync(fragment<accumulator, 8, 8, 128, int> &d,
          const fragment<matrix_a, 8, 8, 128, T, row_major> &a,
          const fragment<matrix_b, 8, 8, 128, T, col_major> &b,
          const fragment<accumulator, 8, 8, 128, int> &c,
          experimental::bmmaBitOp operation = experimental::bmmaBitOpXOR,
          experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC) {
    using tiling = __anyhip_mma::tiling<8, 8, 128>;
    if (operation == experimental::bmmaBitOpXOR)
        tiling::multiply<T, __anyhip_mma::by_xor>(d.x, a.x, b.x, c.x);
    else
        tiling::multiply<T, __anyhip_mma::by_and>(d.x, a.x, b.x, c.x);
}

} // namespace wmma
} // namespace nvcuda
