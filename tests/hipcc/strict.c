/* What --strict refuses and the default takes, and `anyhip dump` for AMD's GPUs. */
#include "base/text.h"
#include "hipcc/quick.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SHARED "__attribute__((shared)) "
#define USES_SHARED(bytes)                                                                         \
    "__global__ void big(char *out) {\n"                                                           \
    "    " SHARED "volatile char tile[" bytes "];\n"                                               \
    "    tile[*out] = 1;\n"                                                                        \
    "}\n"

static struct outcome build(const char *source, const char *first, const char *second) {
    test_write_file("a.hip", source);
    return HIPCC("-c", "a.hip", first, second);
}

TEST(the_real_back_end_has_the_last_word) {
    static const char *const rows[][2] = {
        {USES_SHARED("65537"), "local memory (65537) exceeds limit (65536)"},
        {"__global__ void deep(int *p) { volatile char own[1 << 19]; own[*p] = 1; }",
         "stack frame size"},
        {"__global__ void odd() { asm volatile(\"s_no_such_thing\"); }", "invalid instruction"},
        {"__device__ int absent(); __global__ void calls(int *p) { *p = absent(); }",
         "undefined symbol in the device code for gfx1030: absent()"},
        {"__global__ void sine(double *p) { *p = __builtin_sin(*p); }", "back end refuses"},
    };
    test_enter_scratch_folder();
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        EXPECT_SUCCESS(build(rows[i][0], "", ""));
        struct outcome outcome = build(rows[i][0], "--strict", "");
        EXPECT_EQ(outcome.status, 1);
        EXPECT_CONTAINS(outcome.output, rows[i][1]);
    }
    EXPECT_SUCCESS(build(USES_SHARED("65536"), "--strict", ""));
    EXPECT_SUCCESS(build(USES_SHARED("65537"), "--strict", "--offload-arch=gfx950"));
    EXPECT_SUCCESS(build("__device__ int absent(); __device__ int unused() { return absent(); }",
                         "--strict", "-g"));
}

TEST(the_variable_does_the_same_in_every_kind_of_build) {
    test_enter_scratch_folder();
    setenv("ANYHIP_STRICT", "1", 1);
    EXPECT_CONTAINS(build(USES_SHARED("70000"), "--offload-arch=gfx950,gfx942", "").output,
                    "refuses the device code for gfx942");
    EXPECT_CONTAINS(HIPCC("--genco", "a.hip").output, "exceeds limit");
    EXPECT_SUCCESS(HIPCC("-fgpu-rdc", "-fPIC", "-c", "a.hip"));
    EXPECT_CONTAINS(HIPCC("-shared", "a.o").output, "exceeds limit");
    EXPECT_SUCCESS(HIPCC("-shared", "--no-strict", "a.o"));
    setenv("ANYHIP_STRICT", "maybe", 1);
    EXPECT_CONTAINS(HIPCC("-c", "a.hip").output, "ANYHIP_STRICT cannot be 'maybe'");
    unsetenv("ANYHIP_STRICT");
}

/* Each row is the body of a device function: one that ROCm 7 refuses, and its nearest that it
 * takes. */
static const char *const spellings[][2] = {
    {"constexpr int lanes = warpSize", "int lanes = warpSize / 2"},
    {"__fadd_rd(1, 2)", "__fadd_rn(1, 2)"},
    {"__ballot_sync(~0U, 1)", "__ballot_sync(~0ULL, 1)"},
    {"__shfl_sync(~0ULL, float2(), 0)", "__shfl_sync(~0ULL, __half2(), 0)"},
    {"__match_any(short())", "__match_any(1.0)"},
    {"__reduce_add_sync(~0ULL, 1.0f)", "__reduce_add_sync(~0ULL, 1)"},
    {"uint3 index = threadIdx", "dim3 index = threadIdx"},
    {"hipLaunchParm first", "hipDataType type = HIPBLAS_R_32F"},
    {"hipblasComplex number", "hipComplex number"},
    {"hipblasDoubleComplex wide", "constexpr __half zero = __half_raw{}"},
    {"__ldcs((int *)0)", "__ldcs((__half *)0)"},
    {"atomicAdd((__half *)0, __half())", "unsafeAtomicAdd((__half *)0, __half())"},
    {"__hmax2(__half2(), __half2())", "__hmax2(__hip_bfloat162(), __hip_bfloat162())"},
    {"__bfloat162int_rn(1.0f)", "__half2int_rn(1.0f)"},
    {"int2 pair; pair <<= 1", "int2 pair; pair += 1; pair <<= pair"},
    {"-uint2()", "-int2()"},
    {"cooperative_groups::this_grid().num_blocks()", "cooperative_groups::this_grid().size()"},
    {"surfCubemapLayeredread((int *)0, hipSurfaceObject_t(), 0, 0, 0)",
     "surfCubemapLayeredread((int *)0, hipSurfaceObject_t(), 0, 0, 0, 0)"},
    {"surf1Dread<int>(hipSurfaceObject_t(), 0)", "tex1D<float>(hipTextureObject_t(), 0)"},
    {"sizeof(&hipExtModuleLaunchKernel)", "sizeof(&hipModuleLaunchKernel)"},
    {"sizeof(std::thread)", "sizeof(std::size_t)"},
};

