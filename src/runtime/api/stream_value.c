/* The public calls that write a word in stream order, or wait for one. */
#include "runtime/memory/stream_value.h"
#include "runtime/api/result.h"

/* ROCm's limit. */
enum { MAX_BATCH = 256 };

static hipError_t write_value(hipStream_t stream, void *address, size_t bytes, uint64_t value) {
    return word_operations_submit(stream, &(struct word_operation){address, bytes, .value = value},
                                  1);
}

static hipError_t wait_value(hipStream_t stream, struct word_operation word) {
    word.awaited = true;
    return word_operations_submit(stream, &word, 1);
}

hipError_t hipStreamWriteValue32(hipStream_t stream, void *address, uint32_t value,
                                 unsigned flags) {
    (void)flags; /* reserved */
    return api_result(write_value(stream, address, sizeof value, value));
}

hipError_t hipStreamWriteValue64(hipStream_t stream, void *address, uint64_t value,
                                 unsigned flags) {
    (void)flags;
    return api_result(write_value(stream, address, sizeof value, value));
}

hipError_t hipStreamWaitValue32(hipStream_t stream, void *address, uint32_t value, unsigned flags,
                                uint32_t mask) {
    return api_result(wait_value(
        stream, (struct word_operation){address, sizeof value, value, mask, .comparison = flags}));
}

hipError_t hipStreamWaitValue64(hipStream_t stream, void *address, uint64_t value, unsigned flags,
                                uint64_t mask) {
    return api_result(wait_value(
        stream, (struct word_operation){address, sizeof value, value, mask, .comparison = flags}));
}

/* As in ROCm, barriers and flushes are refused. */
static hipError_t read_operation(const hipStreamBatchMemOpParams *operation,
                                 struct word_operation *word) {
    hipStreamBatchMemOpType type = operation->operation;
    bool waits = type == hipStreamMemOpWaitValue32 || type == hipStreamMemOpWaitValue64;
    bool is_wide = type == hipStreamMemOpWaitValue64 || type == hipStreamMemOpWriteValue64;
    if (!waits && !is_wide && type != hipStreamMemOpWriteValue32) return hipErrorInvalidValue;
    const struct hipStreamMemOpValueParams_t *given = &operation->waitValue;
    *word = (struct word_operation){.address = given->address,
                                    .bytes = is_wide ? sizeof given->value64 : sizeof given->value,
                                    .value = is_wide ? given->value64 : given->value,
                                    .mask = is_wide ? UINT64_MAX : UINT32_MAX,
                                    .comparison = waits ? given->flags : 0,
                                    .awaited = waits};
    return hipSuccess;
}

hipError_t hipStreamBatchMemOp(hipStream_t stream, unsigned count,
                               hipStreamBatchMemOpParams *operations, unsigned flags) {
    struct word_operation words[MAX_BATCH];
    hipError_t status =
        operations && count > 0 && count <= MAX_BATCH && !flags ? hipSuccess : hipErrorInvalidValue;
    for (unsigned i = 0; i < count && !status; i++)
        status = read_operation(&operations[i], &words[i]);
    return api_result(status ? status : word_operations_submit(stream, words, count));
}
