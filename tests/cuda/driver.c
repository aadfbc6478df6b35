/* The driver API and NVRTC, from C and a host compiler. */
#include "harness/shell.h"

#include <cuda.h>
#include <nvrtc.h>

static const char source[] = "#include <cuda_fp16.h>\n"
                             "typedef long long int64_t;\n"
                             "int twice(int x) { return 2 * x; }\n"
                             "__device__ int base = 100;\n"
                             "template <int Step> __global__ void fill(int *out) {\n"
                             "    out[threadIdx.x] = base + twice(Step * threadIdx.x) + EXTRA +\n"
                             "        __half2int_rn(__float2half(0.75f)) + __CUDA_ARCH__;\n"
                             "}\n";

static void expect_filled(CUmodule module, const char *kernel, int first, int step) {
    CUfunction function = NULL;
    CUdeviceptr out = 0;
    int got[2] = {0};
    void *arguments[] = {&out};
    if (!EXPECT_OK(cuModuleGetFunction(&function, module, kernel))) return;
    EXPECT_OK(cuMemAlloc(&out, 4 * sizeof(int)));
    EXPECT_OK(cuLaunchKernel(function, 1, 1, 1, 4, 1, 1, 0, NULL, arguments, NULL));
    EXPECT_OK(cuMemcpyDtoH(got, out + (2 * sizeof(int)), sizeof got));
    EXPECT_EQ(got[0], first + (2 * step));
    EXPECT_EQ(got[1], first + (3 * step));
    EXPECT_OK(cuMemFree(out));
}

TEST(runs_what_nvrtc_compiles) {
    static const char *const options[] = {"--gpu-architecture=compute_75", "-default-device",
                                          "--define-macro=EXTRA=5", "--std=c++17", "-lineinfo"};
    nvrtcProgram program = NULL;
    const char *kernel = NULL;
    size_t bytes = 0;
    char log[4096] = "unset";
    EXPECT_OK(nvrtcCreateProgram(&program, source, "fill.cu", 0, NULL, NULL));
    EXPECT_OK(nvrtcAddNameExpression(program, "fill<3>"));
    const nvrtcResult result = nvrtcCompileProgram(program, 5, options);
    EXPECT_OK(nvrtcGetProgramLogSize(program, &bytes));
    if (bytes <= sizeof log) EXPECT_OK(nvrtcGetProgramLog(program, log));
    if (!EXPECT_STRING(log, "") || !EXPECT_OK(result)) return;
    EXPECT_OK(nvrtcGetLoweredName(program, "fill<3>", &kernel));
    EXPECT_OK(nvrtcGetPTXSize(program, &bytes));
    char *text = malloc(bytes);
    EXPECT_OK(nvrtcGetPTX(program, text));
    EXPECT_EQ(strlen(text) + 1, bytes);

    CUmodule module = NULL;
    CUdeviceptr base = 0;
    EXPECT_OK(cuInit(0));
    EXPECT_OK(cuModuleLoadData(&module, text));
    EXPECT_OK(cuModuleGetGlobal(&base, NULL, module, "base"));
    EXPECT_OK(cuMemsetD32(base, 200, 1));
    expect_filled(module, kernel, 200 + 5 + 1 + 750, 6);
    EXPECT_OK(cuModuleUnload(module));

    test_enter_scratch_folder();
    test_write_file("fill.ptx", text);
    EXPECT_OK(cuModuleLoad(&module, "fill.ptx"));
    expect_filled(module, kernel, 100 + 5 + 1 + 750, 6);
    EXPECT_OK(cuModuleUnload(module));
    free(text);
    EXPECT_OK(nvrtcDestroyProgram(&program));
}

static void add_to_link(CUlinkState link, const char *code) {
    static const char *const options[] = {"-rdc=true"};
    nvrtcProgram program = NULL;
    size_t bytes = 0;
    EXPECT_OK(nvrtcCreateProgram(&program, code, NULL, 0, NULL, NULL));
    EXPECT_OK(nvrtcCompileProgram(program, 1, options));
    if (!EXPECT_OK(nvrtcGetPTXSize(program, &bytes))) return;
    char *text = malloc(bytes);
    EXPECT_OK(nvrtcGetPTX(program, text));
    EXPECT_OK(cuLinkAddData(link, CU_JIT_INPUT_PTX, text, bytes, "part", 0, NULL, NULL));
    free(text);
    EXPECT_OK(nvrtcDestroyProgram(&program));
}

