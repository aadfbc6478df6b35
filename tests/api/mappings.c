/* Mapping memory by hand. The cases named mapped_memory_* also run under the checker. */
#include "common.h"

#include <unistd.h>

static const hipMemLocation device = {hipMemLocationTypeDevice, 0};

static hipMemAllocationProp memory_at(hipMemLocation location) {
    return (hipMemAllocationProp){hipMemAllocationTypePinned,
                                  .requestedHandleTypes = hipMemHandleTypeNone, location};
}

static size_t grain(void) {
    size_t bytes = 0;
    hipMemAllocationProp properties = memory_at(device);
    EXPECT_OK(
        hipMemGetAllocationGranularity(&bytes, &properties, hipMemAllocationGranularityMinimum));
    return bytes;
}

static char *reserve(size_t grains) {
    void *address = NULL;
    EXPECT_OK(hipMemAddressReserve(&address, grains * grain(), 0, NULL, 0));
    return address;
}

static hipMemGenericAllocationHandle_t create(hipMemAllocationProp properties, size_t grains) {
    hipMemGenericAllocationHandle_t memory = NULL;
    EXPECT_OK(hipMemCreate(&memory, grains * grain(), &properties, 0));
    return memory;
}

static hipError_t allow(char *address, size_t grains, hipMemAccessFlags flags) {
    return hipMemSetAccess(address, grains * grain(), &(hipMemAccessDesc){device, flags}, 1);
}

static void map_and_release(char *address, hipMemGenericAllocationHandle_t memory) {
    EXPECT_OK(hipMemMap(address, grain(), 0, memory, 0));
    EXPECT_OK(hipMemRelease(memory));
    EXPECT_OK(allow(address, 1, hipMemAccessFlagsProtReadWrite));
}

TEST(mapped_memory_grows_and_is_one_range_for_kernels_copies_and_fills) {
    char *pool = reserve(64);
    for (size_t i = 0; i < 3; i++)
        map_and_release(pool + (i * grain()), create(memory_at(device), 1));
    int *seam = (int *)(pool + grain()) - 1, pair[2] = {0};
    EXPECT_OK(hipMemset(pool, 0, 3 * grain()));
    EXPECT_OK(launch_add(seam, 2, 7, NULL));
    EXPECT_OK(hipMemcpy(pair, seam, sizeof pair, hipMemcpyDeviceToHost));
    EXPECT(pair[0] == 7 && pair[1] == 7);
    EXPECT_OK(hipStreamWriteValue32(NULL, seam + 1, 8, 0));
    EXPECT_EQ(read_int(seam + 1), 8);
    EXPECT_OK(hipMemUnmap(pool, 3 * grain()));
    EXPECT_OK(hipMemAddressFree(pool, 64 * grain()));
}

TEST(mapped_memory_has_the_same_contents_at_every_address) {
    char *first = reserve(1), *second = NULL;
    EXPECT_OK(hipMemAddressReserve((void **)&second, grain(), 1 << 26, NULL, 0));
    EXPECT_EQ((uintptr_t)second % (1 << 26), 0);
    hipMemGenericAllocationHandle_t memory = create(memory_at(device), 1), retained = NULL;
    map_and_release(first, memory);
    EXPECT_OK(hipMemRetainAllocationHandle(&retained, first + 5));
    EXPECT_EQ(retained, memory);
    map_and_release(second, retained);
    EXPECT_OK(hipMemsetD32(second, 40, 1));
    EXPECT_OK(launch_add((int *)first, 1, 2, NULL));
    EXPECT_OK(hipMemUnmap(first, grain())); /* which waits for the kernel */
    EXPECT_EQ(read_int((int *)second), 42);
    EXPECT_OK(hipMemAddressFree(first, grain()));
    EXPECT_OK(hipMemAddressFree(second, grain()));
    EXPECT_EQ(hipMemRelease(memory), hipErrorInvalidValue);
}

TEST(mapped_memory_can_be_exported_as_a_descriptor) {
    hipMemAllocationProp properties = memory_at(device);
    properties.requestedHandleTypes = hipMemHandleTypePosixFileDescriptor;
    hipMemGenericAllocationHandle_t memory = create(properties, 1), imported = NULL;
    int descriptor = -1;
    EXPECT_OK(
        hipMemExportToShareableHandle(&descriptor, memory, properties.requestedHandleTypes, 0));
    char *both = reserve(2);
    map_and_release(both, memory);
    EXPECT_OK(hipMemsetD32(both, 42, 1));
    EXPECT_OK(hipMemUnmap(both, grain()));
    /* NOLINTBEGIN(performance-no-int-to-ptr): HIP passes a descriptor so */
    EXPECT_EQ(hipMemImportFromShareableHandle(&imported, (void *)STDERR_FILENO,
                                              properties.requestedHandleTypes),
              hipErrorInvalidValue);
    EXPECT_OK(hipMemImportFromShareableHandle(&imported, (void *)(intptr_t)descriptor,
                                              properties.requestedHandleTypes));
    /* NOLINTEND(performance-no-int-to-ptr) */
    close(descriptor);
    map_and_release(both + grain(), imported);
    EXPECT_EQ(read_int((int *)(both + grain())), 42);
    EXPECT_OK(hipMemAddressFree(both, 2 * grain()));
}

