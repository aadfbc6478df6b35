/* The runtime when memory runs out. Graphs are in starved_graphs.c. */
#include "starved.h"

#include "base/file.h"
#include "runtime/api/registration.h"

static void start(void) {
    int count = 0;
    hipCtx_t context = NULL;
    HIP(hipGetDeviceCount(&count));
    EXPECT_EQ(count, 2);
    HIP(hipCtxCreate(&context, 0, 1));
    HIP(hipStreamSynchronize(hipStreamPerThread));
    HIP(hipCtxPopCurrent(&context));
    EXPECT_EQ(hipCtxPopCurrent(&context), hipErrorInvalidContext);
}

TEST(the_runtime_starts_at_the_second_attempt) { starve(start, LEAKS_FAIL); }

static void use_memory(void) {
    static int registered[4];
    int *device = NULL, *pinned = NULL, *managed = NULL, *left = NULL;
    EXPECT_OK(hipInit(0));
    HIP(hipMalloc((void **)&device, sizeof(int)));
    HIP(hipMalloc((void **)&left, sizeof(int)));
    HIP(hipHostMalloc((void **)&pinned, sizeof(int), 0));
    HIP(hipMallocManaged((void **)&managed, sizeof(int), hipMemAttachGlobal));
    HIP(hipHostRegister(registered, sizeof registered, 0));
    HIP(hipMemAdvise(managed, sizeof(int), hipMemAdviseSetReadMostly, 0));
    HIP(hipMemsetD32(device, 7, 1));
    HIP(hipMemcpy(managed, device, sizeof(int), hipMemcpyDefault));
    *pinned = *managed;

    /* The other device copies memory that this one frees. */
    EXPECT_OK(hipSetDevice(1));
    HIP(hipLaunchHostFunc(NULL, add_one_slowly, pinned));
    HIP(hipMemcpyAsync(registered, pinned, sizeof(int), hipMemcpyDefault, NULL));
    STARVED(hipHostFree(pinned), 0);
    STARVED(hipDeviceSynchronize(), 0);
    EXPECT_EQ(registered[0], 8);
    EXPECT_OK(hipSetDevice(0));
    STARVED(hipFree(device) || hipFree(managed) || hipHostUnregister(registered), 0);
    STARVED(hipDeviceReset(), 0);
    EXPECT_EQ(hipFree(left), hipErrorInvalidValue);
}

TEST(freeing_and_resetting_need_no_memory) { starve(use_memory, LEAKS_FAIL); }

static void use_pools(void) {
    hipStream_t stream = new_stream(hipStreamNonBlocking);
    hipMemPool_t pool = NULL;
    int *first = NULL, *second = NULL;
    uint64_t used = 1;
    HIP(hipMemPoolCreate(&pool, &(hipMemPoolProps){.allocType = hipMemAllocationTypePinned,
                                                   .location.type = hipMemLocationTypeDevice}));
    for (int i = 0; i < 2; i++) {
        HIP(hipMallocFromPoolAsync((void **)&first, sizeof(int), pool, stream));
        HIP(hipMemsetD32Async(first, 5, 1, stream));
        HIP(hipLaunchHostFunc(stream, add_one_slowly, first));
        HIP(hipMallocAsync((void **)&second, sizeof(int), stream));
        HIP(hipMemcpyAsync(second, first, sizeof(int), hipMemcpyDefault, stream));
        STARVED(hipFreeAsync(first, stream), 0);
        int value = 0;
        HIP(hipMemcpyWithStream(&value, second, sizeof value, hipMemcpyDefault, stream));
        EXPECT_EQ(value, 6);
        STARVED(hipFreeAsync(second, stream), 0);
    }
    EXPECT_OK(hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemCurrent, &used));
    EXPECT_EQ(used, 0);
    STARVED(hipMemPoolDestroy(pool) || hipStreamDestroy(stream) || hipDeviceSynchronize(), 0);
}

TEST(pools_keep_their_accounts) { starve(use_pools, LEAKS_FAIL); }

static void triple(void *value) { *(int *)value *= 3; }

struct waiter {
    hipStream_t other, own;
    hipError_t for_other, for_own;
};

static void wait_in_host_function(void *argument) {
    struct waiter *waiter = argument;
    usleep(200);
    waiter->for_other = hipStreamSynchronize(waiter->other);
    waiter->for_own = hipStreamSynchronize(waiter->own);
}

static void order_streams(void) {
    hipStream_t blocking = NULL, apart = NULL;
    hipEvent_t event = NULL;
    int value = 0, *word = device_ints(1);
    HIP(hipStreamCreate(&blocking));
    HIP(hipStreamCreateWithFlags(&apart, hipStreamNonBlocking));
    HIP(hipEventCreate(&event));
    HIP(hipLaunchHostFunc(blocking, add_one_slowly, &value));
    HIP(hipLaunchHostFunc(NULL, triple, &value));
    HIP(hipLaunchHostFunc(blocking, add_one_slowly, &value));
    HIP(hipEventRecord(event, blocking));
    HIP(hipStreamWaitEvent(apart, event, 0));
    HIP(hipLaunchHostFunc(apart, triple, &value));
    HIP(hipStreamWriteValue32(apart, word, 9, 0));
    STARVED(hipStreamSynchronize(apart), 0);
    EXPECT_EQ(value, 12);
    EXPECT_EQ(read_int(word), 9);

    struct waiter waiter = {.other = blocking, .own = apart};
    HIP(hipLaunchHostFunc(blocking, add_one_slowly, &value));
    HIP(hipLaunchHostFunc(apart, wait_in_host_function, &waiter));
    STARVED(hipDeviceSynchronize(), 0);
    EXPECT(value == 13 && waiter.for_other == hipSuccess && waiter.for_own == hipErrorIllegalState);
    STARVED(hipEventDestroy(event) || hipStreamDestroy(apart) || hipStreamDestroy(blocking), 0);
}

