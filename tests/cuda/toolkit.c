/* How hipcc tells CUDA from HIP, and how builds use nvcc. */
#include "harness/shell.h"

#include "base/file.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define NVCC(...) RUN(test_prefix_path("cuda/bin/nvcc"), __VA_ARGS__)

static bool is_cuda(const char *file, const char *text, const char *flag) {
    test_write_file(file, text);
    return strstr(RUN("hipcc", "-###", "-c", flag, file).output, "anyhip/nvcc.h") != NULL;
}

TEST(tells_cuda_from_hip) {
    static const char either[] = "#ifdef USE_HIP\n#include \"gpu.h\"\n#endif\n";
    test_enter_scratch_folder();
    test_write_file("gpu.h", "#include <vector>\n#include <hip/hip_runtime.h>\n");
    EXPECT(is_cuda("a.cu", either, "-O2"));
    EXPECT(!is_cuda("a.cu", either, "-DUSE_HIP"));
    EXPECT(!is_cuda("a.cu", "", "--offload-arch=gfx90a"));
    EXPECT(!is_cuda("a.cu", "#include <hipblas.h>\n", "-O2"));
    EXPECT(is_cuda("a.cu", "#include <thrust/sort.h>\nint chipSet;\n", "-O2"));
    EXPECT(!is_cuda("a.cu", "#include <thrust/sort.h>\nhipStream_t stream;\n", "-O2"));
    EXPECT(is_cuda("A.CU", "", "-O2"));
    EXPECT(!is_cuda("a.cpp", "", "-O2"));
    EXPECT(is_cuda("a.cpp", "#include <cuda_runtime.h>\n", "-O2"));
    EXPECT(is_cuda("a.cpp", "", "-xcuda"));
}

/* The header is as an editor may save it. */
TEST(builds_what_only_nvcc_accepts) {
    static const char header[] =
        "\xef\xbb\xbfint twice(int x);\r\n"
        "template <class T> struct tile {\r\n"
        "  __device__ tile();\r\n"
        "  template <int N> __device__ T times(T x) { return N * x; }\r\n"
        "  template <int N> static __device__ T plus(T x) { return N + x; }\r\n"
        "  __device__ const T &first() const;\r\n"
        "  __host__ __device__ T operator[](int) const;\r\n"
        "  T value;\r\n"
        "};\r\n"
        "#define TIMES(t, x) t.times<3>(x)\r\n"
        "__global__ void k(int choice);\r\n"
        "inline void launch() { k << <1, 2, 256 >> >(0); k<<<1, 2, 256 >> >(1); }\r\n";
    static const char source[] =
        "#include <cstdio>\n"
        "#include \"a b/../a b/tile.h\"\n"
        "__host__ __device__ int twice(int x) { return 2 * x; }\n"
        "template <class T> tile<T>::tile() : value(threadIdx.x) {}\n"
        "template <class T> const T &tile<T>::first() const { return value; }\n"
        "template <class T> T tile<T>::operator[](int i) const { return value + i; }\n"
        "template <class T> __device__ T sum(tile<T> t) { /* \xc3\xa9 */ return "
        "tile<T>::plus<4>(TIMES(t, t[1])); }\n"
        "#line 100\n"
        "__global__ void k(int choice) {\n"
        "  static __shared__ tile<int> tiles[2], spare;\n"
        "  __device__ __shared__ int flag;\n"
        "  extern __shared__ int rest[4];\n"
        "  tiles[threadIdx.x] = tile<int>();\n"
        "  if (threadIdx.x) spare.value = 20, flag = 300, rest[40] = 4000;\n"
        "  __syncthreads();\n"
        "#pragma unroll 2 // no loop\n"
        "  if (threadIdx.x) return;\n"
        "  switch (choice) {\n"
        "  case 0: int total = max(sum(tiles[1]), 0); printf(\"%d \", twice(total)); break;\n"
        "  case 1: printf(\"%d %d\\n\", spare.first() + flag + rest[40], __LINE__);\n"
        "  }\n"
        "}\n"
        "int main() { launch(); return cudaDeviceSynchronize(); }\n";
    test_enter_scratch_folder();
    EXPECT_SUCCESS(RUN("mkdir", "a b"));
    test_write_file("a b/tile.h", header);
    test_write_file("a.cu", source);
    const struct outcome built = NVCC("-MD", "a.cu", "-o", "app");
    if (EXPECT_SUCCESS(built)) EXPECT_STRING(RUN("./app").output, "20 4320 111\n");
    EXPECT(strstr(RUN("cat", "app.d").output, "b/tile.h") && !file_exists("a.d"));
    EXPECT_STRING(built.output, "");
    EXPECT_STRING(RUN("cat", "a b/tile.h").output, header);
}

