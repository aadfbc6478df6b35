/* Allocating, freeing and describing memory. */
#include "common.h"

enum { PAGE = 4096 };

TEST(bad_frees_and_impossible_sizes_leave_the_device_usable) {
    void *address = &address;
    int local = 0, *values = device_ints(4);
    EXPECT_EQ(hipMalloc(NULL, 1), hipErrorInvalidValue);
    EXPECT_EQ(hipMalloc(&address, SIZE_MAX), hipErrorOutOfMemory);
    EXPECT_EQ(hipMalloc(&address, (size_t)1 << 46), hipErrorOutOfMemory);
    EXPECT_EQ(address, NULL);
    EXPECT_OK(hipMalloc(&address, 0));
    EXPECT_EQ(address, NULL);
    EXPECT_OK(hipFree(NULL));
    EXPECT_EQ(hipFree(&local), hipErrorInvalidValue);
    EXPECT_EQ(hipFree(values + 1), hipErrorInvalidValue);
    EXPECT_EQ(hipHostFree(values), hipErrorInvalidValue);
    EXPECT_OK(launch_add(values, 4, 3, NULL));
    EXPECT_EQ(read_int(values + 3), 3);
    EXPECT_OK(hipFree(values));
    EXPECT_EQ(hipFree(values), hipErrorInvalidValue);
}

static hipPointerAttribute_t about(const void *address) {
    hipPointerAttribute_t attributes = {0};
    EXPECT_OK(hipPointerGetAttributes(&attributes, address));
    return attributes;
}

TEST(every_byte_of_an_allocation_is_known_and_no_other) {
    char *device = NULL, *pinned = NULL, *managed = NULL;
    void *base = NULL;
    size_t bytes = 0;
    unsigned flags = 0;
    EXPECT_OK(hipMalloc((void **)&device, 100));
    EXPECT_OK(hipHostMalloc((void **)&pinned, 100, hipHostMallocPortable));
    EXPECT_OK(hipMallocManaged((void **)&managed, 100, hipMemAttachGlobal));
    EXPECT_EQ((uintptr_t)device % 256, 0);
    EXPECT_EQ(about(device + 99).type, hipMemoryTypeDevice);
    EXPECT_EQ(about(device + 100).type, hipMemoryTypeUnregistered);
    EXPECT_EQ(about(device).hostPointer, NULL);
    EXPECT_EQ(about(pinned + 5).type, hipMemoryTypeHost);
    EXPECT_EQ(about(pinned + 5).devicePointer, pinned + 5);
    EXPECT(about(managed).isManaged);
    EXPECT_OK(hipMemGetAddressRange(&base, &bytes, device + 50));
    EXPECT_EQ(base, device);
    EXPECT_EQ(bytes, 100);
    EXPECT_OK(
        hipPointerGetAttribute((void *)&base, HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR, managed + 9));
    EXPECT_EQ(base, managed);
    hipPointer_attribute on_host = HIP_POINTER_ATTRIBUTE_HOST_POINTER;
    EXPECT_OK(hipDrvPointerGetAttributes(1, &on_host, (void *[]){(void *)&base}, device));
    EXPECT_EQ(base, NULL);
    EXPECT_EQ(hipPointerGetAttribute((void *)&base, on_host, device), hipErrorInvalidValue);
    EXPECT_OK(hipHostGetFlags(&flags, pinned));
    EXPECT_EQ(flags, hipHostMallocPortable);
    EXPECT_EQ(hipHostGetFlags(&flags, device), hipErrorInvalidValue);
    EXPECT_OK(hipFree(device));
    EXPECT_OK(hipHostFree(pinned));
    EXPECT_OK(hipFree(managed));
    EXPECT_EQ(about(device).type, hipMemoryTypeUnregistered);
}

TEST(an_array_has_a_memory_type_too) {
    hipArray_t array = NULL;
    unsigned type = 0;
    EXPECT_OK(hipArrayCreate(&array, &(HIP_ARRAY_DESCRIPTOR){8, 8, HIP_AD_FORMAT_FLOAT, 1}));
    EXPECT_OK(hipPointerGetAttribute(&type, HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, array));
    EXPECT_EQ(type, hipMemoryTypeArray);
    EXPECT_OK(hipArrayDestroy(array));
}

TEST(registered_memory_is_reached_by_kernels) {
    static _Alignas(PAGE) int values[PAGE];
    void *seen = NULL;
    EXPECT_EQ(hipHostGetDevicePointer(&seen, values, 0), hipErrorInvalidValue);
    EXPECT_OK(hipHostRegister(values, sizeof values, hipHostRegisterMapped));
    EXPECT_EQ(hipHostRegister(values + 8, 4, 0), hipErrorHostMemoryAlreadyRegistered);
    EXPECT_OK(hipHostGetDevicePointer(&seen, values + 2, 0));
    EXPECT_OK(launch_add(seen, 1, 9, NULL));
    EXPECT_EQ(hipHostFree(values), hipErrorInvalidValue);
    EXPECT_EQ(hipHostUnregister(values + 1), hipErrorHostMemoryNotRegistered);
    EXPECT_OK(hipHostUnregister(values));
    EXPECT_EQ(values[2], 9);
    EXPECT_EQ(hipHostRegister((void *)PAGE, PAGE, 0), hipErrorInvalidValue);
}

