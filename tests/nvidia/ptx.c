/* What the PTX target writes, where speed or meaning depends on it. Needs no GPU. */
#include "base/memory.h"
#include "base/text.h"
#include "contract/ptx_abi.h"
#include "hipcc/quick.h"

#include <stdlib.h>
#include <string.h>

static const char prelude[] =
    "#define SHARED __attribute__((shared))\n"
    "#define CONSTANT __attribute__((constant))\n"
    "#define THREAD __builtin_amdgcn_workitem_id_x()\n"
    "#define KERNEL extern \"C\" __global__ void\n"
    "extern \"C\" __device__ unsigned long long __anyhip_ballot(unsigned long long, int);\n";

static void build(const char *source) {
    test_enter_scratch_folder();
    char *text = xformat("%s%s", prelude, source);
    test_write_file("kernel.hip", text);
    free(text);
    EXPECT_SUCCESS(HIPCC("--genco", "kernel.hip", "-o", "kernel.co"));
}

static const char *ptx_of(const char *source) {
    build(source);
    const struct outcome dump = RUN("anyhip", "dump", "--target=sm_90", "kernel.co");
    EXPECT_SUCCESS(dump);
    return dump.output;
}

#define EXPECT_LACKS(text, part) (strstr(text, part) ? FAIL("'%s' is in:\n%s", part, text) : true)

TEST(memory_is_reached_in_its_own_address_space) {
    const char *ptx =
        ptx_of("struct alignas(16) quad { float v[4]; };\n"
               "struct table { int at[64]; };\n"
               "KERNEL k(quad *__restrict__ out, const quad *__restrict__ in, table order) {\n"
               "  SHARED quad tile[64]; tile[THREAD] = in[THREAD]; __builtin_amdgcn_s_barrier();\n"
               "  out[THREAD] = tile[order.at[THREAD]]; }\n");
    EXPECT_CONTAINS(ptx, "ld.global.nc.v");
    EXPECT_CONTAINS(ptx, "st.shared.v");
    EXPECT_CONTAINS(ptx, "st.global.v");
    EXPECT_LACKS(ptx, "cvta.shared");
    EXPECT_LACKS(ptx, ".local");
}

TEST(a_float_is_moved_before_a_store_cuts_it_short) {
    const char *ptx = ptx_of("KERNEL k(int *word, double *whole, double a) { *whole = a * a;\n"
                             "  *word = (int)__builtin_bit_cast(long, a * a); }\n");
    EXPECT_TIMES(ptx, "mov.b64 \t%rd", 1);
}

TEST(only_evenly_read_tables_use_the_constant_bank) {
    const char *ptx = ptx_of("CONSTANT int even[8], scattered[64], large[20000], escaping[16];\n"
                             "KERNEL k(int *out, int i, const int **kept) { *kept = escaping;\n"
                             "  *out = even[i] + scattered[THREAD] + large[i] + escaping[1]; }\n");
    EXPECT_CONTAINS(ptx, ".const .align 16 .b8 " PTX_BANK_SYMBOL "[32]");
    EXPECT_CONTAINS(ptx, ".entry " PTX_REFRESH_SYMBOL "(");
    EXPECT_TIMES(ptx, "ld.const.b32", 1);
    EXPECT_TIMES(ptx, "ld.global.nc.b32", 3);
}

TEST(a_kernel_is_compiled_without_those_that_share_its_variables) {
    build("__device__ int n; __device__ int twice(int x) { return 2 * x; }\n"
          "__device__ int (*chosen)(int) = twice;\n"
          "KERNEL good() { n = chosen(n); }\n"
          "KERNEL other() { n += 54321; chosen = twice; }\n"
          "KERNEL bad(int *p) { void *to[] = {&&a, &&b}; goto *to[n]; a: *p = 1; b: n = 2; }\n");
    const struct outcome good =
        RUN("anyhip", "dump", "--target=sm_90", "--kernel=good", "kernel.co");
    EXPECT_SUCCESS(good);
    EXPECT_CONTAINS(good.output, PTX_SEGMENT_SYMBOL);
    EXPECT_LACKS(good.output, "54321");
    const struct outcome all = RUN("anyhip", "dump", "--target=sm_90", "kernel.co");
    EXPECT_TIMES(all.output, ".entry ", 2);
    EXPECT_CONTAINS(all.output, "kernel bad: ");
}

TEST(a_choice_among_addresses_is_made_as_the_kernel_runs) {
    const char *ptx = ptx_of("__device__ int a, b, c, d, e;\n"
                             "KERNEL k(int **out, int i) { int *p = &e; switch (i) {\n"
                             "  case 0: p = &a; break; case 1: p = &b; break;\n"
                             "  case 2: p = &c; break; case 3: p = &d; } *out = p; }\n");
    EXPECT_CONTAINS(ptx, PTX_SEGMENT_SYMBOL);
}

