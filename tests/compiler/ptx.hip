/* NVIDIA's inline assembly. On a GPU it is passed on, so there the hardware checks these values. */
#include "kernels/kernel_test.h"

/* %0 is the result, and %1 to %3 are the sources, each of 32 bits. */
#define GIVES(expected, text, a, b, c)                                                             \
    do {                                                                                           \
        unsigned result = 0;                                                                       \
        asm volatile(text : "=r"(result) : "r"(OPAQUE(a)), "r"(b), "r"(c));                        \
        CHECK(result == __builtin_bit_cast(unsigned, expected));                                   \
    } while (false)

static __device__ unsigned shared_address(const void *pointer) {
    return reinterpret_cast<uintptr_t>((__attribute__((address_space(3))) const void *)pointer);
}

KERNEL_TEST(ptx_computes, 1, 8) {
    GIVES(0x8ff0101, "prmt.b32 %0, %1, %2, 0x4b00;", 0x80000001, 8, 0);
    GIVES(8, "lop3.b32 %0, %1, %2, %3, (0xf0 & 0xcc) & ~0xaa;", 15, 12, 4);
    GIVES(0x22227f80, "cvt.pack.sat.s8.s32 .b32 %0, %1, %2, %3;", 300, -300, 0x11112222);
    GIVES(-2.F, "min.xorsign.abs.f32 %0, %1, %2;", -3.F, 2.F, 0);
    GIVES(-2, "bfe.s32 %0, %1, 28, 8;", 0xe0000000, 0, 0);
    GIVES(0, "shl.b32 %0, %1, %2;", 1, 32, 0);
    GIVES(0x80000001, "shf.r.wrap.b32 %0, %1, %2, 33;", 2, 1, 0);
    GIVES(97, "dp4a.s32.u32 %0, %1, %2, %3;", 0xff000000, 0x03000000, 100);
    GIVES(0x1.000002p0F, "add.rp.f32 %0, %1, 0f00800000;", 1.F, 0, 0);
    GIVES(1.F, "fma.rn.ftz.sat.f32 %0, %1, 2.0, %2;", 3.F, -1.F, 0);
    GIVES(0x4400c000, "fma.rn.f16x2 %0, %1, %2, %3;", 0x40003c00, 0x4000c000, 0);
    GIVES(1,
          "{ .reg .f32 t; .reg .pred p; tanh.approx.f32 t, %1; testp.notanumber.f32 p, t; selp.u32 "
          "%0, 1, 0, p; }",
          0xfff966da, 0, 0);
    GIVES(0xffa8c000, "cvt.rna.tf32.f32 %0, %1;", 0xffa8dbde, 0, 0);
    GIVES(0, "{ .reg .b64 w; mov.b64 w, {%1, %1}; bfe.u64 w, w, %2, 4; cvt.u32.u64 %0, w; }", -1,
          257, 0);
    GIVES(-128, "cvt.rmi.s8.f32 %0, %1;", -1e9F, 0, 0);
    GIVES(0x7bff, "{ .reg .b16 h; cvt.rz.f16.f32 h, %1; mov.b32 %0, {h, 0}; }", 1e9F, 0, 0);
    GIVES(0x3f80c040, "cvt.rn.bf16x2.f32 %0, %1, %2;", 1.F, -3.F, 0);

    double wide = 0;
    unsigned short narrow = 0;
    asm("cvt.rz.f64.u64 %0, %2; cvt.rn.f16.f32 %1, %3;"
        : "=d"(wide), "=h"(narrow)
        : "l"(OPAQUE(~0ULL)), "f"(OPAQUE(-2.F)));
    CHECK(wide == 0x1.fffffffffffffp63 && narrow == 0xc000);
}

static __device__ unsigned add_low(unsigned a, unsigned b) {
    asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
    return a;
}