TEST(links_what_nvrtc_compiles) {
    CUlinkState link = NULL;
    CUmodule module = NULL;
    void *image = NULL;
    size_t bytes = 0;
    EXPECT_OK(cuLinkCreate(0, NULL, NULL, &link));
    add_to_link(link, "__device__ int value() { return 9 * threadIdx.x; }");
    add_to_link(link, "__device__ int value();\n"
                      "extern \"C\" __global__ void k(int *p) { p[threadIdx.x] = value(); }");
    if (!EXPECT_OK(cuLinkComplete(link, &image, &bytes))) return;
    EXPECT_OK(cuModuleLoadData(&module, image));
    expect_filled(module, "k", 0, 9);
    EXPECT_OK(cuModuleUnload(module));
    EXPECT_OK(cuLinkDestroy(link));
}

TEST(loads_what_nvcc_makes) {
    CUmodule module = NULL;
    test_enter_scratch_folder();
    test_write_file("k.cu",
                    "extern \"C\" __global__ void k(int *p) { p[threadIdx.x] = threadIdx.x; }");
    EXPECT_SUCCESS(RUN(test_prefix_path("cuda/bin/nvcc"), "-ptx", "k.cu"));
    if (!EXPECT_OK(cuModuleLoad(&module, "k.ptx"))) return;
    expect_filled(module, "k", 0, 1);
    EXPECT_OK(cuModuleUnload(module));
}

static CUlibrary load_library(const char *code) {
    CUlibrary library = NULL;
    test_enter_scratch_folder();
    test_write_file("k.cu", code);
    EXPECT_SUCCESS(RUN(test_prefix_path("cuda/bin/nvcc"), "-ptx", "k.cu"));
    EXPECT_OK(cuLibraryLoadFromFile(&library, "k.ptx", NULL, NULL, 0, NULL, NULL, 0));
    return library;
}

static void note_status(CUstream stream, CUresult status, void *noted) {
    (void)stream;
    *(CUresult *)noted = status;
}

TEST(runs_a_graph_with_a_librarys_kernel) {
    CUlibrary library =
        load_library("extern \"C\" __global__ void k(int *p) {\n"
                     "    p[2 * blockIdx.y + threadIdx.z] += 10 * blockIdx.y + threadIdx.z;\n"
                     "}\n");
    CUcontext context = NULL;
    CUgraph graph = NULL;
    CUgraphExec exec = NULL;
    CUgraphNode nodes[3] = {0};
    int got[4] = {0};
    CUDA_MEMSET_NODE_PARAMS fill = {
        .pitch = 8, .value = 5, .elementSize = 4, .width = 2, .height = 2};
    void *arguments[] = {&fill.dst};
    CUDA_KERNEL_NODE_PARAMS launch = {NULL, 1, 2, 1, 1, 1, 2, .kernelParams = arguments};
    EXPECT_OK(cuCtxGetCurrent(&context));
    EXPECT_OK(cuMemAlloc(&fill.dst, sizeof got));
    const CUDA_MEMCPY3D copy = {.srcMemoryType = CU_MEMORYTYPE_DEVICE,
                                .srcDevice = fill.dst,
                                .dstMemoryType = CU_MEMORYTYPE_HOST,
                                .dstHost = got,
                                .WidthInBytes = sizeof got,
                                .Height = 1,
                                .Depth = 1};
    EXPECT_OK(cuLibraryGetKernel(&launch.kern, library, "k"));
    EXPECT_OK(cuGraphCreate(&graph, 0));
    EXPECT_OK(cuGraphAddMemsetNode(&nodes[0], graph, NULL, 0, &fill, context));
    EXPECT_OK(cuGraphAddKernelNode(&nodes[1], graph, &nodes[0], 1, &launch));
    EXPECT_OK(cuGraphAddMemcpyNode(&nodes[2], graph, &nodes[1], 1, &copy, context));
    EXPECT_EQ(cuGraphKernelNodeSetParams(nodes[1], NULL), CUDA_ERROR_INVALID_VALUE);
    if (!EXPECT_OK(cuGraphInstantiate(&exec, graph, 0))) return;
    EXPECT_OK(cuGraphLaunch(exec, NULL));
    EXPECT_OK(cuCtxSynchronize());
    EXPECT(got[0] == 5 && got[1] == 6 && got[2] == 15 && got[3] == 16);

    CUgraphExecUpdateResultInfo update;
    CUresult noted = CUDA_ERROR_UNKNOWN;
    EXPECT_OK(cuGraphMemsetNodeGetParams(nodes[0], &fill));
    EXPECT_OK(cuGraphKernelNodeGetParams(nodes[1], &launch));
    fill.value += 2;
    launch.gridDimY--;
    EXPECT_OK(cuGraphMemsetNodeSetParams(nodes[0], &fill));
    EXPECT_OK(cuGraphExecUpdate(exec, graph, &update));
    EXPECT_OK(cuGraphExecKernelNodeSetParams(exec, nodes[1], &launch));
    EXPECT_OK(cuGraphLaunch(exec, NULL));
    EXPECT_OK(cuStreamAddCallback(NULL, note_status, &noted, 0));
    EXPECT_OK(cuCtxSynchronize());
    EXPECT(noted == CUDA_SUCCESS && got[0] == 7 && got[1] == 8 && got[2] == 7 && got[3] == 7);
    EXPECT_OK(cuGraphExecDestroy(exec));
    EXPECT_OK(cuGraphDestroy(graph));
    EXPECT_OK(cuMemFree(fill.dst));
    EXPECT_OK(cuLibraryUnload(library));
}

