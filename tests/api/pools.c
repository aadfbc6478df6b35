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

TEST(a_freed_block_goes_to_a_stream_that_waits_for_a_later_event) {
    hipMemPool_t pool = new_pool(0);
    hipStream_t first = NULL, second = NULL;
    hipEvent_t before = NULL, after = NULL;
    void *freed = NULL, *too_early = NULL, *reused = NULL;
    struct gate gate;
    EXPECT_OK(hipStreamCreate(&first));
    EXPECT_OK(hipStreamCreate(&second));
    EXPECT_OK(hipEventCreate(&before));
    EXPECT_OK(hipEventCreate(&after));
    EXPECT_OK(hipMallocFromPoolAsync(&freed, MIB, pool, first));
    EXPECT_OK(hipEventRecord(before, first));
    gate_close(&gate, first);
    EXPECT_OK(hipFreeAsync(freed, first));
    EXPECT_OK(hipEventRecord(after, first));
    EXPECT_OK(hipStreamWaitEvent(second, before, 0));
    EXPECT_OK(hipMallocFromPoolAsync(&too_early, MIB, pool, second));
    EXPECT_OK(hipStreamWaitEvent(second, after, 0));
    EXPECT_OK(hipMallocFromPoolAsync(&reused, MIB, pool, second));
    gate_open(&gate);
    EXPECT(too_early != freed);
    EXPECT_EQ(reused, freed);
    EXPECT_OK(hipFree(too_early));
    EXPECT_OK(hipFree(reused));
    EXPECT_OK(hipMemPoolDestroy(pool));
    EXPECT_OK(hipEventDestroy(before));
    EXPECT_OK(hipEventDestroy(after));
    EXPECT_OK(hipStreamDestroy(first));
    EXPECT_OK(hipStreamDestroy(second));
}

TEST(each_of_many_busy_streams_reuses_its_own_block) {
    enum { STREAMS = 20 };
    hipMemPool_t pool = new_pool(0);
    hipStream_t streams[STREAMS];
    struct gate gate;
    for (int i = 0; i < STREAMS; i++) streams[i] = new_stream(hipStreamDefault);
    gate_close(&gate, NULL);
    for (int step = 0; step < 5 * STREAMS; step++) {
        void *address = NULL;
        EXPECT_OK(hipMallocFromPoolAsync(&address, MIB, pool, streams[step % STREAMS]));
        EXPECT_OK(hipFreeAsync(address, streams[step % STREAMS]));
    }
    gate_open(&gate);
    EXPECT_EQ(figure(pool, hipMemPoolAttrReservedMemHigh), STREAMS * MIB);
    for (int i = 0; i < STREAMS; i++) EXPECT_OK(hipStreamDestroy(streams[i]));
    EXPECT_OK(hipMemPoolDestroy(pool));
}

static size_t available_bytes(void) {
    size_t bytes = 0;
    EXPECT_OK(hipMemGetInfo(&bytes, NULL));
    return bytes;
}

TEST(a_destroyed_pool_neither_holds_the_host_nor_keeps_free_memory) {
    const size_t bytes = (size_t)256 * MIB;
    uint64_t everything = UINT64_MAX;
    for (int outliving = 0; outliving < 2; outliving++) {
        hipMemPool_t pool = new_pool(0);
        void *large = NULL, *small = NULL;
        struct gate gate;
        EXPECT_OK(hipMemPoolSetAttribute(pool, hipMemPoolAttrReleaseThreshold, &everything));
        EXPECT_OK(hipMallocFromPoolAsync(&large, bytes, pool, NULL));
        EXPECT_OK(hipMallocFromPoolAsync(&small, (size_t)outliving, pool, NULL));
        size_t before = available_bytes();
        gate_close(&gate, NULL);
        EXPECT_OK(hipFreeAsync(large, NULL));
        EXPECT_OK(hipMemPoolDestroy(pool));
        gate_open(&gate);
        EXPECT_OK(hipDeviceSynchronize());
        EXPECT(available_bytes() > before + bytes / 2);
        EXPECT_OK(hipFree(small));
    }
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

TEST(a_pool_of_managed_memory_serves_the_host_and_batches_of_hints) {
    hipMemLocation places[] = {{hipMemLocationTypeDevice, 0}, {hipMemLocationTypeHost, 0}};
    hipMemPool_t pool = NULL, plain = NULL;
    int *value = NULL, place = 0;
    EXPECT_OK(hipMemGetMemPool(&pool, places, hipMemAllocationTypeManaged));
    EXPECT_OK(hipMemGetDefaultMemPool(&plain, places, hipMemAllocationTypePinned));
    EXPECT_EQ(hipMemSetMemPool(places, hipMemAllocationTypeManaged, plain), hipErrorInvalidValue);
    if (!EXPECT_OK(hipMallocFromPoolAsync((void **)&value, sizeof *value, pool, NULL))) return;
    EXPECT_OK(hipStreamSynchronize(NULL));
    *value = 40;
    void *ranges[] = {value, value};
    size_t bytes[] = {4, 4}, starts[] = {0, 1};
    EXPECT_OK(hipMemPrefetchBatchAsync(ranges, bytes, 2, places, starts, 2, 0, NULL));
    EXPECT_OK(launch_add(value, 1, 2, NULL));
    EXPECT_OK(hipStreamSynchronize(NULL));
    EXPECT_EQ(*value, 42);
    EXPECT_OK(
        hipMemRangeGetAttribute(&place, 4, hipMemRangeAttributeLastPrefetchLocation, value, 4));
    EXPECT_EQ(place, hipCpuDeviceId);
    EXPECT_OK(hipMemAdvise_v2(value, 4, hipMemAdviseSetPreferredLocation, places[0]));
    EXPECT_OK(hipMemRangeGetAttribute(&place, 4, hipMemRangeAttributePreferredLocation, value, 4));
    EXPECT_EQ(place, 0);
    bytes[1] = 8;
    EXPECT_EQ(hipMemDiscardBatchAsync(ranges, bytes, 2, 0, NULL), hipErrorInvalidValue);
    EXPECT_OK(hipFreeAsync(value, NULL));
    EXPECT_OK(hipStreamSynchronize(NULL));
}