TEST(mapped_memory_can_lie_on_the_host) {
    const hipMemLocation host = {hipMemLocationTypeHost, 0};
    char *address = reserve(1);
    map_and_release(address, create(memory_at(host), 1));
    if (!EXPECT_OK(hipMemSetAccess(address, grain(),
                                   &(hipMemAccessDesc){host, hipMemAccessFlagsProtReadWrite}, 1)))
        return;
    *(int *)address = 40;
    EXPECT_OK(launch_add((int *)address, 1, 2, NULL));
    EXPECT_OK(hipDeviceSynchronize());
    EXPECT_EQ(*(int *)address, 42);
    EXPECT_OK(hipMemAddressFree(address, grain()));
}

TEST(a_copy_needs_a_mapping_and_access_for_all_its_bytes) {
    char *pool = reserve(4);
    int values[2] = {0};
    unsigned long long flags = 1;
    hipMemGenericAllocationHandle_t memory = create(memory_at(device), 1);
    EXPECT_EQ(hipMemcpy(values, pool, 4, hipMemcpyDefault), hipErrorInvalidValue);
    EXPECT_OK(hipMemMap(pool, grain(), 0, memory, 0));
    EXPECT_OK(hipMemGetAccess(&flags, &device, pool));
    EXPECT_EQ(flags, hipMemAccessFlagsProtNone);
    EXPECT_EQ(hipMemcpy(values, pool, 4, hipMemcpyDefault), hipErrorInvalidValue);
    EXPECT_OK(allow(pool, 1, hipMemAccessFlagsProtRead));
    EXPECT_OK(hipMemcpy(values, pool, 4, hipMemcpyDefault));
    EXPECT_EQ(hipMemset(pool, 0, 4), hipErrorInvalidValue);
    EXPECT_EQ(hipMemcpy(values, pool + grain() - 4, 8, hipMemcpyDefault), hipErrorInvalidValue);
    EXPECT_OK(hipMemRelease(memory));
    EXPECT_OK(hipMemAddressFree(pool, 4 * grain()));
}

TEST(mapped_memory_may_be_a_single_page) {
    const size_t page = (size_t)getpagesize();
    const hipMemAllocationProp properties = memory_at(device);
    const hipMemAccessDesc access = {device, hipMemAccessFlagsProtReadWrite};
    hipMemGenericAllocationHandle_t memory = NULL;
    int *values = NULL;
    EXPECT_EQ(hipMemAddressReserve((void **)&values, page - 1, 0, NULL, 0), hipErrorInvalidValue);
    EXPECT_EQ(hipMemCreate(&memory, page - 1, &properties, 0), hipErrorInvalidValue);
    if (!EXPECT_OK(hipMemAddressReserve((void **)&values, page, page, NULL, 0))) return;
    EXPECT_OK(hipMemCreate(&memory, page, &properties, 0));
    EXPECT_OK(hipMemMap(values, page, 0, memory, 0));
    EXPECT_OK(hipMemSetAccess(values, page, &access, 1));
    EXPECT_OK(hipMemsetD32(values, 42, page / sizeof *values));
    EXPECT_EQ(read_int(values + (page / sizeof *values) - 1), 42);
    EXPECT_OK(hipMemUnmap(values, page));
    EXPECT_OK(hipMemRelease(memory));
    EXPECT_OK(hipMemAddressFree(values, page));
}

TEST(a_wrong_mapping_is_refused_and_changes_nothing) {
    char *pool = reserve(4);
    hipMemGenericAllocationHandle_t memory = create(memory_at(device), 2);
    EXPECT_EQ(hipMemMap(pool, 3 * grain(), 0, memory, 0), hipErrorInvalidValue);
    EXPECT_EQ(hipMemMap(pool + (3 * grain()), 2 * grain(), 0, memory, 0), hipErrorInvalidValue);
    EXPECT_EQ(hipMemMap(pool + 256, 2 * grain(), 0, memory, 0), hipErrorInvalidValue);
    EXPECT_OK(hipMemMap(pool, 2 * grain(), 0, memory, 0));
    EXPECT_EQ(hipMemMap(pool + grain(), 2 * grain(), 0, memory, 0), hipErrorInvalidValue);
    EXPECT_EQ(hipMemUnmap(pool, grain()), hipErrorInvalidValue);
    EXPECT_EQ(hipMemUnmap(pool, 3 * grain()), hipErrorInvalidValue);
    EXPECT_EQ(allow(pool, 3, hipMemAccessFlagsProtReadWrite), hipErrorInvalidValue);
    EXPECT_EQ(hipMemAddressFree(pool, grain()), hipErrorInvalidValue);
    EXPECT_EQ(hipFree(pool), hipErrorInvalidValue);
    EXPECT_OK(hipMemRelease(memory));
    EXPECT_EQ(hipMemRelease(memory), hipErrorInvalidValue);
    EXPECT_OK(hipMemUnmap(pool, 2 * grain()));
    EXPECT_OK(hipMemAddressFree(pool, 4 * grain()));
}

TEST(physical_memory_is_given_back_with_its_last_use) {
    if (!is_cpu(0)) return; /* others may be using a GPU */
    size_t before = 0, during = 0, after = 0;
    char *pool = reserve(1);
    EXPECT_OK(hipMemGetInfo(&before, NULL));
    map_and_release(pool, create(memory_at(device), 1));
    EXPECT_OK(hipMemGetInfo(&during, NULL));
    EXPECT_OK(hipMemUnmap(pool, grain()));
    EXPECT_OK(hipMemGetInfo(&after, NULL));
    EXPECT_EQ(during, before - grain());
    EXPECT_EQ(after, before);
    EXPECT_OK(hipMemAddressFree(pool, grain()));
}
