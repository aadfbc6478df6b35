/* Properties, errors, contexts, resets, and work that involves two devices. */
#include "common.h"

#include <hip/hip_deprecated.h>

#include <dlfcn.h>
#include <limits.h>
#include <pthread.h>
#include <unistd.h>

static int attribute(hipDeviceAttribute_t name) {
    int value = -1;
    EXPECT_OK(hipDeviceGetAttribute(&value, name, 0));
    return value;
}

TEST(properties_and_attributes_agree) {
    hipDeviceProp_t properties;
    if (!EXPECT_OK(hipGetDeviceProperties(&properties, 0))) return;
    EXPECT_STRING(properties.gcnArchName, "gfx1030");
    EXPECT_EQ(properties.major, 10);
    EXPECT_EQ(properties.minor, 3);
    EXPECT_EQ(attribute(hipDeviceAttributeWarpSize), 32);
    EXPECT_EQ(attribute(hipDeviceAttributeMaxThreadsPerBlock), 1024);
    EXPECT_EQ(attribute(hipDeviceAttributeMaxGridDimY), properties.maxGridSize[1]);
    EXPECT_EQ(attribute(hipDeviceAttributeMultiprocessorCount), properties.multiProcessorCount);
    EXPECT_EQ(attribute(hipDeviceAttributeMaxSharedMemoryPerBlock), properties.sharedMemPerBlock);
    EXPECT_EQ(attribute(hipDeviceAttributeTotalGlobalMem),
              properties.totalGlobalMem < INT_MAX ? properties.totalGlobalMem : INT_MAX);

    char name[4], bus[16];
    int value = -1;
    EXPECT_OK(hipDeviceGetName(name, sizeof name, 0));
    properties.name[sizeof name - 1] = '\0';
    EXPECT_STRING(name, properties.name);
    EXPECT_OK(hipDeviceGetPCIBusId(bus, sizeof bus, 0));
    EXPECT_OK(hipDeviceGetByPCIBusId(&value, bus));
    EXPECT_EQ(value, 0);
    EXPECT_EQ(hipDeviceGetByPCIBusId(&value, "0000:"), hipErrorInvalidValue);
    EXPECT_EQ(hipDeviceGetAttribute(&value, hipDeviceAttributeUnused1, 0), hipErrorInvalidValue);
    EXPECT_EQ(hipGetDeviceProperties(&properties, 99), hipErrorInvalidDevice);
    EXPECT_EQ(hipGetDeviceProperties(NULL, 0), hipErrorInvalidValue);
}

TEST(errors_have_names_and_texts) {
    const char *text = NULL;
    EXPECT_STRING(hipGetErrorName(hipErrorMemoryAllocation), "hipErrorOutOfMemory");
    EXPECT_STRING(hipGetErrorString(hipSuccess), "no error");
    EXPECT_STRING(hipGetErrorName((hipError_t)12345), "hipErrorUnknown");
    EXPECT_EQ(hipDrvGetErrorString((hipError_t)12345, &text), hipErrorInvalidValue);
}

TEST(the_last_error_outlasts_successes_and_is_never_not_ready) {
    struct gate gate;
    hipGetLastError();
    EXPECT_EQ(hipSetDevice(-1), hipErrorInvalidDevice);
    gate_close(&gate, NULL);
    EXPECT_EQ(hipStreamQuery(NULL), hipErrorNotReady);
    gate_open(&gate);
    EXPECT_OK(hipDeviceSynchronize());
    EXPECT_OK(hipExtGetLastError());
    EXPECT_EQ(hipGetLastError(), hipErrorInvalidDevice);
    EXPECT_OK(hipGetLastError());
}

TEST(calls_are_found_by_name) {
    void *function = NULL;
    hipDriverProcAddressQueryResult result;
    EXPECT_OK(hipGetProcAddress("hipGetDeviceProperties", &function, HIP_VERSION, 0, &result));
    EXPECT_EQ(function, hipGetDeviceProperties);
    EXPECT_OK(hipGetProcAddress("hipGetDeviceProperties", &function, 507, 0, &result));
    EXPECT_EQ(function, dlsym(RTLD_DEFAULT, "hipGetDeviceProperties"));
    EXPECT_EQ(hipGetProcAddress("malloc", &function, HIP_VERSION, 0, &result),
              hipErrorInvalidValue);
    EXPECT_EQ(result, HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND);
}

