/* What hipRTC does without a device. */
#include "contract/image.h"
#include "hiprtc/programs.h"

#include <string.h>

TEST(errors_name_the_source_and_its_line) {
    hiprtcProgram program = create("\xef\xbb\xbf// caf\xe9\r\nint x = nonsense;");
    EXPECT_EQ(hiprtcCompileProgram(program, 0, NULL), HIPRTC_ERROR_COMPILATION);
    char *log = log_of(program);
    EXPECT_CONTAINS(log, "my \"source\".cu:2:9: error: use of undeclared identifier");
    free(log);
    size_t size = 0;
    EXPECT_EQ(hiprtcGetCodeSize(program, &size), HIPRTC_ERROR_INVALID_PROGRAM);
    EXPECT_OK(hiprtcDestroyProgram(&program));
}

TEST(name_expressions_are_lowered) {
    static const char *const names[][2] = {{"fill<float, (1 + 2)>", "_Z4fillIfLi3EEvPT_"},
                                           {"&space::plain", "_ZN5space5plainEv"},
                                           {" &space::value", "_ZN5space5valueE"},
                                           {"table", "table"},
                                           {"größe", "größe"}};
    hiprtcProgram program =
        create("template <class T, int N> __global__ void fill(T *out) { *out = N; }\n"
               "namespace space { __global__ void plain() {} __device__ int value; }\n"
               "__constant__ float table[4];\n"
               "extern \"C\" __global__ void größe() {} // no newline \\");
    for (size_t i = 0; i < COUNT_OF(names); i++)
        EXPECT_OK(hiprtcAddNameExpression(program, names[i][0]));
    const char *symbol = NULL;
    EXPECT_EQ(hiprtcGetLoweredName(program, "table", &symbol),
              HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION);
    struct text code = compile(program, "-w");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        EXPECT_OK(hiprtcGetLoweredName(program, names[i][0], &symbol));
        EXPECT_STRING(symbol, names[i][1]);
    }
    EXPECT_EQ(hiprtcGetLoweredName(program, "other", &symbol),
              HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID);
    EXPECT_EQ(hiprtcAddNameExpression(program, "late"),
              HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION);
    text_free(&code);
    EXPECT_OK(hiprtcDestroyProgram(&program));
}

/* Equal images let the kernel cache serve a later run. */
TEST(headers_are_found_under_any_name_and_the_image_is_reproducible) {
    const char *names[] = {"a.h", "deep/er/b.h", "../c.h", "/absolute/d.h"};
    const char *headers[] = {"#define A 1", "#define B 2", "#define C 3",
                             "__device__ const char *d = __FILE__;"};
    struct hash hashes[2] = {0};
    for (int i = 0; i < 2; i++) {
        hiprtcProgram program = NULL;
        EXPECT_OK(hiprtcCreateProgram(&program,
                                      "#include \"a.h\"\n#include <deep/er/b.h>\n"
                                      "#include \"../c.h\"\n#include \"/absolute/d.h\"\n"
                                      "static_assert(A + B + C == 6);\n"
                                      "__global__ void k(__half *h) { *h = __float2half(1); }",
                                      NULL, 4, headers, names));
        struct text code = compile(program, "-g");
        hashes[i] = hash_bytes(code.data, code.length);
        text_free(&code);
        EXPECT_OK(hiprtcDestroyProgram(&program));
    }
    EXPECT(hash_equals(hashes[0], hashes[1]));
}

TEST(the_architecture_reaches_the_image) {
    hiprtcProgram program = create("static_assert(__AMDGCN_WAVEFRONT_SIZE == 64);");
    struct text code = compile(program, "--gpu-architecture=gfx90a:sramecc+:xnack-");
    struct image image;
    if (EXPECT_EQ(image_read(code.data, code.length, &image), NULL)) EXPECT_EQ(image.warp_size, 64);
    text_free(&code);
    EXPECT_OK(hiprtcDestroyProgram(&program));
}

static void expect_to_compile(const char *source, const char *option) {
    hiprtcProgram program = create(source);
    struct text code = compile(program, option);
    text_free(&code);
    EXPECT_OK(hiprtcDestroyProgram(&program));
}

