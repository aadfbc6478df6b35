// A half-precision GEMM on matrix instructions: AMD's WMMA builtins, or nvcuda::wmma under nvcc.
#pragma once

#ifdef __NVCC__
namespace wmma = nvcuda::wmma;
using Half = __half;
using TileA = wmma::fragment<wmma::matrix_a, 16, 16, 16, Half, wmma::row_major>;
using TileB = wmma::fragment<wmma::matrix_b, 16, 16, 16, Half, wmma::col_major>;
using Sums = wmma::fragment<wmma::accumulator, 16, 16, 16, float>;

template <class Tile> DEVICE void load(Tile &tile, const Half *from, int pitch) {
    wmma::load_matrix_sync(tile, from, pitch);
}
DEVICE void clear(Sums &sums) { wmma::fill_fragment(sums, 0.0f); }
DEVICE void multiply(Sums &sums, const TileA &a, const TileB &b) {
    wmma::mma_sync(sums, a, b, sums);
}
DEVICE void store(float *to, const Sums &sums, int pitch) {
    wmma::store_matrix_sync(to, sums, pitch, wmma::mem_row_major);
}
#else
using Half = _Float16;
using TileA = Half __attribute__((ext_vector_type(16)));
using TileB = TileA;
using Sums = float __attribute__((ext_vector_type(8)));

DEVICE void load(TileA &tile, const Half *from, int pitch) {
    tile = *reinterpret_cast<const TileA *>(from + TID_X % 16 * pitch);
}
DEVICE void clear(Sums &sums) { sums = Sums{}; }
DEVICE void multiply(Sums &sums, const TileA &a, const TileB &b) {
    sums = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(a, b, sums);
}
DEVICE void store(float *to, const Sums &sums, int pitch) {
#pragma unroll
    for (int i = 0; i < 8; ++i) to[(2 * i + TID_X % 32 / 16) * pitch + TID_X % 16] = sums[i];
}
#endif

// A block of four warps makes 128 x 128 of the result, and each warp 4 x 4 tiles.
constexpr int BLOCK_EDGE = 128, BLOCK_DEPTH = 64, BLOCK_THREADS = 128, WARP_TILES = 4;
constexpr int SHARED_PITCH = BLOCK_DEPTH + 8; // so that rows lie in different banks

DEVICE void fetch(Half *to, const Half *from, int pitch) {
    constexpr int per_row = BLOCK_DEPTH / 8, rows = BLOCK_THREADS / per_row;
#pragma unroll
    for (int first = 0; first < BLOCK_EDGE; first += rows) {
        const int row = first + TID_X / per_row, column = TID_X % per_row * 8;
        *reinterpret_cast<uint4 *>(to + row * SHARED_PITCH + column) =
            *reinterpret_cast<const uint4 *>(from + row * pitch + column);
    }
}

// C = A B, with B stored by columns. n is a multiple of BLOCK_EDGE.
KERNEL void __launch_bounds__(BLOCK_THREADS) hgemm(const Half *a, const Half *b, float *c, int n) {
    alignas(32) SHARED Half a_part[BLOCK_EDGE * SHARED_PITCH];
    alignas(32) SHARED Half b_part[BLOCK_EDGE * SHARED_PITCH];
    const int warp = TID_X / 32, row = warp / 2 * 64, column = warp % 2 * 64;
    Sums sums[WARP_TILES][WARP_TILES];
#pragma unroll
    for (int i = 0; i < WARP_TILES * WARP_TILES; ++i) clear(sums[i / WARP_TILES][i % WARP_TILES]);
    for (int first = 0; first < n; first += BLOCK_DEPTH) {
        fetch(a_part, a + BID_Y * BLOCK_EDGE * n + first, n);
        fetch(b_part, b + BID_X * BLOCK_EDGE * n + first, n);
        SYNC();
        for (int k = 0; k < BLOCK_DEPTH; k += 16) {
            TileA left[WARP_TILES];
            TileB right[WARP_TILES];
#pragma unroll
            for (int i = 0; i < WARP_TILES; ++i) {
                load(left[i], a_part + (row + 16 * i) * SHARED_PITCH + k, SHARED_PITCH);
                load(right[i], b_part + (column + 16 * i) * SHARED_PITCH + k, SHARED_PITCH);
            }
#pragma unroll
            for (int i = 0; i < WARP_TILES; ++i)
#pragma unroll
                for (int j = 0; j < WARP_TILES; ++j) multiply(sums[i][j], left[i], right[j]);
        }
        SYNC();
    }
    c += (BID_Y * BLOCK_EDGE + row) * n + BID_X * BLOCK_EDGE + column;
#pragma unroll
    for (int i = 0; i < WARP_TILES; ++i)
#pragma unroll
        for (int j = 0; j < WARP_TILES; ++j) store(c + 16 * (i * n + j), sums[i][j], n);
}