TEST(only_recursion_leaves_the_stack_open) {
    EXPECT_CONTAINS(
        ptx_of("__device__ int f(int n) { return n < 2 ? n : f(n - 1) ^ f(n / 2) * n; }\n"
               "KERNEL k(int *p) { *p = f(*p); }\n"),
        PTX_OPEN_STACK_COMMENT);
    EXPECT_LACKS(ptx_of("__device__ __attribute__((noinline)) int f(int n) { return n * n; }\n"
                        "KERNEL k(int *p) { *p = f(p[0]) + f(p[1]); }\n"),
                 PTX_OPEN_STACK_COMMENT);
}

TEST(atomics_keep_their_scope_and_order) {
    const char *ptx =
        ptx_of("KERNEL k(int *p) {\n"
               "  __hip_atomic_fetch_add(p, 1, __ATOMIC_RELEASE, __HIP_MEMORY_SCOPE_AGENT);\n"
               "  __hip_atomic_fetch_max(p, 2, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_SYSTEM); }\n");
    const char *fence = strstr(ptx, ".gpu;");
    if (EXPECT(fence)) EXPECT_CONTAINS(fence, "atom.global.add.u32");
    EXPECT_CONTAINS(ptx, "atom.sys.max.s32");
}

TEST(a_restrict_pointer_is_read_again_after_a_barrier) {
    const char *ptx =
        ptx_of("KERNEL k(int *__restrict__ p) {\n"
               "  p[THREAD] = 1; __builtin_amdgcn_s_barrier(); p[99] = p[THREAD]; }\n");
    const char *barrier = strstr(ptx, "bar.sync");
    if (EXPECT(barrier)) EXPECT_CONTAINS(barrier, "ld.global");
    EXPECT_LACKS(ptx, "fence");
}

TEST(a_variadic_double_is_stored_no_wider_than_it_is_aligned) {
    const char *ptx =
        ptx_of("__device__ __attribute__((noinline)) double second(int *p, ...) {\n"
               "  __builtin_va_list a; __builtin_va_start(a, p);\n"
               "  *p = __builtin_va_arg(a, int); return __builtin_va_arg(a, double); }\n"
               "KERNEL k(int *p, double d) { p[1] = second(p, 1, d); }\n");
    EXPECT_CONTAINS(ptx, "+4]");
    for (const char *store = ptx; (store = strstr(store + 1, "b64 \t["));)
        EXPECT(strncmp(store + strcspn(store, "+]"), "+4]", 3) != 0);
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part)) count++;
    return count;
}

TEST(lanes_vote_only_on_branches_that_can_part_them) {
    static const char *const conditions[] = {"n > 3", "THREAD > 3"};
    int votes[2];
    for (int i = 0; i < 2; i++) {
        char *source = xformat("KERNEL k(unsigned *out, int n) {\n"
                               "  if (%s) out[THREAD] = __anyhip_ballot(0, out[64]);\n"
                               "  out[THREAD + 100] = 1; }\n",
                               conditions[i]);
        const char *ptx = ptx_of(source);
        EXPECT_LACKS(ptx, "activemask");
        votes[i] = count_of(ptx, "vote.sync");
        free(source);
    }
    EXPECT_EQ(votes[1], votes[0] + 1);
}

TEST(oversized_static_shared_memory_is_reserved_and_twins_are_bounded) {
    const char *ptx = ptx_of("KERNEL k(int *out) { SHARED int all[15000];\n"
                             "  all[out[0]] = 1; out[1] = all[out[2]]; }\n");
    EXPECT_EQ(ptx_reserved_bytes(ptx, "$k"), 60000);
    EXPECT_EQ(ptx_reserved_bytes(ptx, "$other"), 0);

    EXPECT_LACKS(ptx, ".maxntid");
    const struct outcome twin = RUN(test_prefix_path("libexec/anyhip/anyhip-kc"), "kernel",
                                    "--target=ptx", "--kernel=k", "--bounded", "kernel.co");
    EXPECT_CONTAINS(twin.output, ".entry $k(");
    EXPECT_CONTAINS(twin.output, ")\n.maxntid 1024\n{");
}

TEST(names_stay_distinct_in_ptx) {
    static const char *const names[][2] = {
        {"_Z1kv", "_Z1kv"}, {"x.managed", "$x$2emanaged"}, {"x$2e", "$x$242e"}, {"func", "$func"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char *symbol = ptx_symbol(names[i][0]);
        EXPECT_STRING(symbol, names[i][1]);
        free(symbol);
    }
}

TEST(a_computed_goto_is_refused_by_name) {
    build(
        "KERNEL k(int *p) { void *to[] = {&&a, &&b}; goto *to[*p]; a: p[1] = 1; b: p[2] = 2; }\n");
    const struct outcome outcome = RUN("anyhip", "dump", "--target=sm_90", "kernel.co");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_CONTAINS(outcome.output, "computed goto");
}

TEST(a_missing_libdevice_is_named_with_its_package) {
    build("KERNEL k(float *p) { *p = __builtin_expf(*p); }\n");
    const struct outcome outcome = RUN(test_prefix_path("libexec/anyhip/anyhip-kc"), "kernel",
                                       "--target=ptx", "--kernel=k", "kernel.co");
    EXPECT(outcome.status != 0);
    EXPECT_CONTAINS(outcome.output, "libdevice");
    EXPECT_CONTAINS(outcome.output, "nvidia-nvvm");
}
