/* The builtins and the assembly of gfx950, whose warps have 64 lanes. */
#include "kernels/kernel_test.h"

using floats2 = float __attribute__((ext_vector_type(2)));
using floats4 = float __attribute__((ext_vector_type(4)));

#define IN_SHARED(pointer) ((__attribute__((address_space(3))) void *)(pointer))

KERNEL_TEST(small_floats_round_and_overflow, 1, 64) {
    for (unsigned code = threadIdx.x; code < 256; code += 64) {
        const float e4m3 = __builtin_amdgcn_cvt_f32_fp8(code << 8, 1);
        const float e5m2 = __builtin_amdgcn_cvt_pk_f32_bf8(code << 24, true)[1];
        CHECK(isnan(e4m3) == (code % 128 == 127) && isnan(e5m2) == (code % 128 > 124));
        CHECK(isnan(e4m3) ||
              __builtin_amdgcn_cvt_pk_fp8_f32(e4m3, 0, 0, false) == static_cast<int>(code));
        CHECK(isnan(e5m2) || e5m2 == __builtin_bit_cast(_Float16, static_cast<short>(code << 8)));
    }
    CHECK(__builtin_amdgcn_cvt_f32_fp8(OPAQUE(0x7e), 0) == 448 &&
          __builtin_amdgcn_cvt_f32_fp8(OPAQUE(1), 0) == 0x1p-9F);
    CHECK(__builtin_amdgcn_cvt_pk_fp8_f32(OPAQUE(17.F), 19, 0x1234, true) == 0x5a581234);
    CHECK(__builtin_amdgcn_cvt_pk_bf8_f32(OPAQUE(-1e6F), 0x1p-17F, 0, false) == 0xfc);
    CHECK(__builtin_amdgcn_cvt_sr_fp8_f32(16.5F, threadIdx.x << 26, 0, 0) ==
          0x58 + (threadIdx.x >= 48));

    const unsigned nibbles =
        __builtin_amdgcn_cvt_scalef32_pk_fp4_f32(0, OPAQUE(-6.F), 1000, 4.5F, 1);
    const floats2 back = __builtin_amdgcn_cvt_scalef32_pk_f32_fp4(nibbles, 0.5F, 1);
    CHECK(nibbles == 0x7b00 && back.x == -0.75F && back.y == 3);

    unsigned packed = 0;
    float single = 0;
    asm("v_cvt_pk_bf16_f32 %0, %2, 1.0\n v_cvt_f32_fp8_sdwa %1, %0 src0_sel:BYTE_3"
        : "=&v"(packed), "=v"(single)
        : "v"(OPAQUE(259.F)));
    CHECK(packed == 0x3f804382 && single == 1.875F);
}

KERNEL_TEST(lanes_trade_and_reduce, 1, 64) {
    const unsigned lane = threadIdx.x;
    const auto swapped = __builtin_amdgcn_permlane32_swap(lane, 100 + lane, false, false);
    CHECK(swapped[0] == (lane < 32 ? lane : 68 + lane) &&
          swapped[1] == (lane < 32 ? lane + 32 : 100 + lane));
    CHECK(__builtin_amdgcn_bitop3_b32(lane, 12, 10, 0xe8) == ((lane & 14) | 8));

    unsigned sum = lane;
    asm volatile(
        "v_add_u32 %0, %0, %0 row_shr:1\n s_nop 1\n v_add_u32 %0, %0, %0 row_shr:2\n s_nop 1\n"
        "v_add_u32 %0, %0, %0 row_shr:4\n s_nop 1\n v_add_u32 %0, %0, %0 row_shr:8\n s_nop 1\n"
        "v_add_u32 %0, %0, %0 row_bcast:15 row_mask:0xa\n s_nop 1\n"
        "v_add_u32 %0, %0, %0 row_bcast:31 row_mask:0xc"
        : "+v"(sum));
    CHECK(sum == lane * (lane + 1) / 2);

    unsigned long long saved = 0;
    unsigned value = 1;
    asm volatile("v_cmp_lt_u32 vcc, 39, %2\n s_and_saveexec_b64 %1, vcc\n v_mov_b32 %0, exec_hi\n "
                 "s_or_b64 exec, exec, %1"
                 : "+v"(value), "=&s"(saved)
                 : "v"(lane)
                 : "vcc", "scc");
    CHECK(saved == ~0ULL && value == (lane < 40 ? 1 : 0xffffff00));

    floats2 pair = {1, 2};
    asm("v_pk_fma_f32 %0, %0, %1, %0 op_sel:[0,1,0]" : "+v"(pair) : "v"(floats2{10, 100}));
    CHECK(pair.x == 101 && pair.y == 202);

    floats4 product;
    asm("v_mfma_f32_16x16x4_f32 %0, %1, %2, 1.0"
        : "=v"(product)
        : "v"(2.F), "v"(static_cast<float>(lane % 16)));
    CHECK(product.z == (8 * (lane % 16)) + 1);
}