TEST(streams_keep_their_order) { starve(order_streams, LEAKS_FAIL); }

static void use_a_module(void) {
    hipModule_t module = NULL;
    hipFunction_t count = NULL;
    int *counter = NULL, *managed = NULL;
    EXPECT_OK(hipInit(0));
    HIP(hipModuleLoad(&module, CODE_OBJECT));
    HIP(hipModuleGetFunction(&count, module, "count"));
    HIP(hipModuleGetGlobal((void **)&counter, NULL, module, "counter"));
    HIP(hipModuleGetGlobal((void **)&managed, NULL, module, "shared_counter"));
    /* A kernel that finds no memory as it runs is a fault of the device, so it runs afterwards. */
    struct gate gate;
    gate_close(&gate, NULL);
    HIP(hipModuleLaunchKernel(count, 1, 1, 1, 10, 1, 1, 0, NULL, NULL, NULL));
    gate_open(&gate);
    EXPECT_EQ(read_int(counter), 15);
    EXPECT_EQ(*managed, 17);
    HIP(hipLaunchHostFunc(NULL, add_one_slowly, managed));
    STARVED(hipModuleUnload(module), 0);
    STARVED(hipDeviceSynchronize(), 0);
}

/* The dynamic loader keeps some of what a failed dlopen has allocated. */
TEST(modules_load_at_the_second_attempt) { starve(use_a_module, LEAKS_PASS); }

static void register_an_image(void) {
    static char kernel, variable;
    struct text image = {0};
    EXPECT(file_read(CODE_OBJECT, &image));
    const struct {
        uint32_t magic, version;
        const void *image;
    } wrapper = {.image = image.data};
    starvation_begin();
    void **handle = __hipRegisterFatBinary(&wrapper);
    __hipRegisterFunction(handle, &kernel, "", "count", 0, NULL, NULL, NULL, NULL, NULL);
    __hipRegisterVar(handle, &variable, "", "counter", 0, sizeof(int), 0, 0);
    bool starved = starvation_end();

    int value = 0;
    HIP(hipConfigureCall((dim3){1, 1, 1}, (dim3){10, 1, 1}, 0, NULL));
    HIP(hipSetupArgument(&value, sizeof value, 0));
    EXPECT_EQ(hipLaunchByPtr(NULL), hipErrorInvalidDeviceFunction);
    HIP(hipConfigureCall((dim3){1, 1, 1}, (dim3){10, 1, 1}, 0, NULL));
    hipError_t status = hipLaunchByPtr(&kernel);
    if (!status)
        status = hipMemcpyFromSymbol(&value, &variable, sizeof value, 0, hipMemcpyDeviceToHost);
    EXPECT(status ? starved && status == hipErrorOutOfMemory : value == 15);
    __hipUnregisterFatBinary(handle);
}

TEST(a_lost_registration_is_told_of_later) { starve(register_an_image, LEAKS_PASS); }

static void use_textures(void) {
    const hipChannelFormatDesc format = {32, 0, 0, 0, hipChannelFormatKindSigned};
    hipResourceDesc resource = {.resType = hipResourceTypeArray}, found = {0};
    hipMipmappedArray_t mipmap = NULL;
    hipTextureObject_t texture = NULL;
    hipSurfaceObject_t surface = NULL;
    hipArray_t array = NULL;
    int texel = 0;
    EXPECT_OK(hipInit(0));
    HIP(hipMallocArray(&array, &format, 1, 1, hipArraySurfaceLoadStore));
    HIP(hipMallocMipmappedArray(&mipmap, &format, (hipExtent){2, 2, 0}, 2, 0));
    HIP(hipMemcpy2DToArray(array, 0, 0, &(int){4}, sizeof texel, sizeof texel, 1,
                           hipMemcpyDefault));
    resource.res.array.array = array;
    HIP(hipCreateTextureObject(&texture, &resource, &(hipTextureDesc){0}, NULL));
    HIP(hipCreateSurfaceObject(&surface, &resource));
    HIP(hipGetTextureObjectResourceDesc(&found, texture));
    HIP(hipMemcpy2DFromArray(&texel, sizeof texel, found.res.array.array, 0, 0, sizeof texel, 1,
                             hipMemcpyDefault));
    EXPECT_EQ(texel, 4);
    STARVED(hipDestroyTextureObject(texture) || hipDestroySurfaceObject(surface), 0);
    STARVED(hipFreeArray(array) || hipFreeMipmappedArray(mipmap), 0);
}

TEST(textures_are_whole_or_missing) { starve(use_textures, LEAKS_FAIL); }
