/* The public calls that give hints about managed memory, and read them back. */
#include "runtime/memory/advice.h"
#include "runtime/api/result.h"
#include "runtime/memory/batch_runs.h"
#include "runtime/memory/physical.h"

hipError_t hipMemAdvise(const void *address, size_t bytes, hipMemoryAdvise advice, int device) {
    return api_result(advice_give(address, bytes, advice, device));
}

hipError_t hipMemPrefetchAsync(const void *address, size_t bytes, int device, hipStream_t stream) {
    return api_result(advice_prefetch(address, bytes, device, stream));
}

hipError_t hipStreamAttachMemAsync(hipStream_t stream, void *address, size_t bytes,
                                   unsigned flags) {
    return api_result(advice_attach(stream, address, bytes, flags));
}

hipError_t hipMemRangeGetAttribute(void *value, size_t value_bytes, hipMemRangeAttribute attribute,
                                   const void *address, size_t bytes) {
    return api_result(advice_read_back(&value, &value_bytes, &attribute, 1, address, bytes));
}

hipError_t hipMemRangeGetAttributes(void **values, size_t *value_bytes,
                                    hipMemRangeAttribute *attributes, size_t count,
                                    const void *address, size_t bytes) {
    return api_result(advice_read_back(values, value_bytes, attributes, count, address, bytes));
}

/* ---- With locations in place of devices' numbers */

static hipError_t find_ordinal(hipMemLocation location, int *ordinal) {
    struct device *device = NULL;
    hipError_t status = location_find(location, &device);
    *ordinal = device ? device->ordinal : hipCpuDeviceId;
    return status;
}

hipError_t hipMemAdvise_v2(const void *address, size_t bytes, hipMemoryAdvise advice,
                           hipMemLocation location) {
    int ordinal = hipCpuDeviceId;
    bool names_place = advice > hipMemAdviseUnsetReadMostly;
    hipError_t status = names_place ? find_ordinal(location, &ordinal) : hipSuccess;
    return api_result(status ? status : advice_give(address, bytes, advice, ordinal));
}

static hipError_t prefetch(const void *address, size_t bytes, hipMemLocation location,
                           hipStream_t stream) {
    int ordinal = 0;
    hipError_t status = find_ordinal(location, &ordinal);
    return status ? status : advice_prefetch(address, bytes, ordinal, stream);
}

hipError_t hipMemPrefetchAsync_v2(const void *address, size_t bytes, hipMemLocation location,
                                  unsigned flags, hipStream_t stream) {
    return api_result(flags ? hipErrorInvalidValue : prefetch(address, bytes, location, stream));
}

/* ---- Batches. Keeping the contents is one way to discard them. */

static hipError_t check_ranges(void *const *addresses, const size_t *bytes, size_t count,
                               unsigned long long flags, hipStream_t stream) {
    hipError_t status = addresses && bytes && count && !flags ? hipSuccess : hipErrorInvalidValue;
    for (size_t i = 0; i < count && !status; i++)
        status = advice_check_range(addresses[i], bytes[i], stream);
    return status;
}

static hipError_t prefetch_all(void **addresses, const size_t *bytes, size_t count,
                               const hipMemLocation *locations, const size_t *starts,
                               size_t location_count, unsigned long long flags,
                               hipStream_t stream) {
    if (!locations || !batch_runs_are_valid(starts, location_count, count))
        return hipErrorInvalidValue;
    hipError_t status = check_ranges(addresses, bytes, count, flags, stream);
    for (size_t i = 0; i < location_count && !status; i++)
        status = find_ordinal(locations[i], &(int){0});
    for (size_t i = 0; i < count && !status; i++)
        status = prefetch(addresses[i], bytes[i],
                          locations[batch_run_of(starts, location_count, i)], stream);
    return status;
}

hipError_t hipMemPrefetchBatchAsync(void **addresses, size_t *bytes, size_t count,
                                    hipMemLocation *locations, size_t *starts,
                                    size_t location_count, unsigned long long flags,
                                    hipStream_t stream) {
    return api_result(
        prefetch_all(addresses, bytes, count, locations, starts, location_count, flags, stream));
}

hipError_t hipMemDiscardAndPrefetchBatchAsync(void **addresses, size_t *bytes, size_t count,
                                              hipMemLocation *locations, size_t *starts,
                                              size_t location_count, unsigned long long flags,
                                              hipStream_t stream) {
    return api_result(
        prefetch_all(addresses, bytes, count, locations, starts, location_count, flags, stream));
}

hipError_t hipDrvMemDiscardAndPrefetchBatchAsync(void **addresses, size_t *bytes, size_t count,
                                                 hipMemLocation *locations, size_t *starts,
                                                 size_t location_count, unsigned long long flags,
                                                 hipStream_t stream) {
    return api_result(
        prefetch_all(addresses, bytes, count, locations, starts, location_count, flags, stream));
}

hipError_t hipMemDiscardBatchAsync(void **addresses, size_t *bytes, size_t count,
                                   unsigned long long flags, hipStream_t stream) {
    return api_result(check_ranges(addresses, bytes, count, flags, stream));
}

hipError_t hipDrvMemDiscardBatchAsync(void **addresses, size_t *bytes, size_t count,
                                      unsigned long long flags, hipStream_t stream) {
    return api_result(check_ranges(addresses, bytes, count, flags, stream));
}