TEST(reads_a_texture_of_a_filled_rectangle) {
    _Static_assert(sizeof(CUDA_RESOURCE_DESC) == sizeof(HIP_RESOURCE_DESC),
                   "a cast needs one layout");
    CUlibrary library =
        load_library("__device__ int total;\n"
                     "extern \"C\" __global__ void k(cudaTextureObject_t t) {\n"
                     "    atomicAdd(&total, tex1Dfetch<int>(t, threadIdx.x) << threadIdx.x);\n"
                     "}\n");
    CUDA_RESOURCE_DESC memory = {.resType = CU_RESOURCE_TYPE_LINEAR,
                                 .res.linear = {0, CU_AD_FORMAT_SIGNED_INT32, 1, 16}};
    const CUDA_TEXTURE_DESC sampling = {.flags = CU_TRSF_READ_AS_INTEGER};
    CUtexObject texture = 0;
    CUkernel kernel = NULL;
    CUdeviceptr total = 0;
    int got = 0;
    void *arguments[] = {(void *)&texture};
    EXPECT_OK(cuMemAlloc(&memory.res.linear.devPtr, 16));
    EXPECT_OK(cuMemsetD32(memory.res.linear.devPtr, 0, 4));
    EXPECT_OK(cuMemsetD2D32(memory.res.linear.devPtr, 8, 3, 1, 2));
    EXPECT_OK(cuTexObjectCreate(&texture, &memory, &sampling, NULL));
    EXPECT_OK(cuLibraryGetKernel(&kernel, library, "k"));
    EXPECT_OK(cuLaunchKernel((CUfunction)kernel, 1, 1, 1, 4, 1, 1, 0, NULL, arguments, NULL));
    EXPECT_OK(cuLibraryGetGlobal(&total, NULL, library, "total"));
    EXPECT_OK(cuMemcpyDtoH(&got, total, sizeof got));
    EXPECT_EQ(got, 3 + (3 << 2));
    EXPECT_OK(cuTexObjectDestroy(texture));
    EXPECT_OK(cuMemFree(memory.res.linear.devPtr));
    EXPECT_OK(cuLibraryUnload(library));
}

TEST(copies_rectangles) {
    const char from[] = "abcdef";
    char to[5] = {0};
    CUDA_MEMCPY2D copy = {.srcMemoryType = CU_MEMORYTYPE_HOST,
                          .srcHost = from,
                          .srcXInBytes = 1,
                          .srcPitch = 3,
                          .dstMemoryType = CU_MEMORYTYPE_DEVICE,
                          .dstPitch = 2,
                          .WidthInBytes = 2,
                          .Height = 2};
    _Static_assert(sizeof(CUDA_MEMCPY2D) == sizeof(hip_Memcpy2D), "the casts need one layout");
    _Static_assert(sizeof(CUDA_MEMCPY3D) == sizeof(HIP_MEMCPY3D), "the casts need one layout");
    EXPECT_OK(cuMemAlloc(&copy.dstDevice, 4));
    EXPECT_OK(cuMemcpy2D(&copy));
    EXPECT_OK(cuMemcpyDtoH(to, copy.dstDevice, 4));
    EXPECT_STRING(to, "bcef");
    EXPECT_OK(cuMemFree(copy.dstDevice));
}

TEST(names_errors) {
    CUmodule module = NULL;
    CUdevice device = 0;
    const char *name = NULL;
    EXPECT_OK(cuGetErrorName(cuDeviceGet(&device, 99), &name));
    EXPECT_STRING(name, "CUDA_ERROR_INVALID_DEVICE");
    EXPECT_EQ(cuGetErrorName((CUresult)12, &name), CUDA_ERROR_INVALID_VALUE);
    EXPECT_EQ(cuModuleLoadData(&module,
                               ".version 8.0\n.target sm_80\n.address_size 64\n// real PTX, "
                               "which is not read"),
              CUDA_ERROR_INVALID_IMAGE);
    EXPECT_STRING(nvrtcGetErrorString(NVRTC_ERROR_COMPILATION), "NVRTC_ERROR_COMPILATION");
}
