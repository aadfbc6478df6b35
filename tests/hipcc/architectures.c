/* Builds for several architectures, and which of them runs. */
#include "base/memory.h"
#include "hipcc/quick.h"

#include <stdlib.h>

#define BOTH "--offload-arch=gfx90a:xnack-,gfx1100"

/* `put` stores its warp size, plus 1000 on a gfx1100. With FAULT, warps of 64 overrun. */
static const char kernel[] = "#ifndef __gfx1100__\n"
                             "#define __gfx1100__ 0\n"
                             "#endif\n"
                             "__device__ int value();\n"
                             "#ifndef ELSEWHERE\n"
                             "__device__ int value() {\n"
                             "    return __builtin_amdgcn_wavefrontsize() + 1000 * __gfx1100__;\n"
                             "}\n"
                             "#endif\n"
                             "#ifndef ONLY_VALUE\n"
                             "extern \"C\" __global__ void put(int *out, int overruns) {\n"
                             "    out[overruns && __AMDGCN_WAVEFRONT_SIZE == 64] = value();\n"
                             "}\n"
                             "extern \"C\" const void *put_address() { return (void *)put; }\n"
                             "#endif\n";

/* Runs `put` of the code object or hipRTC source that it is given, or else its own. */
static const char program[] =
    "#include <hip/hip_runtime_api.h>\n"
    "#include <hip/hiprtc.h>\n"
    "#include <stdio.h>\n"
    "#include <stdlib.h>\n"
    "#include <string.h>\n"
    "__attribute__((weak)) const void *put_address(void);\n"
    "static int load(hipModule_t *module, int count, const char **words) {\n"
    "    static char code[1 << 20];\n"
    "    hiprtcProgram program;\n"
    "    if (!strchr(words[0], '#')) return hipModuleLoad(module, words[0]);\n"
    "    return hiprtcCreateProgram(&program, words[0], 0, 0, 0, 0) ||\n"
    "           hiprtcCompileProgram(program, count - 1, words + 1) ||\n"
    "           hiprtcGetCode(program, code) || hipModuleLoadData(module, code);\n"
    "}\n"
    "int main(int count, const char **words) {\n"
    "    int *out, result, overruns = !!getenv(\"FAULT\"), error;\n"
    "    void *arguments[] = {&out, &overruns};\n"
    "    hipDeviceProp_t device;\n"
    "    hipModule_t module;\n"
    "    hipFunction_t put;\n"
    "    if ((error = hipGetDeviceProperties(&device, 0)) || (error = hipMalloc((void **)&out, 4)) "
    "||\n"
    "        (count > 1 && (error = load(&module, count - 1, words + 1))) ||\n"
    "        (error = count > 1 ? hipModuleGetFunction(&put, module, \"put\")\n"
    "                           : hipGetFuncBySymbol(&put, put_address())) ||\n"
    "        (error = hipModuleLaunchKernel(put, 1, 1, 1, 1, 1, 1, 0, 0, arguments, 0)) ||\n"
    "        (error = hipMemcpy(&result, out, 4, hipMemcpyDefault)))\n"
    "        return puts(hipGetErrorName(error)), 1;\n"
    "    printf(\"%s %d %d;\", device.gcnArchName, device.warpSize, result);\n"
    "    return hipFree(out);\n"
    "}\n";

#define NARROW "gfx1100 32 1032;"
#define WIDE "gfx90a 64 64;"
#define ON_WIDE(...) RUN("env", "ANYHIP_ARCH=gfx90a", __VA_ARGS__)

static void begin(void) {
    test_enter_scratch_folder();
    test_write_file("a.hip", kernel);
    test_write_file("main.c", program);
    EXPECT_SUCCESS(HIPCC("-O0", "-c", "main.c"));
}

#define LINK(...) EXPECT_SUCCESS(HIPCC("main.o", __VA_ARGS__, "-lhiprtc"))

TEST(a_setting_picks_the_one_that_runs_and_the_checker_runs_both) {
    begin();
    LINK(BOTH, "a.hip");
    EXPECT_STRING(RUN("./a.out").output, NARROW);
    EXPECT_STRING(ON_WIDE("./a.out").output, WIDE);
    const char *absent = RUN("env", "ANYHIP_ARCH=gfx90a:xnack+", "./a.out").output;
    EXPECT_CONTAINS(absent, "it was built for gfx90a:xnack-, gfx1100");
    EXPECT_CONTAINS(absent, "hipErrorNoBinaryForGpu");
    EXPECT_CONTAINS(RUN("env", "ANYHIP_ARCH=sm_90", "./a.out").output, "cannot be 'sm_90'");

    struct outcome clean = RUN("anyhip", "check", "./a.out");
    EXPECT_SUCCESS(clean);
    EXPECT_TIMES(clean.output, NARROW, 1);
    EXPECT_TIMES(clean.output, WIDE, 1);
    EXPECT_CONTAINS(RUN("env", "FAULT=1", "anyhip", "check", "./a.out").output, "out-of-bounds");
    EXPECT_SUCCESS(RUN("env", "FAULT=1", "ANYHIP_ARCH=gfx1100", "anyhip", "check", "./a.out"));

    EXPECT_STRING(RUN("./a.out", kernel).output, NARROW);
    EXPECT_STRING(ON_WIDE("./a.out", kernel).output, WIDE);
    EXPECT_STRING(ON_WIDE("./a.out", kernel, "--offload-arch=gfx1100,gfx90a").output, WIDE);
}