TEST(no_option_takes_the_built_in_declarations_away) {
    expect_to_compile("__device__ __hip_fp4_e2m1 four;", "-hip-pch");
    expect_to_compile("__device__ __hip_fp6_e2m3 six;", "-nogpuinc");
}

TEST(a_source_may_include_the_standard_types) {
    expect_to_compile("#include <cstdint>\n#include <ctime>\n#include <type_traits>\n"
                      "static_assert(std::is_same<int64_t, long>::value, \"\");\n"
                      "static_assert(__hip_internal::is_same<std::ptrdiff_t, long>::value, \"\");",
                      "-std=c++14");
}

TEST(a_source_may_define_the_standard_types) {
    expect_to_compile("typedef long long int64_t; typedef char int8_t;\n"
                      "using uintptr_t = unsigned long long;\n"
                      "typedef short int_fast16_t; typedef long long intmax_t, int_least64_t;\n"
                      "using __hip_internal::is_same;\n"
                      "static_assert(is_same<uint64_t, __hip_internal::uint64_t>::value);\n"
                      "static_assert(is_same<std::ptrdiff_t, __hip_int64_t>::value);\n"
                      "__global__ void count(uint64_t *sum) { atomicAdd(sum, clock64()); }",
                      "-D__HIPRTC_PTRDIFF_T_IS_LONG_LONG__=1");
}

TEST(a_source_may_take_the_standard_types_from_rocms_namespace) {
    expect_to_compile("using __hip_internal::int32_t; using __hip_internal::int64_t;\n"
                      "__global__ void widen(int64_t *to, int32_t from) { *to = from; }",
                      "-O1");
    expect_to_compile("using __hip_internal::uint64_t; using __hip_internal::size_t;", "-O1");
    expect_to_compile("using namespace __hip_internal; static_assert(sizeof(int64_t) == 8);",
                      "-O1");
}

TEST(a_failed_link_fills_the_error_log) {
    char log[200] = "";
    hipJitOption options[] = {HIPRTC_JIT_ERROR_LOG_BUFFER, HIPRTC_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
    void *values[] = {log, (void *)sizeof log};
    hiprtcLinkState state = NULL;
    EXPECT_OK(hiprtcLinkCreate(2, options, values, &state));
    char rubbish[] = "rubbish";
    EXPECT_EQ(hiprtcLinkAddData(state, HIPRTC_JIT_INPUT_PTX, rubbish, 7, NULL, 0, NULL, NULL),
              HIPRTC_ERROR_INVALID_INPUT);
    EXPECT_OK(
        hiprtcLinkAddData(state, HIPRTC_JIT_INPUT_LLVM_BITCODE, rubbish, 7, NULL, 0, NULL, NULL));
    void *code = NULL;
    size_t size = 0;
    EXPECT_EQ(hiprtcLinkComplete(state, &code, &size), HIPRTC_ERROR_LINKING);
    EXPECT_CONTAINS(log, "input-0");
    EXPECT_OK(hiprtcLinkDestroy(state));
    EXPECT_EQ(hiprtcLinkDestroy(state), HIPRTC_ERROR_INVALID_INPUT);
}

TEST(bad_arguments_and_dead_handles_get_errors) {
    hiprtcProgram program = NULL;
    EXPECT_EQ(hiprtcCreateProgram(&program, NULL, NULL, 0, NULL, NULL), HIPRTC_ERROR_INVALID_INPUT);
    EXPECT_EQ(hiprtcCreateProgram(&program, "", NULL, 1, NULL, NULL), HIPRTC_ERROR_INVALID_INPUT);
    program = create("");
    hiprtcProgram copy = program;
    EXPECT_EQ(hiprtcCompileProgram(program, -1, NULL), HIPRTC_ERROR_INVALID_INPUT);
    EXPECT_OK(hiprtcDestroyProgram(&program));
    EXPECT_EQ(hiprtcCompileProgram(copy, 0, NULL), HIPRTC_ERROR_INVALID_PROGRAM);
    EXPECT_EQ(hiprtcGetBitcodeSize(copy, NULL), HIPRTC_ERROR_INVALID_INPUT);
    EXPECT_EQ(hiprtcDestroyProgram(&copy), HIPRTC_ERROR_INVALID_PROGRAM);
    EXPECT_STRING(hiprtcGetErrorString(HIPRTC_ERROR_LINKING), "HIPRTC_ERROR_LINKING");
}
