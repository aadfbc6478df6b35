/* AMD's inline assembly, against values worked out from the descriptions of the instructions. */
#include "kernels/kernel_test.h"

using halves2 = _Float16 __attribute__((ext_vector_type(2)));
using words2 = unsigned __attribute__((ext_vector_type(2)));
using words4 = unsigned __attribute__((ext_vector_type(4)));

/* %0 is the result, which starts as 0x11112222, and %1 to %3 are the sources. */
#define GIVES(expected, text, a, b, c)                                                             \
    do {                                                                                           \
        unsigned result = 0x11112222;                                                              \
        asm(text : "+v"(result) : "v"(OPAQUE(a)), "v"(b), "v"(c) : "vcc");                         \
        CHECK(result == __builtin_bit_cast(unsigned, expected));                                   \
    } while (false)

KERNEL_TEST(an_empty_statement_takes_any_operand, 1, 8) {
    struct {
        unsigned words[5];
    } large = {{1, 2, 3, 4, threadIdx.x}};
    uint2 pair = {6, threadIdx.x};
    asm volatile("s_nop 0" : "+m"(large), "+v"(pair) : "g"(&large), "m"(pair));
    CHECK(large.words[4] == threadIdx.x && pair.x == 6 && pair.y == threadIdx.x);
}

KERNEL_TEST(gcn_computes_with_integers, 1, 8) {
    GIVES(0x30U, "v_lshl_add_u32 %0, %1, 2 + 2, 0x10", 2, 0, 0);
    GIVES(~0U, "v_add_nc_u32_e64 %0, %1, %2 clamp", ~5U, 9, 0);
    GIVES(-2, "v_bfe_i32 %0, %1, 4, %2 ; a field", 0xe0, 4, 0);
    GIVES(5, "v_med3_i32 %0 %1 %2 %3", -7, 9, 5);
    GIVES(-6, "v_mad_i32_i24 %0, %1, %2, %3", 0x7fffffe, 4, 2);
    GIVES(0x11112225, "v_add_nc_u16 %0, %0, %1", 3, 0, 0);
    GIVES(0x80020, "v_pk_lshlrev_b16 %0, %1, %2 op_sel:[1,0] op_sel_hi:[0,1]", 0x40001, 0x40002, 0);
    GIVES(0x1111fe22,
          "v_add_nc_u32_sdwa %0, sext(%1), %2 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE "
          "src0_sel:BYTE_2 src1_sel:WORD_1",
          0xfd0000, 0x10000, 0);
    GIVES(105, "v_dot4_i32_i8 %0, %1, %2, %3", 0xff000002, 0x03000004, 100);
    GIVES(INT_MAX, "v_dot2_i32_i16 %0, %1, %1, %2 clamp", 0x7fff7fff, INT_MAX, 0);

    unsigned long long sum = 0;
    unsigned carries = 0;
    asm("v_mad_u64_u32 %0, %1, %2, %3, %4"
        : "=v"(sum), "=s"(carries)
        : "v"(OPAQUE(2U)), "v"(threadIdx.x), "v"(-6LL));
    CHECK(sum == (2ULL * threadIdx.x) - 6 && carries == 0xf8);
}

