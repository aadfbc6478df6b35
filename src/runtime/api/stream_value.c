/* The public calls that write a word in stream order, or wait for one. */
#include "runtime/memory/stream_value.h"
#include "runtime/api/result.h"
#include "runtime/core/stream_handle.h"

static hipError_t submit(hipStream_t handle, struct word_batch batch) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = stream_acquire(handle, &stream);
    return status ? status : word_batch_submit(&batch, stream);
}

static hipError_t submit_one(hipStream_t stream, hipStreamBatchMemOpType type, void *address,
                             uint64_t value, unsigned flags, uint64_t mask) {
    hipStreamBatchMemOpParams operation = {
        .waitValue = {type, address, .value64 = value, .flags = flags}};
    return submit(stream, (struct word_batch){&operation, 1, .ignored_bits = ~mask});
}

hipError_t hipStreamWriteValue32(hipStream_t stream, void *address, uint32_t value,
                                 unsigned flags) {
    return api_result(submit_one(stream, hipStreamMemOpWriteValue32, address, value, flags, 0));
}

hipError_t hipStreamWriteValue64(hipStream_t stream, void *address, uint64_t value,
                                 unsigned flags) {
    return api_result(submit_one(stream, hipStreamMemOpWriteValue64, address, value, flags, 0));
}

hipError_t hipStreamWaitValue32(hipStream_t stream, void *address, uint32_t value, unsigned flags,
                                uint32_t mask) {
    return api_result(submit_one(stream, hipStreamMemOpWaitValue32, address, value, flags, mask));
}

hipError_t hipStreamWaitValue64(hipStream_t stream, void *address, uint64_t value, unsigned flags,
                                uint64_t mask) {
    return api_result(submit_one(stream, hipStreamMemOpWaitValue64, address, value, flags, mask));
}

hipError_t hipStreamBatchMemOp(hipStream_t stream, unsigned count,
                               hipStreamBatchMemOpParams *operations, unsigned flags) {
    return api_result(flags ? hipErrorInvalidValue
                            : submit(stream, (struct word_batch){operations, .count = count}));
}
