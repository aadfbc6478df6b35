/* What no device of ours can run gets a clear error, and spares the module's other kernels. */
#include "base/file.h"
#include "hipcc/quick.h"

#include <hip/hip_runtime_api.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char source[] =
    "#define KERNEL extern \"C\" __global__ void\n"
    "__device__ int elsewhere(int); extern __device__ int distant;\n"
    "__device__ void add(int *p) { asm(\"v_interp_p1_f32 %0, %0, attr0.x\" : \"+v\"(*p)); }\n"
    "KERNEL assembly(int *p) { add(p); }\n"
    "KERNEL builtin(int *p) { *p = __builtin_amdgcn_s_getreg(0); }\n"
    "KERNEL function(int *p) { *p = elsewhere(1); }\n"
    "KERNEL variable(int *p) { *p = distant; }\n"
    "KERNEL libc(int *p) { *p = __builtin_strlen(&\"text\"[*p]); }\n"
    "KERNEL jump(int *p) { void *to[] = {&&a, &&b}; goto *to[*p]; a: *p = 1; b: *p += 2; }\n"
    "KERNEL mode(int *p) { __builtin_amdgcn_set_fpenv(*p); }\n"
    "KERNEL setreg(int *p) { __builtin_amdgcn_s_setreg(1, *p); }\n"
    "__device__ int choose(bool far) { return far ? elsewhere(distant) : 7; }\n"
    "KERNEL innocent(int *p) { int lanes = 64; if (lanes == 32) add(p); *p = choose(false);\n"
    "  (void)__builtin_amdgcn_div_fixupf(1, 2, *p); }\n";

static hipModule_t load(const char *debug_flag) {
    hipModule_t module = NULL;
    test_enter_scratch_folder();
    test_write_file("kernels.hip", source);
    EXPECT_SUCCESS(
        HIPCC("--genco", "--offload-arch=gfx90a", debug_flag, "kernels.hip", "-o", "kernels.co"));
    EXPECT_OK(hipModuleLoad(&module, "kernels.co"));
    return module;
}

static hipError_t launch(hipModule_t module, const char *name, void *argument) {
    hipFunction_t function = NULL;
    hipError_t error = hipModuleGetFunction(&function, module, name);
    if (error != hipSuccess) return error;
    error = hipModuleLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, NULL,
                                  (void *[]){(void *)&argument}, NULL);
    return error == hipSuccess ? hipDeviceSynchronize() : error;
}

static const char *message_of(hipModule_t module, const char *name) {
    int errors = dup(STDERR_FILENO);
    FILE *log = fopen("log", "we");
    if (!EXPECT(log && errors >= 0)) exit(1);
    dup2(fileno(log), STDERR_FILENO);
    hipError_t error = launch(module, name, NULL);
    dup2(errors, STDERR_FILENO);
    close(errors);
    fclose(log);
    EXPECT(error != hipSuccess);
    return test_read_file("log");
}

TEST(each_kernel_is_told_what_it_lacks) {
    hipModule_t module = load("-g0");
    EXPECT_CONTAINS(
        message_of(module, "assembly"),
        "kernel assembly: in add(int*): the inline assembly \"v_interp_p1_f32 %0, %0, attr0.x\"");
    EXPECT_CONTAINS(message_of(module, "builtin"), "s_getreg can read only MODE");
    EXPECT_CONTAINS(message_of(module, "function"), "function 'elsewhere(int)' is not defined");
    EXPECT_CONTAINS(message_of(module, "variable"), "variable 'distant' is not defined");
    EXPECT_CONTAINS(message_of(module, "libc"), "function 'strlen' is not defined");
    EXPECT_CONTAINS(message_of(module, "jump"), "kernel jump: a computed goto");
    EXPECT_CONTAINS(message_of(module, "mode"), "cannot change its rounding");
    EXPECT_CONTAINS(message_of(module, "setreg"), "__builtin_amdgcn_s_setreg is not supported");

    int *result = NULL;
    if (!EXPECT_OK(hipHostMalloc((void **)&result, sizeof *result, 0))) return;
    EXPECT_OK(launch(module, "innocent", result));
    EXPECT_EQ(*result, 7);
    EXPECT_OK(hipHostFree(result));
    EXPECT_OK(hipModuleUnload(module));
}

TEST(with_debug_information_the_line_is_named) {
    hipModule_t module = load("-g");
    EXPECT_CONTAINS(message_of(module, "assembly"), "kernel assembly: kernels.hip:3: the inline");
    EXPECT_CONTAINS(message_of(module, "function"), "kernel function: kernels.hip:6: the device");
    EXPECT_OK(hipModuleUnload(module));
}

TEST(the_build_names_each_place) {
    test_enter_scratch_folder();
    test_write_file("kernels.hip", source);
    const struct outcome build = HIPCC("-Werror", "-c", "kernels.hip");
    EXPECT_EQ(build.status, 0);
    EXPECT_CONTAINS(build.output,
                    "kernels.hip:3:31: warning: the inline assembly \"v_interp_p1_f32");
    EXPECT_CONTAINS(build.output, "kernels.hip:5:31: warning: s_getreg can read only");
    EXPECT_CONTAINS(build.output, "kernels.hip:9:48: warning: a computed goto");
    EXPECT_CONTAINS(build.output, "kernels.hip:11:25: warning: __builtin_amdgcn_s_setreg is not");
    EXPECT(!*HIPCC("-w", "-c", "kernels.hip").output);
}

TEST(ptx_is_adapted_after_macros_and_keeps_its_lines) {
    test_enter_scratch_folder();
    test_write_file("a.hip", "#define TURNS (2 * ONE)\n"
                             "#define ONE 1\n"
                             "#define OUT(letter, x) \"=\" #letter(x)\n"
                             "__global__ void good(float *p, char c = '\"', int n = 1'0) {\n"
                             "#pragma unroll TURNS\n"
                             "  for (int i = 0; i < n; i++)\n"
                             "    asm(R\"(cvt.rn.f32.u32 %0, %laneid;)\" : OUT(f, p[i]));\n"
                             "  asm(\"membar.gl;\\n wgmma.fence.sync.aligned;\" : : \"l\"(p));\n"
                             "}\n");
    const struct outcome build = HIPCC("-c", "a.hip");
    EXPECT_EQ(build.status, 0);
    EXPECT_CONTAINS(build.output, "a.hip:8:3: warning: the inline assembly "
                                  "\"wgmma.fence.sync.aligned\" is not supported on the CPU");
    EXPECT(!strstr(build.output, "a.hip:7"));
}

TEST(a_constructor_that_would_never_run_is_refused) {
    test_enter_scratch_folder();
    test_write_file("a.hip", "struct S { int x; __device__ S() { x = 1; } }; __device__ S s;\n"
                             "__global__ void get(int *p) { *p = s.x; }\n");
    EXPECT_SUCCESS(HIPCC("--genco", "-fgpu-allow-device-init", "a.hip", "-o", "a.co"));
    const struct outcome outcome = RUN("anyhip", "dump", "--target=cpu", "a.co");
    EXPECT(outcome.status != 0);
    EXPECT_CONTAINS(outcome.output, "(-fgpu-allow-device-init) are not supported");
}
