/* Code from hipRTC runs. */
#include "hiprtc/programs.h"

#include <hip/hip_runtime_api.h>

/* Runs a kernel that takes an `int *` in 32 threads, and returns what it leaves there. */
static int run(const void *code, const char *name) {
    hipModule_t module = NULL;
    hipFunction_t kernel = NULL;
    void *device = NULL;
    int result = 0;
    EXPECT_OK(hipModuleLoadData(&module, code));
    EXPECT_OK(hipModuleGetFunction(&kernel, module, name));
    EXPECT_OK(hipMalloc(&device, sizeof result));
    EXPECT_OK(hipMemset(device, 0, sizeof result));
    void *arguments[] = {&device};
    EXPECT_OK(hipModuleLaunchKernel(kernel, 1, 1, 1, 32, 1, 1, 0, NULL, arguments, NULL));
    EXPECT_OK(hipMemcpy(&result, device, sizeof result, hipMemcpyDeviceToHost));
    EXPECT_OK(hipFree(device));
    EXPECT_OK(hipModuleUnload(module));
    return result;
}

TEST(a_template_named_by_an_expression_runs_and_has_a_heap) {
    hiprtcProgram program = create("template <int N> __global__ void sum(int *out) {\n"
                                   "    void *volatile spare = malloc(1);\n"
                                   "    free(spare);\n"
                                   "    int *volatile term = new int(N * FACTOR * threadIdx.x);\n"
                                   "    atomicAdd(out, *term);\n"
                                   "    delete term;\n"
                                   "}");
    EXPECT_OK(hiprtcAddNameExpression(program, "sum<3>"));
    struct text code = compile(program, "-DFACTOR=2");
    const char *symbol = NULL;
    EXPECT_OK(hiprtcGetLoweredName(program, "sum<3>", &symbol));
    EXPECT_EQ(run(code.data, symbol), 3 * 2 * (31 * 32 / 2));
    text_free(&code);
    EXPECT_OK(hiprtcDestroyProgram(&program));
}

TEST(linked_programs_run) {
    static const char *const sources[] = {"__device__ int weight(); extern \"C\" __global__ void "
                                          "sum(int *out) { atomicAdd(out, weight()); }",
                                          "__device__ int weight() { return 5; }"};
    hiprtcLinkState state = NULL;
    EXPECT_OK(hiprtcLinkCreate(0, NULL, NULL, &state));
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        hiprtcProgram program = create(sources[i]);
        struct text bitcode = compile(program, "-fgpu-rdc");
        EXPECT_OK(hiprtcLinkAddData(state, HIPRTC_JIT_INPUT_LLVM_BITCODE, bitcode.data,
                                    bitcode.length, "part", 0, NULL, NULL));
        text_free(&bitcode);
        EXPECT_OK(hiprtcDestroyProgram(&program));
    }
    void *code = NULL;
    size_t size = 0;
    if (EXPECT_OK(hiprtcLinkComplete(state, &code, &size))) EXPECT_EQ(run(code, "sum"), 5 * 32);
    EXPECT_OK(hiprtcLinkDestroy(state));
}

/* Gives 1 if floats flush, plus 2 if doubles do, 4 if halves do, and 8 if printf returns 0. */
static int modes_under(const char *option) {
    hiprtcProgram program =
        create("extern \"C\" __global__ void probe(int *out) {\n"
               "    const int one = *(volatile int *)out + 1;\n"
               "    __syncthreads();\n"
               "    if (threadIdx.x != 0) return;\n"
               "    const _Float16 small = __builtin_bit_cast(_Float16, (short)one);\n"
               "    *out = (__int_as_float(one) == 0) + 2 * (__longlong_as_double(one) == 0) +\n"
               "           4 * (small == 0) + 8 * (printf(\"%s\\n\", \"probed\") == 0);\n"
               "}");
    struct text code = compile(program, option);
    const int modes = run(code.data, "probe");
    text_free(&code);
    EXPECT_OK(hiprtcDestroyProgram(&program));
    return modes;
}

TEST(options_that_change_results_reach_the_kernel) {
    EXPECT_EQ(modes_under("-fcuda-flush-denormals-to-zero"), 1);
    EXPECT_EQ(modes_under("-fdenormal-fp-math=preserve-sign"), 7);
    setenv("HIPRTC_COMPILE_OPTIONS_APPEND", " -fgpu-flush-denormals-to-zero  -O1", 1);
    EXPECT_EQ(modes_under("-mprintf-kind=buffered"), 9);
    EXPECT_EQ(modes_under("-fno-gpu-flush-denormals-to-zero"), 0);
    unsetenv("HIPRTC_COMPILE_OPTIONS_APPEND");
}