KERNEL_TEST(six_bits_and_columns_find_their_places, 1, 64) {
    using floats16 = float __attribute__((ext_vector_type(16)));
    using shorts4 = short __attribute__((ext_vector_type(4)));
    const unsigned lane = threadIdx.x;
    floats16 odd = OPAQUE(2.F);
    odd[2] = -15;
    const auto packed = __builtin_amdgcn_cvt_scalef32_2xpk16_fp6_f32(floats16{}, odd, 2);
    const auto unpacked = __builtin_amdgcn_cvt_scalef32_pk32_f32_fp6(packed, 1);
    CHECK(packed[0] == 0xc0200200 && unpacked[5] == -7.5F && unpacked[31] == 1 &&
          unpacked[30] == 0);

    __shared__ shorts4 rows[64];
    rows[63 - lane] = shorts4{0, 1, 2, 3} + static_cast<short>(4 * lane);
    __syncthreads();
    auto *own = (__attribute__((address_space(3))) shorts4 *)&rows[63 - lane];
    const shorts4 column = __builtin_amdgcn_ds_read_tr16_b64_v4i16(own);
    shorts4 again;
    asm volatile("ds_read_b64_tr_b16 %0, %1\n s_waitcnt lgkmcnt(0)" : "=v"(again) : "v"(own));
    for (unsigned row = 0; row < 4; row++)
        CHECK(column[row] == again[row] &&
              column[row] == static_cast<short>((lane / 16 * 64) + (16 * row) + (lane % 16)));
}

static __device__ __noinline__ void aim_at(unsigned address) {
    asm volatile("s_mov_b32 m0, %0" : : "s"(address) : "memory");
}

KERNEL_TEST(loads_go_straight_to_shared_memory, 1, 64) {
    __shared__ unsigned tile[6 * 64];
    __shared__ int counter;
    const unsigned lane = threadIdx.x;
    for (unsigned i = lane; i < 256; i += 64) test.global[i] = i;
    if (lane == 0) counter = 5;
    __syncthreads();
    __builtin_amdgcn_global_load_lds(&test.global[4 * (63 - lane)], IN_SHARED(tile), 16, 0, 0);
    const auto resource = __builtin_amdgcn_make_buffer_rsrc(test.global, 0, 200, 0x20000);
    __builtin_amdgcn_raw_ptr_buffer_load_lds(resource, IN_SHARED(&tile[255]), 4, 4 * lane, 0, 4, 0);
    aim_at(reinterpret_cast<uintptr_t>((__attribute__((address_space(3))) unsigned *)&tile[256]));
    asm volatile("s_add_u32 m0, %0, m0" : : "n"(4 * 64) : "memory");
    asm volatile("buffer_load_dword %0, %1, 0 offen lds"
                 :
                 : "v"(8 * lane), "s"(resource)
                 : "memory");
    __syncthreads();
    CHECK(tile[(4 * lane) + 3] == 255 - (4 * lane));
    CHECK(tile[256 + lane] == (lane < 49 ? lane + 1 : 0) &&
          tile[320 + lane] == (lane < 25 ? 2 * lane : 0));
    if (lane % 8 == 3)
        CHECK(__builtin_amdgcn_ds_append((__attribute__((address_space(3))) int *)&counter) == 5);
    __syncthreads();
    CHECK(counter == 13);
}

KERNEL_TEST(a_block_has_160_kib_of_shared_memory, 2, 64) {
    constexpr unsigned count = (160 << 10) / sizeof(unsigned);
    __shared__ unsigned words[count];
    for (unsigned i = threadIdx.x; i < count; i += 64) words[i] = i;
    __syncthreads();
    CHECK(words[count - 1 - threadIdx.x] == count - 1 - threadIdx.x);
}
