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

TEST(a_library_gives_its_kernels_and_variables) {
    hipLibrary_t library = NULL, owner = NULL;
    hipKernel_t add = NULL, all[32] = {0};
    unsigned count = 0, matches = 0;
    EXPECT_OK(hipLibraryLoadFromFile(&library, CODE_OBJECT, NULL, NULL, 0, NULL, NULL, 0));
    EXPECT_OK(hipLibraryGetKernel(&add, library, "add"));
    EXPECT_OK(hipLibraryGetKernelCount(&count, library));
    EXPECT_OK(hipLibraryEnumerateKernels(all, 32, library));
    for (unsigned i = 0; i < count; i++) matches += all[i] == add;
    EXPECT(matches == 1 && !all[count]);

    const char *name = "";
    size_t offset = 0, bytes = 0;
    EXPECT_OK(hipKernelGetName(&name, add));
    EXPECT_STRING(name, "add");
    EXPECT_OK(hipKernelGetLibrary(&owner, add));
    EXPECT_EQ(owner, library);
    EXPECT_OK(hipKernelGetParamInfo(add, 2, &offset, &bytes));
    EXPECT(offset == 16 && bytes == 8);
    EXPECT_EQ(hipKernelGetParamInfo(add, 3, &offset, &bytes), hipErrorInvalidValue);

    const hipFunction_attribute limit = HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
    int value = 0, *counter = NULL, *managed = NULL;
    EXPECT_OK(hipKernelSetAttribute(limit, 512, add, 0));
    EXPECT_OK(hipKernelGetAttribute(&value, limit, add, 0));
    EXPECT_EQ(value, 512);

    EXPECT_OK(hipLibraryGetGlobal((void **)&counter, NULL, library, "counter"));
    void *arguments[] = {(void *)&counter, &(char){1}, &(double){2}};
    EXPECT_OK(hipLaunchKernel(add, (dim3){1, 1, 1}, (dim3){1, 1, 1}, arguments, 0, NULL));
    EXPECT_EQ(read_int(counter), 8);
    if (EXPECT_OK(hipLibraryGetManaged((void **)&managed, NULL, library, "shared_counter")))
        EXPECT_EQ(*managed, 7);
    EXPECT_EQ(hipLibraryGetManaged(NULL, &bytes, library, "counter"), hipErrorNotFound);
    EXPECT_OK(hipLibraryUnload(library));
    EXPECT_EQ(hipKernelGetName(&name, add), hipErrorInvalidHandle);
}

TEST(the_available_shared_memory_is_the_most_that_lets_so_many_blocks_fit) {
    hipFunction_t kernel = module_kernel("nothing");
    size_t bytes = 0;
    int fitting = 0, with_more = 0;
    EXPECT_OK(hipOccupancyAvailableDynamicSMemPerBlock(&bytes, kernel, 4, 64));
    EXPECT_OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&fitting, kernel, 64, bytes));
    EXPECT_OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&with_more, kernel, 64, bytes + 1));
    EXPECT(fitting >= 4 && with_more < 4);
}

TEST(a_cluster_can_only_be_one_block) {
    hipFunction_t kernel = module_kernel("nothing");
    hipLaunchAttribute cluster = {hipLaunchAttributeClusterDimension, .val.clusterDim = {1, 1, 1}};
    hipLaunchConfig_t config = {{2, 1, 1}, {64, 1, 1}, .attrs = &cluster, .numAttrs = 1};
    int count = 0;
    EXPECT_OK(hipLaunchKernelExC(&config, kernel, NULL));
    EXPECT_OK(hipOccupancyMaxActiveClusters(&count, kernel, &config));
    EXPECT(count > 1);
    cluster.val.clusterDim.x = 2;
    EXPECT_EQ(hipLaunchKernelExC(&config, kernel, NULL), hipErrorInvalidClusterSize);
    EXPECT_OK(hipOccupancyMaxPotentialClusterSize(&count, kernel, &config));
    EXPECT_EQ(count, 1);
}

TEST(the_runtimes_linker_refuses_bitcode_as_rocms_does) {
    hipLinkState_t link = NULL;
    char data[4] = "BC";
    EXPECT_OK(hipLinkCreate(0, NULL, NULL, &link));
    EXPECT_EQ(hipLinkAddData(link, hipJitInputLLVMBitcode, data, 4, NULL, 0, NULL, NULL),
              hipErrorInvalidValue);
    EXPECT_EQ(hipLinkAddData(link, hipJitInputSpirv, data, 4, NULL, 0, NULL, NULL),
              hipErrorNotSupported);
    EXPECT_OK(hipLinkDestroy(link));
    EXPECT_EQ(hipLinkDestroy(link), hipErrorInvalidValue);
}