static __device__ unsigned add_high(unsigned a, unsigned b) {
    asm volatile("addc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
    return a;
}

KERNEL_TEST(ptx_keeps_registers_and_branches, 1, 32) {
    const unsigned lane = threadIdx.x;
    const unsigned low = add_low(~15U, lane);
    const unsigned high = add_high(1, 2);
    CHECK(low == lane - 16 && high == 3 + (lane >= 16));
    GIVES(lane < 5 ? 8 : 9, "{ .reg .u32 t; sub.cc.u32 t, %1, 5; subc.u32 %0, 9, 0; }", lane, 0, 0);

    asm volatile("{ .reg .pred odd;");
    asm volatile("setp.ne.u32 odd, %0, 0;" : : "r"(lane % 2));
    GIVES(lane % 2 ? 4 : 6, "selp.u32 %0, 4, 6, odd; }", 0, 0, 0);

    GIVES(lane * (lane + 1) / 2,
          "{\n .reg .u32 i<2>; .reg .pred %%more; // a sum\n"
          "mov.u32 i0, 0; mov.u32 i1, %1;\n"
          "again: add.u32 i0, i0, i1;\n"
          "{ .reg .u32 i0; mov.u32 i0, 1; setp.ge.u32 %%more, i1, i0; }\n"
          "@%%more sub.u32 i1, i1, 1; @%%more bra again;\n"
          "mov.u32 %0, i0; }",
          lane, 0, 0);
}

KERNEL_TEST(ptx_knows_threads_and_warps, dim3(1, 2), 64) {
    const unsigned lane = threadIdx.x % 32;
    GIVES(lane, "mov.u32 %0, %laneid;", 0, 0, 0);
    GIVES(+blockIdx.y, "mov.u32 %0, %%ctaid.y;", 0, 0, 0);
    GIVES((1U << lane) - 1, "mov.u32 %0, %%lanemask_lt;", 0, 0, 0);
    GIVES(lane % 8 < 2 ? lane : (2 * lane) - 2,
          "{ .reg .pred p; .reg .b32 r; shfl.sync.up.b32 r|p, %1, 2, 0x1800, -1; @p add.u32 r, r, "
          "%1; mov.b32 %0, r; }",
          lane, 0, 0);
    GIVES(~7U, "{ .reg .pred p; setp.lt.u32 p, %1, 3; vote.sync.ballot.b32 %0, !p, 0xffffffff; }",
          lane, 0, 0);
    GIVES(0x11111111U << (lane % 4), "match.any.sync.b32 %0, %1, -1;", lane % 4, 0, 0);
    GIVES(31 * 16, "redux.sync.add.u32 %0, %1, -1;", lane, 0, 0);
    GIVES(10, "{ .reg .pred p; setp.lt.u32 p, %1, 5; bar.red.popc.u32 %0, 0, p; }", lane, 0, 0);
}

KERNEL_TEST(ptx_accesses_memory, 1, 32, 16 * 32) {
    extern __shared__ uint4 tile[];
    const unsigned lane = threadIdx.x;
    unsigned *own = &test.global[2 * lane];
    asm volatile("st.global.cs.v2.u32 [%0], {%1, -2};" : : "l"(own), "r"(lane) : "memory");
    long long extended = 0;
    unsigned old = 0;
    asm volatile(
        "ld.relaxed.gpu.global.s16 %0, [%2+4]; membar.gl;"
        "atom.acq_rel.gpu.cas.b32 %1, [%2 + 4], -2, 0x07060504; red.global.add.u32 [%3], 2;"
        : "=&l"(extended), "=&r"(old)
        : "l"(own), "l"(&test.global[100])
        : "memory");
    CHECK(extended == -2 && old == ~1U && own[1] == 0x07060504);

    tile[lane] = uint4{1, 1, 1, 1};
    asm volatile("cp.async.ca.shared.global.L2::128B [%0+8], [%1], %2, %3;"
                 "cp.async.commit_group; cp.async.wait_group 0; bar.sync 0;"
                 :
                 : "r"(shared_address(&tile[lane])), "l"(own), "n"(8), "r"(7)
                 : "memory");
    uint4 loaded;
    const uint4 *pointer = nullptr;
    asm volatile("{ .reg .u64 a; cvta.to.shared.u64 a, %5; ld.shared.v4.u32 {%0, %1, %2, %3}, [a]; "
                 "cvta.shared.u64 %4, a; }"
                 : "=r"(loaded.x), "=r"(loaded.y), "=r"(loaded.z), "=r"(loaded.w), "=l"(pointer)
                 : "l"(&tile[31 - lane])
                 : "memory");
    CHECK(loaded.y == 1 && loaded.z == 31 - lane && loaded.w == 0x060504);
    CHECK(pointer == &tile[31 - lane] && test.global[100] == 64);
}

/* The first warp produces and the second consumes, while the third stays out. */
KERNEL_TEST(ptx_barriers_hold_a_part_of_the_block, 2, 96) {
    __shared__ unsigned mail[32];
    __shared__ unsigned long long barrier;
    const unsigned lane = threadIdx.x % 32;
    for (unsigned round = 0; round < 3 && threadIdx.x < 64; round++) {
        if (threadIdx.x < 32) {
            mail[lane] = round + lane;
            asm volatile("bar.arrive 1, 64; bar.sync 2, 64;" ::: "memory");
        } else {
            asm volatile("bar.sync 1, 64;" ::: "memory");
            CHECK(mail[31 - lane] == round + 31 - lane);
            asm volatile("bar.arrive 2, 64;" ::: "memory");
        }
    }
    const unsigned address = shared_address(&barrier);
    if (threadIdx.x == 0)
        asm volatile("mbarrier.init.shared.b64 [%0], 96;" : : "r"(address) : "memory");
    __syncthreads();
    if (threadIdx.x >= 64) mail[lane] = 2 * lane;
    asm volatile("{ .reg .b64 state; .reg .pred done; mbarrier.arrive.shared.b64 state, [%0];"
                 "wait: mbarrier.test_wait.shared.b64 done, [%0], state; @!done bra wait; }"
                 :
                 : "r"(address)
                 : "memory");
    CHECK(mail[31 - lane] == 2 * (31 - lane));
}

/* A[row][k] is row + k, and B[k][column] is 1 where k is the column. */
KERNEL_TEST(ptx_multiplies_matrices, 1, 32) {
    alignas(16) __shared__ _Float16 a[16][8];
    const unsigned lane = threadIdx.x;
    const unsigned group = lane / 4;
    const unsigned column = 2 * (lane % 4);
    for (unsigned k = 0; k < 8 && lane < 16; k++) a[lane][k] = static_cast<_Float16>(lane + k);
    __syncthreads();
    const unsigned b = group / 2 == lane % 4 ? 0x3c00 << (16 * (group % 2)) : 0;
    float d[4] = {};
    asm volatile("{ .reg .b32 a<2>; ldmatrix.sync.aligned.m8n8.x2.shared.b16 {a0, a1}, [%4];"
                 "mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {a0, a1}, "
                 "{%5}, {%0, %1, %2, %3}; }"
                 : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
                 : "r"(shared_address(a[lane % 16])), "r"(b)
                 : "memory");
    CHECK(d[0] == group + column && d[1] == d[0] + 1 && d[2] == d[0] + 8 && d[3] == d[0] + 9);
}
