/* Calls that could be carried out here, and that ROCm refuses. The errors are those in its source.
 */
#include "common.h"

static hipError_t launch_nothing(dim3 grid, dim3 block, hipStream_t stream) {
    return hipLaunchKernel(module_kernel("nothing"), grid, block, NULL, 0, stream);
}

static const dim3 single = {1, 1, 1};

TEST(an_axis_has_fewer_than_2_to_the_32_threads) {
    hipFunction_t nothing = module_kernel("nothing");
    hipKernelNodeParams launch = {
        .blockDim = {1024, 1, 1}, .func = nothing, .gridDim = {1 << 22, 1, 1}};
    EXPECT_EQ(launch_nothing(launch.gridDim, launch.blockDim, NULL), hipErrorInvalidConfiguration);
    EXPECT_EQ(hipModuleLaunchKernel(nothing, 1 << 22, 1, 1, 1024, 1, 1, 0, NULL, NULL, NULL),
              hipErrorInvalidValue);
    hipGraph_t graph = new_graph();
    hipGraphNode_t node = NULL;
    EXPECT_EQ(hipGraphAddKernelNode(&node, graph, NULL, 0, &launch), hipErrorInvalidConfiguration);
    launch.gridDim.x--;
    EXPECT_OK(hipGraphAddKernelNode(&node, graph, NULL, 0, &launch));
    EXPECT_OK(hipGraphDestroy(graph));
}

TEST(a_launch_needs_a_stream_of_the_current_device) {
    if (!has_second_device()) return;
    hipStream_t stream = new_stream(0);
    EXPECT_OK(hipSetDevice(1));
    EXPECT_EQ(launch_nothing(single, single, stream), hipErrorInvalidResourceHandle);
    EXPECT_OK(hipSetDevice(0));
    EXPECT_OK(launch_nothing(single, single, stream));
    EXPECT_OK(hipStreamDestroy(stream));
    EXPECT_EQ(launch_nothing(single, single, stream), hipErrorInvalidValue);
}

static hipError_t launch_packed(const char *kernel, void **extra) {
    return hipModuleLaunchKernel(module_kernel(kernel), 1, 1, 1, 1, 1, 1, 0, NULL, NULL, extra);
}

TEST(packed_arguments_have_one_form) {
    int *stop = device_ints(1);
    size_t size = sizeof stop;
    void *usual[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, (void *)&stop, HIP_LAUNCH_PARAM_BUFFER_SIZE,
                     &size, HIP_LAUNCH_PARAM_END};
    void *swapped[] = {usual[2], usual[3], usual[0], usual[1], usual[4]};
    EXPECT_OK(hipMemset(stop, 1, sizeof *stop));
    EXPECT_OK(launch_packed("spin", usual));
    EXPECT_EQ(launch_packed("spin", swapped), hipErrorInvalidValue);
    EXPECT_EQ(launch_packed("nothing", usual), hipErrorLaunchOutOfResources);
    size = 0;
    EXPECT_EQ(launch_packed("spin", usual), hipErrorInvalidValue);
    EXPECT_OK(launch_packed("nothing", usual));
    EXPECT_OK(hipFree(stop));
}

TEST(a_copy_stays_within_a_registered_range) {
    static _Alignas(4096) char host[2 * 4096];
    int *device = device_ints(sizeof host);
    EXPECT_OK(hipHostRegister(host, 4096, 0));
    EXPECT_OK(hipMemcpy(device, host, 4096, hipMemcpyHostToDevice));
    EXPECT_EQ(hipMemcpy(device, host, 4097, hipMemcpyHostToDevice), hipErrorInvalidValue);
    EXPECT_EQ(hipMemcpyAsync(host + 1, device, 4096, hipMemcpyDefault, NULL), hipErrorInvalidValue);
    EXPECT_OK(hipHostUnregister(host));
    EXPECT_OK(hipMemcpy(device, host, 4097, hipMemcpyHostToDevice));
    EXPECT_OK(hipFree(device));
}