static int range_attribute(hipMemRangeAttribute attribute, const char *address, size_t bytes) {
    int value = -100;
    EXPECT_OK(hipMemRangeGetAttribute(&value, sizeof value, attribute, address, bytes));
    return value;
}

TEST(advice_is_read_back_for_the_pages_that_it_covers) {
    const size_t both = (size_t)2 * PAGE;
    char *managed = NULL;
    int users[3];
    if (!EXPECT_OK(hipMallocManaged((void **)&managed, both, hipMemAttachGlobal))) return;
    EXPECT_OK(hipMemAdvise(managed, PAGE, hipMemAdviseSetReadMostly, 0));
    EXPECT_OK(hipMemAdvise(managed, both, hipMemAdviseSetPreferredLocation, hipCpuDeviceId));
    EXPECT_OK(hipMemAdvise(managed, both, hipMemAdviseSetAccessedBy, 0));
    EXPECT_OK(hipMemPrefetchAsync(managed + PAGE, PAGE, 0, NULL));
    EXPECT_EQ(range_attribute(hipMemRangeAttributeReadMostly, managed, PAGE), 1);
    EXPECT_EQ(range_attribute(hipMemRangeAttributeReadMostly, managed, both), 0);
    EXPECT_EQ(range_attribute(hipMemRangeAttributePreferredLocation, managed, both),
              hipCpuDeviceId);
    EXPECT_EQ(range_attribute(hipMemRangeAttributeLastPrefetchLocation, managed + PAGE, 1), 0);
    EXPECT_EQ(range_attribute(hipMemRangeAttributeLastPrefetchLocation, managed, both),
              hipInvalidDeviceId);
    EXPECT_OK(hipMemRangeGetAttribute(users, sizeof users, hipMemRangeAttributeAccessedBy, managed,
                                      both));
    EXPECT_EQ(users[0], 0);
    EXPECT_EQ(users[1], hipInvalidDeviceId);
    EXPECT_EQ(hipMemAdvise(managed, both + 1, hipMemAdviseSetReadMostly, 0), hipErrorInvalidValue);
    EXPECT_EQ(hipMemPrefetchAsync(managed, 1, 99, NULL), hipErrorInvalidDevice);
    EXPECT_OK(hipFree(managed));
}

TEST(device_memory_has_a_grain_but_takes_no_advice) {
    int value = 0, *values = device_ints(1);
    EXPECT_EQ(range_attribute(hipMemRangeAttributeCoherencyMode, (char *)values, 4),
              hipMemRangeCoherencyModeCoarseGrain);
    EXPECT_EQ(hipMemRangeGetAttribute(&value, 4, hipMemRangeAttributeReadMostly, values, 4),
              hipErrorInvalidValue);
    EXPECT_EQ(hipMemAdvise(values, 4, hipMemAdviseSetReadMostly, 0), hipErrorInvalidValue);
    EXPECT_OK(hipFree(values));
}

TEST(a_cpu_hands_out_all_that_it_reports_as_available) {
    int integrated = 0;
    size_t available = 0;
    void *all = NULL;
    EXPECT_OK(hipDeviceGetAttribute(&integrated, hipDeviceAttributeIntegrated, 0));
    if (!integrated) {
        test_skip("a GPU's driver keeps some back");
        return;
    }
    EXPECT_OK(hipDeviceReset());
    EXPECT_OK(hipMemGetInfo(&available, NULL));
    EXPECT_OK(hipMalloc(&all, available));
    EXPECT_OK(hipFree(all));
}

TEST(a_buffer_may_pass_4_gib) {
    const size_t bytes = ((size_t)4 << 30) + PAGE;
    size_t available = 0, total = 0;
    EXPECT_OK(hipMemGetInfo(&available, &total));
    EXPECT(available <= total);
    if (available < bytes) {
        test_skip("the device is too small");
        return;
    }
    int *values = NULL;
    if (!EXPECT_OK(hipMalloc((void **)&values, bytes))) return;
    int *last = values + bytes / sizeof *values - 1;
    EXPECT_OK(hipMemsetD32(last, 40, 1));
    EXPECT_EQ(hipMemsetD32(last, 40, 2), hipErrorInvalidValue);
    EXPECT_OK(launch_add(last, 1, 2, NULL));
    EXPECT_EQ(read_int(last), 42);
    EXPECT_OK(hipFree(values));
}