TEST(lets_kernels_change_libcudacxx_containers_before_cxx20) {
    test_enter_scratch_folder();
    test_write_file("a.cu", "#include <cuda/std/array>\n"
                            "#include <cuda/std/bit>\n"
                            "#include <cuda/std/tuple>\n"
                            "#include <string>\n"
                            "__global__ void k(int x, int y) {\n"
                            "  cuda::std::array<unsigned, 2> a;\n"
                            "  a.fill(7);\n"
                            "  cuda::std::pair<int, int> turned;\n"
                            "  turned = {y, x};\n"
                            "  cuda::std::tie(x, y) = turned;\n"
                            "  printf(\"%d %d %d\\n\", x, y, cuda::std::popcount(a[1]));\n"
                            "}\n"
                            "int main() {\n"
                            "  k<<<1, 1>>>(1, std::stoi(std::string(\"2\") + \"0\"));\n"
                            "  return cudaDeviceSynchronize();\n"
                            "}\n");
    if (EXPECT_SUCCESS(NVCC("-std=c++17", "a.cu")))
        EXPECT_STRING(RUN("./a.out").output, "20 1 3\n");
}

TEST(names_only_the_errors_that_nvcc_has_too) {
    test_enter_scratch_folder();
    test_write_file("a;b.cu",
                    "__global__ void k() {}\nvoid f() { k << <1, 1 >> >(); }\nint x = y;\n");
    const struct outcome built = NVCC("-c", "a;b.cu");
    EXPECT(strstr(built.output, "a;b.cu:3:9: error") && !strstr(built.output, ":2:"));
    EXPECT(!file_exists("a;b.o"));
}

/* Either edit would compile, and mean something else. */
TEST(refuses_what_it_cannot_mend) {
    test_enter_scratch_folder();
    test_write_file("a.cu", "__global__ void k(int *p, int y) {\n"
                            "  __shared__ dim3 size;\n"
                            "  [=]() mutable { size.x = 1; }();\n"
                            "  switch (*p) { case 0: int x = 1, y; case 1: y = 2; }\n"
                            "}\n");
    const char *messages = NVCC("-c", "a.cu").output;
    EXPECT(strstr(messages, "a.cu:2:19: error") && strstr(messages, "a.cu:4:39: error"));
}

/* As hipify-perl leaves it. */
TEST(builds_hipified_source_with_names_left_over) {
    test_enter_scratch_folder();
    test_write_file("a.cu", "#include <hip/hip_runtime.h>\n"
                            "#include <cuda_bf16.h>\n"
                            "#include <cooperative_groups/reduce.h>\n"
                            "#include <hipblaslt.h>\n"
                            "#include <nvtx3/nvToolsExtCudaRt.h>\n"
                            "namespace cg = cooperative_groups;\n"
                            "__device__ float read(const hip_bfloat16 *a) { return *a; }\n"
                            "__global__ void k(__hip_bfloat16 a) {\n"
                            "  auto tile = cg::tiled_partition<4>(cg::this_thread_block());\n"
                            "  float sum = cg::reduce(tile, read(&a), cg::plus<float>());\n"
                            "  if (threadIdx.x == 0) printf(\"%g\\n\", sum);\n"
                            "}\n"
                            "auto attribute = CUBLASLT_MATMUL_DESC_SCALE_TYPE;\n"
                            "int main() {\n"
                            "  nvtxRangePush(\"k\");\n"
                            "  k<<<1, 4>>>(1.5f);\n"
                            "  return hipDeviceSynchronize();\n"
                            "}\n");
    if (EXPECT_SUCCESS(RUN("hipcc", "a.cu"))) EXPECT_STRING(RUN("./a.out").output, "6\n");
    EXPECT_EQ(RUN("hipcc", "--strict", "-fsyntax-only", "a.cu").status, 1);
}

TEST(a_program_without_kernels_follows_cudas_rules) {
    test_enter_scratch_folder();
    test_write_file("a.cu",
                    "int main() {\n"
                    "  cudaGraph_t graph;\n"
                    "  cudaGraphExec_t exec;\n"
                    "  return cudaGraphCreate(&graph, 0) ||\n"
                    "         cudaGraphInstantiateWithFlags(&exec, graph,\n"
                    "                                       cudaGraphInstantiateFlagUpload);\n"
                    "}\n");
    EXPECT_SUCCESS(NVCC("a.cu"));
    EXPECT_SUCCESS(RUN("./a.out"));
}

