/* Allocation in stream order. */
#include "common.h"

enum { MIB = 1 << 20 };

static hipMemPool_t new_pool(size_t max_bytes) {
    hipMemPool_t pool = NULL;
    hipMemPoolProps properties = {hipMemAllocationTypePinned,
                                  .location = {hipMemLocationTypeDevice, 0}, .maxSize = max_bytes};
    EXPECT_OK(hipMemPoolCreate(&pool, &properties));
    return pool;
}

static uint64_t figure(hipMemPool_t pool, hipMemPoolAttr attribute) {
    uint64_t value = UINT64_MAX;
    EXPECT_OK(hipMemPoolGetAttribute(pool, attribute, &value));
    return value;
}

TEST(a_freed_block_goes_to_another_stream_only_after_its_work) {
    hipMemPool_t pool = new_pool(0);
    void *first = NULL, *elsewhere = NULL, *again = NULL;
    hipStream_t stream = NULL;
    struct gate gate;
    EXPECT_OK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    EXPECT_OK(hipMallocFromPoolAsync(&first, MIB, pool, stream));
    gate_close(&gate, stream);
    EXPECT_OK(hipFreeAsync(first, stream));
    EXPECT_EQ(hipFreeAsync(first, stream), hipErrorInvalidValue);
    EXPECT_OK(hipMallocFromPoolAsync(&elsewhere, MIB, pool, NULL));
    EXPECT_OK(hipMallocFromPoolAsync(&again, MIB, pool, stream));
    gate_open(&gate);
    EXPECT(elsewhere != first);
    EXPECT_EQ(again, first);

    /* The memory outlives its pool's handle. */
    EXPECT_OK(hipMemPoolDestroy(pool));
    EXPECT_OK(hipMemsetD32(elsewhere, 3, 1));
    EXPECT_EQ(read_int(elsewhere), 3);
    EXPECT_OK(hipFree(elsewhere));
    EXPECT_OK(hipFreeAsync(again, stream));
    EXPECT_OK(hipStreamDestroy(stream));
}

TEST(a_pool_keeps_what_its_threshold_allows) {
    hipMemPool_t pool = new_pool((size_t)3 * MIB);
    void *blocks[4];
    uint64_t threshold = MIB, zero = 0;
    EXPECT_OK(hipMemPoolSetAttribute(pool, hipMemPoolAttrReleaseThreshold, &threshold));
    EXPECT_OK(hipDeviceSetMemPool(0, pool));
    for (int i = 0; i < 3; i++) EXPECT_OK(hipMallocAsync(&blocks[i], MIB, NULL));
    EXPECT_EQ(hipMallocAsync(&blocks[3], 1, NULL), hipErrorOutOfMemory);
    EXPECT_EQ(figure(pool, hipMemPoolAttrUsedMemCurrent), 3 * MIB);
    for (int i = 0; i < 3; i++) EXPECT_OK(hipFreeAsync(blocks[i], NULL));
    EXPECT_OK(hipStreamSynchronize(NULL));
    EXPECT_EQ(figure(pool, hipMemPoolAttrUsedMemCurrent), 0);
    EXPECT_EQ(figure(pool, hipMemPoolAttrReservedMemCurrent), MIB);
    EXPECT_EQ(figure(pool, hipMemPoolAttrReservedMemHigh), 3 * MIB);
    EXPECT_OK(hipMemPoolTrimTo(pool, 0));
    EXPECT_EQ(figure(pool, hipMemPoolAttrReservedMemCurrent), 0);
    EXPECT_EQ(hipMemPoolSetAttribute(pool, hipMemPoolAttrUsedMemHigh, &threshold),
              hipErrorInvalidValue);
    EXPECT_OK(hipMemPoolSetAttribute(pool, hipMemPoolAttrUsedMemHigh, &zero));
    EXPECT_EQ(figure(pool, hipMemPoolAttrUsedMemHigh), 0);

    hipMemPool_t current = NULL, standard = NULL;
    EXPECT_OK(hipMemPoolDestroy(pool));
    EXPECT_OK(hipDeviceGetMemPool(&current, 0));
    EXPECT_OK(hipDeviceGetDefaultMemPool(&standard, 0));
    EXPECT_EQ(current, standard);
    EXPECT_EQ(hipMemPoolDestroy(standard), hipErrorInvalidValue);
}