static bool mentions_line(const char *output, size_t line) {
    char place[32];
    snprintf(place, sizeof place, "a.hip:%zu:", line);
    return strstr(output, place);
}

TEST(the_headers_lack_what_rocms_lack) {
    test_enter_scratch_folder();
    struct text source = {0};
    for (size_t line = 0; line < 2 * COUNT_OF(spellings); line++)
        text_format(&source, "__device__ void f%zu() { %s; }\n", line,
                    spellings[line / 2][line % 2]);
    test_write_file("a.hip", source.data);
    text_free(&source);
#define CHECK_SYNTAX(...)                                                                          \
    RUN("hipcc", __VA_ARGS__, "--cuda-device-only", "-fsyntax-only", "-w", "-ferror-limit=0",      \
        "-include", "hip/hip_fp16.h", "-include", "hip/hip_bf16.h", "-include",                    \
        "hip/hip_cooperative_groups.h", "-include", "hipblas/hipblas.h", "a.hip")
    EXPECT_SUCCESS(CHECK_SYNTAX("--no-strict", "--offload-arch=gfx1030"));
    const char *strict = CHECK_SYNTAX("--strict", "--offload-arch=gfx1030").output;
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (!mentions_line(strict, 2 * i + 1)) EXPECT_STRING(spellings[i][0], "refused");
        if (mentions_line(strict, 2 * i + 2)) EXPECT_STRING(spellings[i][1], "accepted");
    }
    EXPECT_CONTAINS(CHECK_SYNTAX("--strict", "--offload-arch=gfx942").output, "has no textures");
}

TEST(the_old_places_of_headers_are_left_to_the_program) {
    test_enter_scratch_folder();
    test_write_file("a.c", "#include <hipblas.h>\n");
    EXPECT_SUCCESS(RUN("hipcc", "-xc", "-fsyntax-only", "a.c"));
    EXPECT_CONTAINS(RUN("hipcc", "--strict", "-xc", "-fsyntax-only", "a.c").output,
                    "'hipblas.h' file not found");
}

static long figure(const char *listing, const char *name) {
    const char *line = strstr(listing, name);
    return line ? strtol(line + strlen(name), NULL, 10) : -1;
}

TEST(dump_shows_what_a_kernel_needs_on_an_amd_gpu) {
    static const char source[] =
        USES_SHARED("65536") "extern \"C\" __device__ float __ocml_exp_f32(float);\n"
                             "extern \"C\" __device__ unsigned __anyhip_thread_id(unsigned);\n"
                             "extern \"C\" __device__ int printf(const char *, ...);\n"
                             "__device__ __attribute__((noinline)) float helper(float x) {\n"
                             "    printf(\"%f\", x);\n"
                             "    return __ocml_exp_f32(x) + __anyhip_thread_id(0);\n"
                             "}\n"
                             "__global__ void calls(float *p) { *p = helper(*p); }\n"
                             "__global__ void spills(volatile float *p) {\n"
                             "    float kept[200];\n"
                             "    _Pragma(\"unroll\") for (int i = 0; i < 200; i++) kept[i] = *p;\n"
                             "    _Pragma(\"unroll\") for (int i = 0; i < 200; i++) *p = kept[i];\n"
                             "}\n";
    test_enter_scratch_folder();
    EXPECT_SUCCESS(build(source, "--offload-arch=gfx1030,gfx942", ""));
    const char *big = RUN("anyhip", "dump", "--target=gfx942", "--kernel=big", "a.o").output;
    EXPECT_EQ(figure(big, "; shared memory bytes per block: "), 65536);
    EXPECT_EQ(figure(big, "; occupancy in warps per SIMD: "), 4); /* one block of 16 warps */
    EXPECT_EQ(figure(big, "; vector spills: "), 0);
    EXPECT_TIMES(big, "s_endpgm", 1);
    EXPECT_TIMES(big, "warning", 0);

    const char *spills = RUN("anyhip", "dump", "--target=gfx942", "--kernel=spills", "a.o").output;
    EXPECT(figure(spills, "; vector spills: ") >= 200 - 128);

    const char *calls = RUN("anyhip", "dump", "--target=gfx1100", "--kernel=calls", "a.o").output;
    EXPECT_CONTAINS(calls, "built with the macros and the warp size of gfx1030");
    EXPECT(figure(calls, "; vector registers: ") > 0);
    EXPECT_CONTAINS(calls, "v_exp_f32");
    EXPECT_CONTAINS(calls, "s_delay_alu"); /* new in gfx11 */
    EXPECT_TIMES(calls, "not counted", 1);
    EXPECT_CONTAINS(RUN("anyhip", "dump", "--target=gfx1039", "a.o").output, "invalid target ID");
}