TEST(translates_flags) {
    test_enter_scratch_folder();
    test_write_file("options", "-DFROM_FILE -isystem=folder\n");
    const char *plan =
        NVCC("-dryrun", "-dc", "-Xcompiler=-fPIC,-ffast-math", "-DA,B=1\\,2", "--options-file",
             "options", "-gencode", "arch=compute_90,code=sm_90", "-Xptxas", "-v",
             "--generate-code=arch=compute_75,code=[compute_75,sm_75]", "-arch", "sm_60", "a.cu")
            .output;
    EXPECT_TIMES(plan, " -D__ANYHIP_CUDA__=750 ", 2);
    EXPECT_TIMES(plan, " -DA -DB=1,2 -DFROM_FILE -isystem folder ", 2);
    EXPECT_TIMES(plan, " -fPIC ", 2);
    EXPECT_TIMES(plan, " -ffast-math ", 1);
    EXPECT_TIMES(plan, " -fgpu-rdc ", 2);
    EXPECT_CONTAINS(NVCC("--version").output, "release 12.6");
}

TEST(refuses_bad_flags) {
    test_enter_scratch_folder();
    test_write_file("loop", "--options-file loop\n");
    EXPECT_CONTAINS(NVCC("-arch=gfx90a", "a.cu").output, "is not a CUDA architecture");
    EXPECT_CONTAINS(NVCC("-rdc=yes", "a.cu").output, "takes true or false");
    EXPECT_CONTAINS(NVCC("a.cu", "-Xcompiler").output, "needs a value");
    EXPECT_CONTAINS(NVCC("-optf", "loop").output, "includes itself");
    EXPECT_EQ(NVCC("-O2").status, 1);
}

TEST(keeps_a_real_toolkit_out) {
    test_enter_scratch_folder();
    EXPECT(folder_create("real/include/crt", 0777));
    test_write_file("real/include/crt/host_config.h", "");
    test_write_file("real/include/cuda.h", "#error the real one\n");
    test_write_file("a.c", "#include <cuda.h>\nCUresult result;\n");
    EXPECT_SUCCESS(NVCC("-c", "-Ireal/include", "a.c"));
    EXPECT_SUCCESS(
        RUN("env", "CPATH=real/include", test_prefix_path("cuda/bin/nvcc"), "-c", "a.c"));
}

TEST(passes_over_a_programs_own_hip_runtime) {
    test_enter_scratch_folder();
    EXPECT(folder_create("shim/hip", 0777));
    test_write_file("shim/hip/hip_runtime.h",
                    "#include <cuda_runtime.h>\n#define hipFree cudaFree\n");
    test_write_file("a.c", "#include <hip/hip_runtime.h>\nint f(void) { return hipFree(0); }\n");
    EXPECT_SUCCESS(NVCC("-c", "-Ishim", "a.c"));
}

TEST(a_link_line_may_name_the_management_library) {
    test_enter_scratch_folder();
    test_write_file("a.c", "int main(void) { return 0; }\n");
    EXPECT_SUCCESS(NVCC("a.c", "-lnvidia-ml"));
}

/* The host compiler links, and must find our runtime when the program starts. */
TEST(builds_a_cmake_project) {
    test_enter_scratch_folder();
    test_write_file("CMakeLists.txt",
                    "cmake_minimum_required(VERSION 3.21)\n"
                    "project(app LANGUAGES CXX CUDA)\n"
                    "find_package(CUDAToolkit 12 REQUIRED)\n"
                    "add_executable(app main.cpp kernel.cu helper.cu)\n"
                    "target_include_directories(app PRIVATE ${CUDAToolkit_INCLUDE_DIRS})\n"
                    "set_target_properties(app PROPERTIES CUDA_SEPARABLE_COMPILATION ON)\n");
    test_write_file("helper.cu", "__device__ int helper() { return 7; }\n");
    test_write_file("kernel.cu",
                    "#include <cstdio>\n"
                    "__device__ int helper();\n"
                    "__global__ void k(float2 a) { printf(\"%g\\n\", a.y * helper()); }\n"
                    "void launch(float2 a) { k << <1, 1 >> >(a); }\n");
    test_write_file("main.cpp", "#include <cuda_runtime.h>\n"
                                "void launch(float2 a);\n"
                                "int main() { launch({1, 6}); return cudaDeviceSynchronize(); }\n");
    char *compiler = xformat("-DCMAKE_CUDA_COMPILER=%s", test_prefix_path("cuda/bin/nvcc"));
    if (EXPECT_SUCCESS(RUN("cmake", "-GNinja", "-B", "build", compiler)) &&
        EXPECT_SUCCESS(RUN("cmake", "--build", "build")))
        EXPECT_STRING(RUN("build/app").output, "42\n");
    free(compiler);
}