KERNEL_TEST(gcn_computes_with_reals, 1, 8) {
    GIVES(-5.F, "v_fma_f32 %0, -|%1|, 2.0, abs(%2)", -3.F, -1.F, 0);
    GIVES(1.F, "v_add_f32_e64 %0, %1, %2 clamp mul:2", 0.25F, 0.5F, 0);
    GIVES(6.5F, "v_mov_b32 %0, 0.5\n v_fmac_f32 %0, %1, %2", 2.F, 3.F, 0);
    GIVES(INT_MIN, "v_cvt_i32_f32 %0, %1", -1e20F, 0, 0);
    GIVES((halves2{-8, 2.75}), "v_pk_add_f16 %0, %1, %2 neg_lo:[0,1] neg_hi:[0,1]", (halves2{2, 3}),
          (halves2{10, 0.25}), 0);
    GIVES(30.5F, "v_fma_mix_f32 %0, %1, %2, %3 op_sel:[1,0,0] op_sel_hi:[1,1,0]", (halves2{2, 3}),
          (halves2{10, 1}), 0.5F);
    GIVES(19.75F, "v_dot2_f32_f16 %0, %1, %2, %3", (halves2{2, -3}), (halves2{10, 0.25}), 0.5F);
    GIVES(7, "v_cmp_u_f32 vcc_lo, %1, %1\n v_cndmask_b32 %0, %2, %3, vcc_lo", NAN, 5, 7);

    GIVES(5.F, "v_mov_b32 v4, %1\n v_dual_mov_b32 v4, %2 :: v_dual_add_f32 %0, %2, v4", 2.F, 3.F,
          0);

    double wide = OPAQUE(1.5);
    asm("v_fma_f64 %0, %0, 0x40080000, -0.5" : "+v"(wide));
    CHECK(wide == 4);
}

static __device__ __noinline__ unsigned add_low(unsigned a, unsigned b) {
    asm volatile("v_add_co_u32 %0, vcc_lo, %0, %1" : "+v"(a) : "v"(b) : "vcc");
    return a;
}

KERNEL_TEST(gcn_keeps_named_registers_and_branches, 1, 32) {
    const unsigned lane = threadIdx.x;
    const unsigned low = add_low(~15U, lane);
    unsigned high = 7;
    asm volatile("v_add_co_ci_u32 %0, vcc_lo, 0, %0, vcc_lo" : "+v"(high) : : "vcc");
    CHECK(low == lane - 16 && high == 7 + (lane >= 16));

    unsigned long long pair = 0;
    asm("v_mov_b32 v4, v9\n v_mov_b32 v5, 1\n v_lshlrev_b64 v[4:5], %2, v[4:5]"
        : "={v[4:5]}"(pair)
        : "{v9}"(lane), "n"(4));
    CHECK(pair == (1ULL << 36) + (16 * lane));

    unsigned sum = 0;
    unsigned turns = 0;
    asm("v_cmp_gt_u32 vcc_lo, 5, %2\n"
        "s_bcnt1_i32_b32 %1, vcc_lo\n"
        "1: v_add_nc_u32 %0, %1, %0\n"
        "s_sub_u32 %1, %1, 1\n"
        "s_cmp_lg_u32 %1, 0\n"
        "s_cbranch_scc1 1b\n"
        "s_branch end%=\n"
        "v_mov_b32 %0, 0\n"
        "end%=:"
        : "+v"(sum), "=&s"(turns)
        : "v"(lane)
        : "vcc", "scc");
    CHECK(sum == 15 && turns == 0);
}

KERNEL_TEST(gcn_reads_other_lanes, 1, 64) {
    const unsigned lane = threadIdx.x % 32;
    const unsigned old = 0x11112222;
    GIVES(lane % 16 < 3 ? old : lane + 97, "v_add_nc_u32 %0, %1, %2 row_shr:3", lane, 100, 0);
    GIVES(lane % 16 == 15 ? 0 : lane + 1, "v_mov_b32_dpp %0, %1 row_shl:1 bound_ctrl:0", lane, 0,
          0);
    GIVES(lane / 4 == 5 ? lane ^ 1 : old,
          "v_mov_b32_dpp %0, %1 quad_perm:[1,0,3,2] row_mask:0x2 bank_mask:0x2", lane, 0, 0);
    GIVES(lane ^ 7, "v_mov_b32_dpp %0, %1 dpp8:[7, 6, 5, 4, 3, 2, 1, 0]", lane, 0, 0);
    GIVES(~lane & 16, "v_permlanex16_b32 %0, %1, 0, 0", lane, 0, 0);
    GIVES(lane ^ 8, "ds_swizzle_b32 %0, %1 offset:swizzle(SWAP, 8)", lane, 0, 0);
    GIVES((lane & 6) ^ 10, "ds_swizzle_b32 %0, %1 offset:swizzle(BITMASK_PERM, \"01pi0\")", lane, 0,
          0);
    GIVES((lane + 2) % 32, "ds_bpermute_b32 %0, %1, %2 offset:8\n s_waitcnt lgkmcnt(0)", 4 * lane,
          lane, 0);
    GIVES(lane + 9, "v_readlane_b32 vcc_lo, %1, 9\n v_add_nc_u32 %0, vcc_lo, %1", lane, 0, 0);
}