struct old_properties;

TEST(the_unrevised_symbol_fills_the_layout_of_hip_5) {
    enum { OLD_INTS = 792 / sizeof(int), WARP_SIZE_AT = 276 / sizeof(int), ARCH_NAME_AT = 396 };
    _Alignas(size_t) int old[OLD_INTS + 1] = {[OLD_INTS - 1] = -1, [OLD_INTS] = -1};
    hipError_t (*get)(struct old_properties *, int) = dlsym(RTLD_DEFAULT, "hipGetDeviceProperties");
    if (!EXPECT(get) || !EXPECT_OK(get((struct old_properties *)old, 0))) return;
    EXPECT_EQ(old[WARP_SIZE_AT], 32);
    EXPECT_STRING((char *)old + ARCH_NAME_AT, "gfx1030");
    EXPECT_EQ(old[OLD_INTS - 1],
              attribute(hipDeviceAttributePageableMemoryAccessUsesHostPageTables));
    EXPECT_EQ(old[OLD_INTS], -1);
}

TEST(settings_can_be_read_back) {
    size_t before = 0, after = 0;
    unsigned flags = 0;
    EXPECT_OK(hipDeviceGetLimit(&before, hipLimitStackSize));
    EXPECT_OK(hipDeviceSetLimit(hipLimitStackSize, before + 1024));
    EXPECT_OK(hipDeviceGetLimit(&after, hipLimitStackSize));
    EXPECT(after >= before + 1024);
    EXPECT_EQ(hipDeviceSetLimit(hipLimitRange, 1), hipErrorInvalidValue);
    EXPECT_OK(hipSetDeviceFlags(hipDeviceScheduleYield));
    EXPECT_EQ(hipSetDeviceFlags(hipDeviceScheduleSpin | hipDeviceScheduleYield),
              hipErrorInvalidValue);
    EXPECT_OK(hipGetDeviceFlags(&flags));
    EXPECT_EQ(flags, hipDeviceScheduleYield);
}

TEST(a_reset_ends_everything_and_leaves_the_device_usable) {
    hipStream_t stream = NULL;
    hipEvent_t event = NULL;
    void *pooled = NULL;
    int *values = device_ints(1);
    EXPECT_OK(hipStreamCreate(&stream));
    EXPECT_OK(hipEventCreate(&event));
    EXPECT_OK(hipMallocAsync(&pooled, 100, hipStreamPerThread));
    EXPECT_OK(launch_add(values, 1, 1, stream));
    EXPECT_OK(hipEventRecord(event, stream));
    EXPECT_OK(hipDeviceReset());
    EXPECT_EQ(hipFree(values), hipErrorInvalidValue);
    EXPECT_EQ(hipFree(pooled), hipErrorInvalidValue);
    EXPECT_EQ(hipStreamSynchronize(stream), hipErrorContextIsDestroyed);
    EXPECT_OK(hipEventDestroy(event));

    values = device_ints(1);
    EXPECT_OK(launch_add(values, 1, 4, hipStreamPerThread));
    EXPECT_EQ(read_int(values), 4);
    EXPECT_OK(hipFree(values));
}

TEST(a_reset_also_ends_what_a_device_that_ran_nothing_holds) {
    if (!has_second_device()) return;
    static _Alignas(4096) char buffer[4096];
    int can = 0;
    EXPECT_OK(hipDeviceCanAccessPeer(&can, 1, 0));
    EXPECT_OK(hipSetDevice(1));
    for (int round = 0; round < 2; round++) {
        EXPECT_OK(hipHostRegister(buffer, sizeof buffer, 0));
        if (can) EXPECT_OK(hipDeviceEnablePeerAccess(0, 0));
        EXPECT_OK(hipDeviceReset());
    }
    EXPECT_OK(hipSetDevice(0));
}

static void *read_device(void *device) {
    EXPECT_OK(hipGetDevice(device));
    return NULL;
}

