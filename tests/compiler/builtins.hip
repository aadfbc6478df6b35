/* AMD's builtins, against values worked out from the descriptions of their instructions. */
#include "kernels/kernel_test.h"

extern "C" __device__ int __ockl_wfred_add_i32(int value);
extern "C" __device__ double __ockl_wfscan_max_f64(double value, bool inclusive);

KERNEL_TEST(builtins_know_the_launch, dim3(2, 3), dim3(4, 2, 3)) {
    CHECK(__builtin_amdgcn_workitem_id_z() == threadIdx.z &&
          __builtin_amdgcn_workgroup_id_y() == blockIdx.y);
    CHECK(__builtin_amdgcn_workgroup_size_x() == 4 && __builtin_amdgcn_workgroup_size_z() == 3);
    CHECK(__builtin_amdgcn_grid_size_y() == 6 && __builtin_amdgcn_wavefrontsize() == 32);
    CHECK(__ockl_get_global_id(OPAQUE(1U)) == (blockIdx.y * 2) + threadIdx.y);
}

KERNEL_TEST(builtins_read_lanes, 1, 64) {
    const unsigned lane = threadIdx.x % 32;
    const unsigned value = 100 + lane;
    CHECK(__builtin_amdgcn_mbcnt_hi(~0U, __builtin_amdgcn_mbcnt_lo(~0U, 0)) == lane);
    CHECK(__builtin_amdgcn_mbcnt_lo(0xaaaaaaaa, 1) == 1 + (lane / 2));
    CHECK(__builtin_amdgcn_readlane(value, 9) == 109);
    CHECK(__builtin_amdgcn_ds_bpermute(4 * (31 - lane), value) == static_cast<int>(131 - lane));
    CHECK(__builtin_amdgcn_ds_permute(4 * ((lane + 1) % 32), value) ==
          static_cast<int>(100 + ((lane + 31) % 32)));
    CHECK(__builtin_amdgcn_ballot_w32(lane < 3) == 7 && __builtin_amdgcn_read_exec_lo() == ~0U);
    CHECK(__builtin_amdgcn_uicmp(lane, 2, 37) == 7 && __builtin_amdgcn_sicmp(lane - 2, 0, 40) == 3);
    CHECK(__builtin_amdgcn_fcmpf(lane, 30, 3) == 0xc0000000);
    if (lane % 4 == 1) {
        CHECK(__builtin_amdgcn_readfirstlane(value) == 101);
        CHECK(__ockl_activelane_u32() == lane / 4);
        CHECK(__ockl_wfred_add_i32(lane) == 120 &&
              __builtin_amdgcn_wave_reduce_max_u32(lane, 0) == 29);
    }
}

KERNEL_TEST(builtins_reduce_and_scan, 2, 70) {
    const unsigned lane = threadIdx.x % 32;
    CHECK(__ockl_wgred_add_i32(threadIdx.x - 100) == (69 * 70 / 2) - 7000);
    CHECK(__ockl_wgred_or_i32(threadIdx.x * 2) == 254 &&
          __ockl_wgred_and_i32(~threadIdx.x) == ~127);
    CHECK(__ockl_wfany_i32(lane == 5) && !__ockl_wfall_i32(lane));
    if (lane % 2 == 0 || lane > 5) return;
    CHECK(__builtin_amdgcn_wave_reduce_add_u64((1UL << 40) * lane, 0) == 9UL << 40);
    CHECK(__builtin_amdgcn_wave_reduce_min_i64(2L - lane, 0) == -3);
    CHECK(__builtin_amdgcn_wave_reduce_sub_u32(lane, 0) == 0U - 9);
    CHECK(__builtin_amdgcn_wave_reduce_fadd_f32(lane * 0.5F, 0) == 4.5F);
    CHECK(__ockl_wfscan_max_f64(lane + 0.1, true) == lane + 0.1);
    CHECK(__ockl_wfscan_max_f64(lane, false) == (lane == 1 ? -INFINITY : lane - 2));
}

/* 1 for shared memory, 2 for private memory. */
static __device__ int space_of(const void *address) {
    return __builtin_amdgcn_is_shared(address) + (2 * __builtin_amdgcn_is_private(address));
}

static __device__ int space_of_a_frame(unsigned depth) {
    const int local = 0;
    return depth == 0 ? space_of(&local) : space_of_a_frame(depth - 1) & space_of(&local);
}

KERNEL_TEST(builtins_tell_address_spaces, 2, 40, 64) {
    __shared__ int fixed[40];
    extern __shared__ char dynamic[];
    int own[4] = {};
    CHECK(space_of(&fixed[threadIdx.x]) == 1 && space_of(&dynamic[63]) == 1);
    CHECK(space_of(&test) == 0 && space_of(nullptr) == 0);
    __syncthreads();
    const void *const mixed[] = {test.global, fixed, &own[threadIdx.x % 4]};
    CHECK(space_of(mixed[threadIdx.x % 3]) == static_cast<int>(threadIdx.x % 3));
    CHECK(space_of_a_frame(threadIdx.x % 3) == 2);
}