TEST(a_3d_copy_needs_believable_pitches) {
    char host[64] = {0};
    int *device = device_ints(sizeof host);
    const hipMemcpy3DParms sound = {.srcPtr = {host, 8, 8, 1},
                                    .dstPtr = {device, 8, 8, 1},
                                    .extent = {8, 1, 1},
                                    .kind = hipMemcpyHostToDevice};
    hipMemcpy3DParms copy = sound;
    EXPECT_OK(hipMemcpy3D(&copy));
    copy.srcPtr.xsize = 9;
    EXPECT_EQ(hipMemcpy3D(&copy), hipErrorInvalidPitchValue);
    copy = sound;
    copy.dstPtr.pitch = INT32_MAX;
    EXPECT_EQ(hipMemcpy3D(&copy), hipErrorInvalidValue);
    copy = sound;
    copy.extent.width = 9;
    EXPECT_EQ(hipMemcpy3D(&copy), hipErrorInvalidValue);
    EXPECT_EQ(hipMemcpy3D(&(hipMemcpy3DParms){0}), hipErrorInvalidValue);
    EXPECT_OK(hipFree(device));
}

TEST(flags_and_handles_that_rocm_does_not_take) {
    void *memory = NULL;
    unsigned flags = 0;
    size_t limit = 0;
    hipEvent_t event = NULL;
    EXPECT_EQ(hipHostAlloc(&memory, 8, hipHostMallocCoherent), hipErrorInvalidValue);
    EXPECT_EQ(hipHostMalloc(&memory, 8, hipHostMallocUncached | hipHostMallocCoherent),
              hipErrorInvalidValue);
    EXPECT_EQ(hipExtStreamCreateWithCUMask(NULL, 1, &flags), hipErrorInvalidHandle);
    EXPECT_EQ(hipDeviceGetLimit(&limit, hipLimitRange), hipErrorInvalidValue);
    EXPECT_OK(hipEventCreate(&event));
    EXPECT_EQ(hipStreamWaitEvent(NULL, event, hipEventWaitExternal), hipErrorInvalidHandle);
    EXPECT_OK(hipEventDestroy(event));
}

TEST(graph_calls_that_only_cuda_takes) {
    hipStream_t stream = new_stream(0);
    hipGraph_t graph = new_graph();
    hipGraphNode_t node = NULL;
    hipGraphExec_t exec = NULL;
    const hipStreamCaptureMode mode = hipStreamCaptureModeGlobal;
    EXPECT_EQ(hipStreamBeginCaptureToGraph(stream, graph, NULL, &(hipGraphEdgeData){0}, 0, mode),
              hipErrorNotSupported);
    EXPECT_EQ(hipStreamBeginCaptureToGraph(stream, graph, &node, NULL, 0, mode),
              hipErrorInvalidValue);
    EXPECT_EQ(hipGraphInstantiateWithFlags(&exec, graph, hipGraphInstantiateFlagUpload),
              hipErrorInvalidValue);
    hipMemAllocNodeParams block = {.poolProps = {.allocType = hipMemAllocationTypePinned,
                                                 .location = {hipMemLocationTypeDevice, 0}},
                                   .bytesize = 8};
    hipGraphNode_t allocation = NULL;
    EXPECT_OK(hipGraphAddMemAllocNode(&allocation, graph, NULL, 0, &block));
    EXPECT_EQ(hipGraphAddMemFreeNode(&node, graph, &allocation, 0, block.dptr),
              hipErrorInvalidValue);
    EXPECT_OK(hipGraphAddMemFreeNode(&node, graph, &allocation, 1, block.dptr));
    EXPECT_OK(hipGraphDestroy(graph));
    EXPECT_EQ(hipGraphDestroy(graph), hipErrorIllegalState);
    EXPECT_OK(hipStreamDestroy(stream));
}

TEST(a_capture_forbids_registering_and_even_an_empty_free) {
    static char host[8];
    hipStream_t stream = new_stream(0);
    hipGraph_t graph = NULL;
    for (int frees = 0; frees < 2; frees++) {
        EXPECT_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
        EXPECT_EQ(frees ? hipFree(NULL) : hipHostRegister(host, sizeof host, 0),
                  hipErrorStreamCaptureUnsupported);
        EXPECT_EQ(hipStreamEndCapture(stream, &graph), hipErrorStreamCaptureInvalidated);
    }
    EXPECT_OK(hipStreamDestroy(stream));
}
