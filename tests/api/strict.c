/* What anyhip offers beyond ROCm, and withholds under ANYHIP_STRICT. */
#include "common.h"

#include <string.h>

TEST(a_copy_between_host_and_device_names_the_true_direction) {
    int host = 1, *device = device_ints(1);
    EXPECT_EQ(hipMemcpy(device, &host, sizeof host, hipMemcpyDeviceToHost), hipErrorInvalidValue);
    EXPECT_EQ(hipMemcpy(&host, device, sizeof host, hipMemcpyHostToDevice), hipErrorInvalidValue);
    EXPECT_OK(hipMemcpy(device, &host, sizeof host, hipMemcpyDeviceToDevice));
    EXPECT_OK(hipFree(device));
}

TEST(no_capture_allows_a_synchronous_fill) {
    int *device = device_ints(1);
    hipStream_t stream = new_stream(hipStreamNonBlocking);
    hipGraph_t graph = NULL;
    EXPECT_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeRelaxed));
    EXPECT_EQ(hipMemset(device, 0, sizeof *device), hipErrorStreamCaptureImplicit);
    EXPECT_EQ(hipStreamEndCapture(stream, &graph), hipErrorStreamCaptureInvalidated);
    EXPECT_OK(hipStreamDestroy(stream));
    EXPECT_OK(hipFree(device));
}

TEST(the_null_stream_and_registered_memory_have_no_flags) {
    static _Alignas(4096) char host[4096];
    unsigned flags = 0;
    EXPECT_EQ(hipStreamGetFlags(NULL, &flags), hipErrorInvalidValue);
    EXPECT_OK(hipHostRegister(host, sizeof host, 0));
    EXPECT_EQ(hipHostGetFlags(&flags, host), hipErrorInvalidValue);
    EXPECT_OK(hipHostUnregister(host));
}

TEST(a_block_has_64_kib_of_shared_memory) {
    hipFunction_t nothing = module_kernel("nothing");
    EXPECT_OK(hipModuleLaunchKernel(nothing, 1, 1, 1, 1, 1, 1, 65536, NULL, NULL, NULL));
    EXPECT_EQ(hipModuleLaunchKernel(nothing, 1, 1, 1, 1, 1, 1, 65537, NULL, NULL, NULL),
              hipErrorInvalidValue);
}

TEST(calls_that_rocm_only_declares) {
    unsigned flags = 0;
    EXPECT_EQ(hipDeviceSetLimit(hipLimitPrintfFifoSize, 1 << 20), hipErrorUnsupportedLimit);
    EXPECT_EQ(hipCtxSynchronize(), hipErrorNotSupported);
    EXPECT_EQ(hipCtxGetFlags(&flags), hipErrorNotSupported);
    EXPECT_EQ(hipDevicePrimaryCtxSetFlags(0, 0), hipErrorContextAlreadyInUse);
}

TEST(textures_are_those_of_the_architecture) {
    hipDeviceProp_t device;
    EXPECT_OK(hipGetDeviceProperties(&device, 0));
    const hipError_t plain =
        strcmp(device.gcnArchName, "gfx942") == 0 ? hipErrorNotSupported : hipSuccess;
    const hipChannelFormatDesc format = {32, 0, 0, 0, hipChannelFormatKindFloat};
    hipArray_t array = NULL, cube = NULL;
    hipMipmappedArray_t mipmap = NULL;
    EXPECT_EQ(hipMallocArray(&array, &format, 4, 4, 0), plain);
    EXPECT_EQ(hipMalloc3DArray(&cube, &format, make_hipExtent(4, 4, 6), hipArrayCubemap),
              plain ? plain : hipErrorInvalidValue);
    EXPECT_EQ(hipMallocMipmappedArray(&mipmap, &format, make_hipExtent(4, 4, 0), 2, 0),
              hipErrorNotSupported);

    const hipResourceDesc resource = {hipResourceTypeLinear,
                                      .res.linear = {device_ints(4), format, 16}};
    hipTextureObject_t texture = NULL;
    EXPECT_EQ(
        hipCreateTextureObject(&texture, &resource, &(hipTextureDesc){.maxAnisotropy = 1}, NULL),
        hipErrorNotSupported);
    EXPECT_EQ(hipCreateTextureObject(&texture, &resource, &(hipTextureDesc){0}, NULL), plain);
    EXPECT_OK(hipDestroyTextureObject(texture));
    EXPECT_OK(hipFree(resource.res.linear.devPtr));
    if (array) EXPECT_OK(hipFreeArray(array));
}

TEST(sizes_pitches_and_surfaces_are_amds) {
    const hipChannelFormatDesc format = {32, 0, 0, 0, hipChannelFormatKindFloat};
    hipArray_t array = NULL;
    EXPECT_EQ(hipMallocArray(&array, &format, 16385, 0, 0), hipErrorInvalidValue);
    EXPECT_OK(hipMallocArray(&array, &format, 16384, 1, hipArrayTextureGather));
    hipSurfaceObject_t surface = NULL;
    EXPECT_EQ(hipCreateSurfaceObject(
                  &surface, &(hipResourceDesc){hipResourceTypeArray, .res.array = {array}}),
              hipErrorInvalidValue);
    EXPECT_OK(hipFreeArray(array));

    hipResourceDesc rows = {hipResourceTypePitch2D,
                            .res.pitch2D = {device_ints(128), format, 8, 2, 32}};
    hipTextureObject_t texture = NULL;
    EXPECT_EQ(hipCreateTextureObject(&texture, &rows, &(hipTextureDesc){0}, NULL),
              hipErrorInvalidValue);
    rows.res.pitch2D.pitchInBytes = 256;
    EXPECT_OK(hipCreateTextureObject(&texture, &rows, &(hipTextureDesc){0}, NULL));
    EXPECT_OK(hipDestroyTextureObject(texture));
    EXPECT_OK(hipFree(rows.res.pitch2D.devPtr));
}