TEST(a_code_object_is_a_bundle_of_them) {
    begin();
    LINK("-o", "load");
    EXPECT_SUCCESS(HIPCC("--genco", BOTH, "a.hip", "-o", "a.co"));
    EXPECT_STRING(RUN("./load", "a.co").output, "gfx1030 32 1032;");
    EXPECT_STRING(ON_WIDE("./load", "a.co").output, WIDE);
    EXPECT_CONTAINS(RUN("anyhip", "check", "./load", "a.co").output, WIDE);
    EXPECT_CONTAINS(RUN("env", "ANYHIP_STRICT=1", "ANYHIP_ARCH=gfx942", "./load", "a.co").output,
                    "hipErrorNoBinaryForGpu");

    const char *bundler = test_prefix_path("lib/llvm/bin/clang-offload-bundler");
    EXPECT_CONTAINS(RUN(bundler, "--list", "--type=o", "--input=a.co").output,
                    "hipv4-amdgcn-amd-amdhsa--gfx1100\n");
    EXPECT_SUCCESS(RUN(bundler, "--unbundle", "--type=o", "--input=a.co", "--output=wide.co",
                       "--targets=hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-"));
    EXPECT_STRING(ON_WIDE("./load", "wide.co").output, WIDE);
    EXPECT_SUCCESS(RUN("truncate", "--size=-1", "a.co"));
    EXPECT_CONTAINS(RUN("./load", "a.co").output, "it is truncated");

    EXPECT_SUCCESS(HIPCC("--genco", "-fgpu-rdc", "-emit-llvm", BOTH, "a.hip", "-o", "a.bc"));
    EXPECT_SUCCESS(HIPCC("--genco", "a.bc", "-o", "a.co"));
    EXPECT_STRING(ON_WIDE("./load", "a.co").output, WIDE);
}

TEST(device_code_is_linked_for_each_that_all_objects_have) {
    begin();
    EXPECT_SUCCESS(HIPCC("-fgpu-rdc", BOTH, "-c", "a.hip", "-DELSEWHERE"));
    LINK("-fgpu-rdc", "--offload-arch=gfx1100,gfx942,gfx90a", "a.o", "a.hip", "-DONLY_VALUE");
    EXPECT_STRING(RUN("./a.out").output, NARROW);
    EXPECT_STRING(ON_WIDE("./a.out").output, WIDE);
    LINK("-fgpu-rdc", "--offload-arch=gfx90a", "a.o", "a.hip", "-DONLY_VALUE");
    EXPECT_STRING(RUN("./a.out").output, WIDE);
    EXPECT_CONTAINS(HIPCC("--strict", "-fgpu-rdc", "a.o", "a.hip", "-DONLY_VALUE").output,
                    "for gfx1030 (warps of 32)");
}

TEST(a_program_runs_the_one_that_its_libraries_have) {
    begin();
    EXPECT_SUCCESS(HIPCC("--offload-arch=gfx90a", "-shared", "-fPIC", "a.hip", "-Dput=other",
                         "-Dput_address=other_address", "-o", "libwide.so"));
    LINK(BOTH, "a.hip", "./libwide.so");
    EXPECT_STRING(RUN("./a.out").output, WIDE);
}

TEST(each_is_compiled_with_its_own_macros) {
    test_enter_scratch_folder();
    test_write_file("a.hip", "#warning everywhere\n"
                             "#if __amdgcn_feature_xnack__ && OWN\n#error planted\n#endif\n");
    static const char *const goals[] = {"-c", "-fsyntax-only", "--genco", "-E"};
    for (size_t i = 0; i < COUNT_OF(goals); i++)
        EXPECT_CONTAINS(RUN("hipcc", "-nogpuinc", goals[i], "a.hip", "-Xarch_gfx90a", "-DOWN",
                            "--offload-arch=gfx1030,gfx90a:xnack-,gfx90a:xnack+")
                            .output,
                        "error: planted");
    EXPECT_TIMES(RUN("hipcc", "-nogpuinc", "-c", BOTH, "a.hip").output, "warning: everywhere", 1);
    EXPECT_STRING(ON_WIDE("rocm_agent_enumerator").output, "gfx90a\n");
    EXPECT_CONTAINS(ON_WIDE("hipcc", "-###", "a.hip").output, "--offload-arch=gfx90a");
}

TEST(wrong_names_and_features_are_refused) {
    static const char *const rows[][2] = {
        {"--offload-arch=gfx1030,gfx1039", "gfx1039"},
        {"--offload-arch=gfx1030,gfx940", "gfx940"},
        {"--offload-arch=gfx1030:xnack+", "gfx1030:xnack+"},
        {"--offload-arch=gfx90a:xnack", "the features are"},
        {"--offload-arch=gfx90a:fast+", "the features are"},
        {"--offload-arch=gfx90a:xnack+:xnack-", "twice"},
        {"--offload-arch=gfx90a,gfx90a:xnack+", "conflict"},
    };
    test_enter_scratch_folder();
    test_write_file("a.hip", "");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct outcome outcome = RUN("hipcc", "-nogpuinc", "-c", "a.hip", rows[i][0]);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_CONTAINS(outcome.output, rows[i][1]);
    }
}