TEST(contexts_stack_and_each_thread_has_its_own_device) {
    if (!has_second_device()) return;
    hipCtx_t first = NULL, second = NULL, popped = NULL;
    int here = -1, there = -1;
    pthread_t thread;
    EXPECT_OK(hipCtxGetCurrent(&first));
    EXPECT_OK(hipCtxCreate(&second, 0, 1));
    pthread_create(&thread, NULL, read_device, &there);
    pthread_join(thread, NULL);
    read_device(&here);
    EXPECT_EQ(here, 1);
    EXPECT_EQ(there, 0);
    EXPECT_OK(hipCtxPushCurrent(first));
    EXPECT_OK(hipCtxPopCurrent(&popped));
    EXPECT_EQ(popped, first);
    EXPECT_OK(hipCtxDestroy(second));
    read_device(&here);
    EXPECT_EQ(here, 0);
    EXPECT_EQ(hipCtxPopCurrent(&popped), hipErrorInvalidContext);
    EXPECT_EQ(hipCtxSetCurrent((hipCtx_t)&here), hipErrorInvalidContext);
}

TEST(peer_access_is_enabled_once_where_it_is_possible) {
    if (!has_second_device()) return;
    int can = -1;
    EXPECT_OK(hipDeviceCanAccessPeer(&can, 0, 1));
    EXPECT_EQ(hipDeviceEnablePeerAccess(1, 0), can ? hipSuccess : hipErrorInvalidDevice);
    if (can) EXPECT_EQ(hipDeviceEnablePeerAccess(1, 0), hipErrorPeerAccessAlreadyEnabled);
    if (can) EXPECT_OK(hipDeviceDisablePeerAccess(1));
    EXPECT_EQ(hipDeviceDisablePeerAccess(1), hipErrorPeerAccessNotEnabled);
    EXPECT_EQ(hipDeviceEnablePeerAccess(0, 0), hipErrorInvalidDevice);
}

TEST(an_imported_pool_has_the_access_that_it_was_exported_with) {
    const hipMemAllocationHandleType type = hipMemHandleTypePosixFileDescriptor;
    const hipMemPoolProps properties = {hipMemAllocationTypePinned, type,
                                        .location = {hipMemLocationTypeDevice, 0}};
    hipMemAccessDesc access = {{hipMemLocationTypeDevice, 1}, hipMemAccessFlagsProtRead};
    hipMemPool_t pool = NULL, imported = NULL;
    int reachable = 0, descriptor = -1;
    if (has_second_device()) EXPECT_OK(hipDeviceCanAccessPeer(&reachable, 1, 0));
    if (!reachable) return;
    EXPECT_OK(hipMemPoolCreate(&pool, &properties));
    EXPECT_OK(hipMemPoolSetAccess(pool, &access, 1));
    EXPECT_OK(hipMemPoolExportToShareableHandle(&descriptor, pool, type, 0));
    EXPECT_OK(
        hipMemPoolImportFromShareableHandle(&imported, (void *)(intptr_t)descriptor, type, 0));
    EXPECT_OK(hipMemPoolGetAccess(&access.flags, imported, &access.location));
    EXPECT_EQ(access.flags, hipMemAccessFlagsProtRead);
    EXPECT_OK(hipMemPoolDestroy(imported));
    EXPECT_OK(hipMemPoolDestroy(pool));
    close(descriptor);
}

TEST(a_value_passes_between_devices_by_events_and_copies) {
    if (!has_second_device()) return;
    hipStream_t streams[2];
    hipEvent_t done[2];
    int *values[2];
    for (int device = 1; device >= 0; device--) {
        EXPECT_OK(hipSetDevice(device));
        EXPECT_OK(hipStreamCreateWithFlags(&streams[device], hipStreamNonBlocking));
        EXPECT_OK(hipEventCreate(&done[device]));
        values[device] = device_ints(1);
    }
    for (int turn = 0; turn < 6; turn++) {
        int own = turn % 2, other = 1 - own;
        EXPECT_OK(hipStreamWaitEvent(streams[own], done[other], 0));
        EXPECT_OK(
            hipMemcpyPeerAsync(values[own], own, values[other], other, sizeof(int), streams[own]));
        EXPECT_OK(launch_add(values[own], 1, 1 << turn, streams[own]));
        EXPECT_OK(hipEventRecord(done[own], streams[own]));
    }
    EXPECT_EQ(hipExtModuleLaunchKernel(module_kernel("nothing"), 1, 1, 1, 1, 1, 1, 0, streams[0],
                                       NULL, NULL, NULL, done[1], 0),
              hipErrorInvalidHandle);
    EXPECT_OK(hipEventSynchronize(done[1]));
    EXPECT_EQ(read_int(values[1]), 63);
    EXPECT_OK(hipMemset(values[1], 1, sizeof(int)));
    EXPECT_EQ(read_int(values[1]), 0x01010101);
    EXPECT_EQ(hipEventRecord(done[0], streams[1]), hipErrorInvalidHandle);
    for (int device = 0; device < 2; device++) {
        EXPECT_OK(hipFree(values[device]));
        EXPECT_OK(hipEventDestroy(done[device]));
        EXPECT_OK(hipStreamDestroy(streams[device]));
    }
}

