/* The public calls that give hints about managed memory, and read them back. */
#include "runtime/memory/advice.h"
#include "runtime/api/result.h"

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