KERNEL_TEST(builtins_move_data_in_patterns, 1, 32) {
    const int lane = threadIdx.x;
    const int value = 100 + lane;
    const int in_row = lane % 16;
    CHECK(__builtin_amdgcn_ds_swizzle(value, 0x041f) == 100 + (lane ^ 1));
    CHECK(__builtin_amdgcn_ds_swizzle(value, 0x801b) == 100 + (lane ^ 3));
    CHECK(__builtin_amdgcn_ds_swizzle(value, 0x01e0) == 115);
    CHECK(__builtin_amdgcn_ds_swizzle(value, 0xc020) == 100 + ((lane + 1) % 32));
    CHECK(__builtin_amdgcn_mov_dpp(value, 0xb1, 0xf, 0xf, true) == 100 + (lane ^ 1));
    CHECK(__builtin_amdgcn_mov_dpp(value, 0x112, 0xf, 0xf, true) == (in_row < 2 ? 0 : value - 2));
    CHECK(__builtin_amdgcn_update_dpp(-1, value, 0x101, 0xf, 0xf, false) ==
          (in_row == 15 ? -1 : value + 1));
    CHECK(__builtin_amdgcn_update_dpp(-1, value, 0x140, 0x2, 0x1, false) ==
          (lane / 4 == 4 ? 100 + (lane ^ 15) : -1));
    CHECK(__builtin_amdgcn_mov_dpp(value * 0.5, 0x124, 0xf, 0xf, true) ==
          0.5 * (value - in_row + ((in_row + 12) % 16)));
    CHECK(static_cast<int>(__builtin_amdgcn_mov_dpp8(value, 01234567)) == 100 + (lane ^ 7));
    CHECK(static_cast<int>(__builtin_amdgcn_permlanex16(0, value, 0x76543210, 0xfedcba98, false,
                                                        false)) == 100 + (lane ^ 16));
    CHECK(__builtin_amdgcn_permlane16(0, value, 0x33333333, 0x33333333, false, false) ==
          (lane < 16 ? 103 : 119));
}

KERNEL_TEST(builtins_compute_with_integers, 1, 8) {
    using short_pair = short __attribute__((ext_vector_type(2)));
    using char_quad = char __attribute__((ext_vector_type(4)));
    const unsigned bytes = OPAQUE(0xff027f80U);
    CHECK(__builtin_amdgcn_ubfe(bytes, 4, 8) == 0xf8 && __builtin_amdgcn_ubfe(bytes, 4, 0) == 0);
    CHECK(__builtin_amdgcn_sbfe(bytes, 4, 8) == ~7U);
    CHECK(__builtin_amdgcn_alignbit(1, bytes, 28) == 0x1f &&
          __builtin_amdgcn_alignbyte(1, bytes, 3) == 0x1ff);
    CHECK(__builtin_amdgcn_perm(0x11223344, bytes, 0x07000c0d) == 0x118000ff);
    CHECK(__builtin_amdgcn_perm(0x11223344, bytes, 0x0b0a0908) == 0x0000ff00);
    CHECK(__builtin_amdgcn_sad_u8(bytes, 0x01010101, 1) == 254 + 1 + 126 + 127 + 1);
    CHECK(__builtin_amdgcn_lerp(bytes, 0, 0x0100) == 0x7f014040);
    CHECK(__builtin_amdgcn_sdot4(bytes, 0x01020304, 10, false) == -1 + 4 + 381 - 512 + 10);
    CHECK(__builtin_amdgcn_udot4(bytes, 0x01020304, ~9U, true) == ~0U);
    CHECK(__builtin_amdgcn_sdot8(bytes, 0x11111111, 0, false) == -1 - 1 + 2 + 7 - 1 - 8);
    CHECK(__builtin_amdgcn_sdot2(OPAQUE(short_pair{-3, 4}), short_pair{5, 6}, 1, false) == 10);
    CHECK(__ockl_sdot4(OPAQUE(char_quad{'\xff', 2, 3, 4}), char_quad{5, 6, 7, 8}, 1, false) == 61);
}

