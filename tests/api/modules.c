/* Code objects. */
#include "common.h"

#include "base/file.h"
#include "runtime/api/registration.h"

#include <string.h>

TEST(each_loaded_module_has_its_own_variables) {
    hipModule_t modules[2];
    hipFunction_t count = NULL;
    EXPECT_OK(hipModuleLoad(&modules[0], CODE_OBJECT));
    EXPECT_OK(hipModuleLoad(&modules[1], CODE_OBJECT));
    EXPECT_OK(hipModuleGetFunction(&count, modules[1], "count"));
    EXPECT_STRING(hipKernelNameRef(count), "count");
    EXPECT_OK(hipModuleLaunchKernel(count, 2, 1, 1, 5, 1, 1, 0, NULL, NULL, NULL));
    EXPECT_OK(hipDeviceSynchronize());
    for (int i = 0; i < 2; i++) {
        int *counter = NULL, *managed = NULL;
        size_t bytes = 0;
        EXPECT_OK(hipModuleGetGlobal((void **)&counter, &bytes, modules[i], "counter"));
        EXPECT_EQ(bytes, sizeof(int));
        EXPECT_EQ(read_int(counter), 5 + 10 * i);
        EXPECT_EQ(hipFree(counter), hipErrorInvalidValue);
        if (EXPECT_OK(hipModuleGetGlobal((void **)&managed, NULL, modules[i], "shared_counter")))
            EXPECT_EQ(*managed, 7 + 10 * i);
        EXPECT_EQ(hipModuleGetGlobal(NULL, &bytes, modules[i], "missing"), hipErrorNotFound);
        EXPECT_OK(hipModuleUnload(modules[i]));
        EXPECT_EQ(hipMemset(counter, 0, sizeof(int)), hipErrorInvalidValue);
    }
    EXPECT_EQ(hipModuleLaunchKernel(count, 1, 1, 1, 1, 1, 1, 0, NULL, NULL, NULL),
              hipErrorInvalidHandle);
}

TEST(a_module_keeps_its_image_and_refuses_a_damaged_one) {
    struct text image = {0};
    hipModule_t module = NULL, other = NULL;
    hipFunction_t function = NULL;
    if (!EXPECT(file_read(CODE_OBJECT, &image))) return;
    EXPECT_OK(hipModuleLoadData(&module, image.data));
    image.data[image.length / 2] ^= 1;
    EXPECT_EQ(hipModuleLoadData(&other, image.data), hipErrorInvalidImage);
    memset(image.data, 0, image.length);
    text_free(&image);
    EXPECT_EQ(hipModuleLoadData(&other, ""), hipErrorInvalidImage);
    EXPECT_EQ(hipModuleLoad(&other, "no such file"), hipErrorFileNotFound);
    EXPECT_EQ(hipModuleGetFunction(&function, module, "missing"), hipErrorNotFound);
    EXPECT_OK(hipModuleGetFunction(&function, module, "nothing"));
    EXPECT_OK(hipModuleLaunchKernel(function, 1, 1, 1, 3, 1, 1, 0, NULL, NULL, NULL));
    EXPECT_OK(hipModuleUnload(module));
}

TEST(arguments_may_come_packed_and_grids_in_threads) {
    struct {
        int *values;
        char narrow;
        double wide;
    } packed = {device_ints(12), 2, 30};
    size_t bytes = sizeof packed;
    void *extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, &packed, HIP_LAUNCH_PARAM_BUFFER_SIZE, &bytes,
                     HIP_LAUNCH_PARAM_END};
    hipFunction_t add = module_kernel("add");
    EXPECT_OK(hipExtModuleLaunchKernel(add, 8, 1, 1, 4, 1, 1, 0, NULL, NULL, extra, NULL, NULL, 0));
    EXPECT_EQ(hipExtModuleLaunchKernel(add, 9, 1, 1, 4, 1, 1, 0, NULL, NULL, extra, NULL, NULL, 0),
              hipErrorInvalidValue);
    EXPECT_EQ(read_int(packed.values + 7), 32);
    EXPECT_EQ(read_int(packed.values + 8), 0);
    EXPECT_EQ(hipModuleLaunchKernel(add, 1, 1, 1, 1, 1, 1, 0, NULL, NULL, NULL),
              hipErrorInvalidValue);
    EXPECT_EQ(hipModuleLaunchKernel(add, 1, 1, 1, 1, 1, 1, 0, NULL, extra, extra),
              hipErrorInvalidValue);
    EXPECT_EQ(hipModuleLaunchKernel(add, 0, 1, 1, 1, 1, 1, 0, NULL, NULL, extra),
              hipErrorInvalidValue);
    EXPECT_OK(hipFree(packed.values));
}

/* What the compiler makes of kernel<<<1, 1>>>(). */
static void launch_unchecked(const void *kernel) {
    dim3 grid = {1, 1, 1}, block = {1, 1, 1};
    size_t shared_bytes = 0;
    hipStream_t stream = NULL;
    EXPECT_OK(__hipPushCallConfiguration(grid, block, shared_bytes, stream));
    EXPECT_OK(__hipPopCallConfiguration(&grid, &block, &shared_bytes, &stream));
    (void)hipLaunchKernel(kernel, grid, block, NULL, shared_bytes, stream);
}

TEST(an_unchecked_launch_of_amd_machine_code_fails_the_next_synchronisation) {
    static const struct {
        uint32_t magic, version;
        const void *image;
    } wrapper = {0x48495046, 1, "__CLANG_OFFLOAD_BUNDLE__"};
    static const char kernel;
    void **handle = __hipRegisterFatBinary(&wrapper);
    __hipRegisterFunction(handle, &kernel, "k", "k", 0, NULL, NULL, NULL, NULL, NULL);
    hipEvent_t event = NULL;
    EXPECT_OK(hipEventCreate(&event));
    launch_unchecked(&kernel);
    EXPECT_EQ(hipStreamSynchronize(NULL), hipErrorInvalidImage);
    EXPECT_OK(hipStreamSynchronize(NULL));
    launch_unchecked(&kernel);
    EXPECT_EQ(hipDeviceSynchronize(), hipErrorInvalidImage);
    launch_unchecked(&kernel);
    EXPECT_OK(hipEventRecord(event, NULL));
    EXPECT_EQ(hipEventSynchronize(event), hipErrorInvalidImage);

    /* A program that has been told is not told again. */
    dim3 one = {1, 1, 1};
    EXPECT_EQ(hipLaunchKernel(&kernel, one, one, NULL, 0, NULL), hipErrorInvalidImage);
    EXPECT_OK(hipDeviceSynchronize());
    launch_unchecked(&kernel);
    EXPECT_EQ(hipGetLastError(), hipErrorInvalidImage);
    EXPECT_OK(hipDeviceSynchronize());
    EXPECT_OK(hipEventDestroy(event));
    __hipUnregisterFatBinary(handle);
}