KERNEL_TEST(gcn_accesses_shared_memory, 1, 64) {
    __shared__ unsigned tile[2 * 64];
    __shared__ unsigned total;
    const unsigned own = threadIdx.x;
    const auto address_of = [](const unsigned *pointer) {
        return static_cast<unsigned>(reinterpret_cast<uintptr_t>(pointer));
    };
    if (own == 0) total = 0;
    words2 pair = {};
    asm volatile("ds_write2st64_b32 %1, %3, %4 offset1:1\n"
                 "s_waitcnt lgkmcnt(0)\n s_barrier\n"
                 "ds_read2_b32 %0, %2 offset0:64 offset1:0\n"
                 "ds_add_u32 %5, %3\n"
                 "s_waitcnt lgkmcnt(0)\n s_barrier"
                 : "=&v"(pair)
                 : "v"(address_of(&tile[own])), "v"(address_of(&tile[63 - own])), "v"(own),
                   "v"(~own), "v"(address_of(&total))
                 : "memory");
    CHECK(pair.x == ~(63 - own) && pair.y == 63 - own && total == 63 * 32);
    GIVES(-1, "ds_read_i8 %0, %1 offset:258", address_of(&tile[own]), 0, 0);
    GIVES(0x2222 + (own << 16), "ds_read_u16_d16_hi %0, %1", address_of(&tile[own]), 0, 0);
}

KERNEL_TEST(gcn_accesses_global_memory, 1, 32) {
    const unsigned lane = threadIdx.x;
    unsigned *own = &test.global[4 * lane];
    words4 loaded = {};
    unsigned old = 0;
    asm volatile("global_store_dwordx4 %2, %3, %4 slc\n"
                 "global_atomic_cmpswap %1, %5, %6, off offset:4 glc\n"
                 "flat_atomic_umax %5, %2\n"
                 "global_load_dwordx4 %0, %5, off glc dlc\n s_waitcnt vmcnt(0)"
                 : "=&v"(loaded), "=&v"(old)
                 : "v"(16 * lane), "v"(words4{40, 2, 3, lane}), "s"(&test.global[0]), "v"(own),
                   "v"(words2{9, 2})
                 : "memory");
    CHECK(old == 2 && loaded.x == max(40U, 16 * lane) && loaded.y == 9 && loaded.w == lane);

    /* As Composable Kernel masks an access. The buffer holds 20 lanes' words. */
    const auto base = reinterpret_cast<uintptr_t>(test.global);
    const words4 resource = {static_cast<unsigned>(base), static_cast<unsigned>(base >> 32),
                             16 * 20, 0x31014000};
    unsigned value = 77;
    asm volatile("v_cmpx_le_u32 1, %3\n"
                 "buffer_load_dword %0, %1, %2, 0 offen offset:%4\n"
                 "v_add_nc_u32 %0, 100, %0\n"
                 "s_mov_b32 exec_lo %5"
                 : "+v"(value)
                 : "v"(16 * lane), "s"(resource), "v"(lane % 2), "n"(12),
                   "s"(__builtin_amdgcn_read_exec_lo())
                 : "memory");
    const unsigned fetched = lane < 20 ? lane : 0;
    CHECK(value == (lane % 2 ? 100 + fetched : 77));
}