TEST(a_launch_on_each_device_starts_all_or_none) {
    if (!has_second_device()) return;
    int *values[2];
    char narrow = 1;
    double wide = 2;
    void *arguments[2][3] = {{(void *)&values[0], &narrow, &wide},
                             {(void *)&values[1], &narrow, &wide}};
    hipLaunchParams launches[2];
    for (int device = 1; device >= 0; device--) {
        EXPECT_OK(hipSetDevice(device));
        values[device] = device_ints(1);
        launches[device] = (hipLaunchParams){
            module_kernel("add"), {1, 1, 1}, {1, 1, 1}, .args = arguments[device]};
        EXPECT_OK(hipStreamCreate(&launches[device].stream));
    }
    launches[1].blockDim.x = 0;
    EXPECT_EQ(hipExtLaunchMultiKernelMultiDevice(launches, 2, 0), hipErrorInvalidConfiguration);
    launches[1].blockDim.x = 1;
    EXPECT_OK(hipExtLaunchMultiKernelMultiDevice(launches, 2, 0));
    for (int device = 0; device < 2; device++) {
        EXPECT_EQ(read_int(values[device]), 3);
        EXPECT_OK(hipFree(values[device]));
        EXPECT_OK(hipStreamDestroy(launches[device].stream));
    }
}

TEST(pinned_memory_serves_every_device) {
    if (!has_second_device()) return;
    int *pinned = NULL;
    if (!EXPECT_OK(hipHostMalloc((void **)&pinned, sizeof *pinned, 0))) return;
    *pinned = 0;
    for (int device = 1; device >= 0; device--) {
        EXPECT_OK(hipSetDevice(device));
        EXPECT_OK(launch_add(pinned, 1, 10, NULL));
        EXPECT_OK(hipDeviceSynchronize());
    }
    EXPECT_EQ(*pinned, 20);
    EXPECT_OK(hipHostFree(pinned));
}

TEST(calls_are_found_with_rocms_versions_and_by_their_streams) {
    void *plain = NULL, *per_thread = NULL;
    EXPECT_OK(hipGetDriverEntryPoint("hipMemcpy", &plain, hipEnableDefault, NULL));
    EXPECT_OK(
        hipGetDriverEntryPoint("hipMemcpy", &per_thread, hipEnablePerThreadDefaultStream, NULL));
    EXPECT(plain && plain == dlvsym(RTLD_DEFAULT, "hipMemcpy", "hip_4.2"));
    EXPECT(per_thread && per_thread == dlvsym(RTLD_DEFAULT, "hipMemcpy_spt", "hip_5.2"));
    EXPECT(dlvsym(RTLD_DEFAULT, "hipGetDevicePropertiesR0600", "hip_6.0"));
}

TEST(the_properties_of_hip_5_can_be_read_and_chosen_by) {
    hipDeviceProp_t now;
    hipDeviceProp_tR0000 old;
    int chosen = -1;
    EXPECT_OK(hipGetDeviceProperties(&now, 0));
    EXPECT_OK(hipGetDevicePropertiesR0000(&old, 0));
    EXPECT_STRING(old.gcnArchName, now.gcnArchName);
    EXPECT_OK(hipChooseDeviceR0000(&chosen, &old));
    EXPECT_EQ(chosen, 0);
}