KERNEL_TEST(builtins_compute_with_reals, 1, 8) {
    const float x = OPAQUE(-2.75F);
    CHECK(__builtin_amdgcn_fractf(x) == 0.25F && __builtin_amdgcn_fractf(x * 1e-20F) < 1);
    CHECK(__builtin_amdgcn_frexp_mantf(x) == -0.6875F && __builtin_amdgcn_frexp_exp(x) == 2);
    CHECK(__builtin_amdgcn_fmed3f(1, x, 0) == 0 && __builtin_amdgcn_fmed3f(x, NAN, 0) == x);
    CHECK(__builtin_amdgcn_classf(x, 1 << 3) && !__builtin_amdgcn_classf(x, OPAQUE(~(1 << 3))));
    CHECK(__builtin_amdgcn_rcpf(OPAQUE(4.0F)) == 0.25F && __builtin_amdgcn_rsq(OPAQUE(4.0)) == 0.5);
    CHECK(fabsf(__builtin_amdgcn_sinf(x) - 1) < 1e-6F);
    const auto halves = __builtin_amdgcn_cvt_pkrtz(OPAQUE(2051.9F), OPAQUE(-1e9F));
    CHECK(halves.x == 2050 && halves.y == -65504);
    CHECK(__builtin_amdgcn_fdot2(halves, {1, 0}, 0.5F, false) == 2050.5F);
}

KERNEL_TEST(builtins_pack_integers, 1, 8) {
    CHECK(__builtin_bit_cast(unsigned, __builtin_amdgcn_cvt_pk_i16(OPAQUE(-40000), 7)) == 0x78000);
    CHECK(__builtin_bit_cast(unsigned, __builtin_amdgcn_cvt_pknorm_u16(OPAQUE(2.F), 0.25F)) ==
          0x4000ffff);
    CHECK(__builtin_amdgcn_cvt_pk_u8_f32(OPAQUE(300.F), 2, 0x11223344) == 0x11ff3344);
    CHECK(__builtin_amdgcn_qsad_pk_u16_u8(OPAQUE(0x0500000001UL), 0, 1UL << 48) == 0x6000500050001);
    CHECK(__builtin_amdgcn_cubeid(OPAQUE(1.F), -3, 2) == 3 &&
          __builtin_amdgcn_cubema(OPAQUE(1.F), -3, 2) == -6);
}

using words4 = unsigned __attribute__((ext_vector_type(4)));
using floats2 = float __attribute__((ext_vector_type(2)));

/* As Composable Kernel declares them. */
__device__ floats2 load_pair(words4, int, int, int) __asm("llvm.amdgcn.raw.buffer.load.v2f32");
__device__ unsigned load_field(words4, int, int, int,
                               int) __asm("llvm.amdgcn.struct.buffer.load.i32");
__device__ int add_in_buffer(int, words4, int, int,
                             int) __asm("llvm.amdgcn.raw.buffer.atomic.add.i32");

KERNEL_TEST(buffers_check_each_word, 1, 32) {
    constexpr unsigned checks_offsets = 0x31014000;
    const unsigned lane = threadIdx.x;
    test.global[lane] = __float_as_uint(lane);
    __syncthreads();
    const auto resource = __builtin_amdgcn_make_buffer_rsrc(test.global, 0, 40, checks_offsets);
    const words4 four = __builtin_amdgcn_raw_buffer_load_b128(resource, 4 * lane, 0, 0);
    for (unsigned i = 0; i < 4; i++)
        CHECK(__uint_as_float(four[i]) == (lane + i < 10 ? lane + i : 0));
    CHECK(__builtin_amdgcn_raw_buffer_load_b16(resource, 6, 0, 1) == 0x3f80);
    CHECK(__builtin_amdgcn_raw_buffer_load_b32(resource, OPAQUE(0x80000000), 0, 0) == 0);

    words4 words;
    __builtin_memcpy(&words, &resource, sizeof words);
    CHECK(words.z == 40 && words.w == checks_offsets);
    const floats2 moved = load_pair(words, 36, 80, 0); /* the scalar offset is not checked */
    CHECK(moved.x == 29 && moved.y == 0);
    CHECK(add_in_buffer(1, words, 40, 0, 0) == 0);
    add_in_buffer(2, words, 0, 4 * 64, 0);
    __builtin_amdgcn_raw_buffer_store_b8(0xff, resource, 2 * lane, 4 * 128, 0);
    __syncthreads();
    CHECK(test.global[64] == 64 && test.global[128 + lane] == (lane < 10 ? 0xff00ff : 0));

    words = words4{words.x, words.y | (8 << 16), 5, 0x01014000}; /* five records of two words */
    CHECK(__uint_as_float(load_field(words, lane, 4, 0, 0)) == (lane < 5 ? (2 * lane) + 1 : 0));
    CHECK(load_field(words, 1, 8, 0, 0) == 0);
}

static __device__ __noinline__ void leave_if(bool leaves) {
    if (leaves) __builtin_amdgcn_endpgm();
}

KERNEL_TEST(a_wave_knows_itself_and_may_end, 1, 96) {
    const unsigned simd = __builtin_amdgcn_s_getreg(23 | (8 << 6) | (1 << 11));
    CHECK(simd == threadIdx.x / 32);
    if (simd == 1) atomicAdd(&test.finished, 1U);
    leave_if(simd == 1);
    CHECK(simd != 1);
}
