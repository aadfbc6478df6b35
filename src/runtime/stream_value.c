/* Writing a word of memory in stream order, and holding a stream until a word has some value. Both
 * are host calls, which only a CPU's streams can afford to block in. */
#include "base/memory.h"
#include "runtime/allocation.h"
#include "runtime/api.h"
#include "runtime/stream.h"

#include <unistd.h>

/* Between two looks at the word. Less takes time from kernels, and more delays the stream. */
enum { POLL_MICROSECONDS = 50 };

/* ROCm's limit. */
enum { MAX_BATCH = 256 };

struct word {
    void *address;
    size_t bytes;
    uint64_t value, mask;
    unsigned comparison;
    bool awaited; /* else written */
};

static void write_word(void *argument) {
    struct word *word = argument;
    devices_notify((struct notice){.kind = NOTICE_HOST_WORK_BEGINS});
    if (word->bytes == sizeof(uint32_t))
        *(_Atomic uint32_t *)word->address = (uint32_t)word->value;
    else
        *(_Atomic uint64_t *)word->address = word->value;
    devices_notify((struct notice){.kind = NOTICE_HOST_WORK_ENDS});
    free(word);
}

static bool is_satisfied(const struct word *word) {
    uint64_t found =
        word->mask & (word->bytes == sizeof(uint32_t) ? *(_Atomic uint32_t *)word->address
                                                      : *(_Atomic uint64_t *)word->address);
    switch (word->comparison) {
    case hipStreamWaitValueGte: return found >= word->value;
    case hipStreamWaitValueEq: return found == word->value;
    case hipStreamWaitValueAnd: return found & word->value;
    default: return ~(found | word->value) & word->mask;
    }
}

static void wait_for_word(void *word) {
    devices_notify((struct notice){.kind = NOTICE_HOST_WORK_BEGINS});
    while (!is_satisfied(word)) usleep(POLL_MICROSECONDS);
    devices_notify((struct notice){.kind = NOTICE_HOST_WORK_ENDS});
    devices_notify((struct notice){.kind = NOTICE_WORD_AWAITED});
    free(word);
}

static hipError_t check(const struct stream *stream, const struct word *word) {
    struct allocation allocation;
    if (!allocation_find(word->address, &allocation) ||
        word->bytes > allocation_room(&allocation, word->address) ||
        (uintptr_t)word->address % word->bytes || word->comparison > hipStreamWaitValueNor)
        return hipErrorInvalidValue;
    bool on_host =
        allocation.kind != MEMORY_DEVICE || device_can(allocation.provider).memory_on_host;
    return on_host && device_can(stream->device).cheap_host_calls ? hipSuccess
                                                                  : hipErrorNotSupported;
}

static hipError_t submit(struct stream *stream, struct word word) {
    struct word *copy = xcalloc(1, sizeof *copy);
    *copy = word;
    hipError_t status = stream_call(stream, word.awaited ? wait_for_word : write_word, copy);
    if (status) free(copy);
    return status;
}

/* Checks all before it submits any. */
static hipError_t submit_all(hipStream_t handle, const struct word *words, size_t count) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = stream_acquire(handle, &stream);
    for (size_t i = 0; i < count && !status; i++) status = check(stream, &words[i]);
    for (size_t i = 0; i < count && !status; i++) status = submit(stream, words[i]);
    return status;
}

static hipError_t write_value(hipStream_t stream, void *address, size_t bytes, uint64_t value) {
    return submit_all(stream, &(struct word){address, bytes, .value = value}, 1);
}

static hipError_t wait_value(hipStream_t stream, struct word word) {
    word.awaited = true;
    return submit_all(stream, &word, 1);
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
    return api_result(
        wait_value(stream, (struct word){address, sizeof value, value, mask, .comparison = flags}));
}

hipError_t hipStreamWaitValue64(hipStream_t stream, void *address, uint64_t value, unsigned flags,
                                uint64_t mask) {
    return api_result(
        wait_value(stream, (struct word){address, sizeof value, value, mask, .comparison = flags}));
}

/* As in ROCm, barriers and flushes are refused. */
static hipError_t read_operation(const hipStreamBatchMemOpParams *operation, struct word *word) {
    hipStreamBatchMemOpType type = operation->operation;
    bool waits = type == hipStreamMemOpWaitValue32 || type == hipStreamMemOpWaitValue64;
    bool is_wide = type == hipStreamMemOpWaitValue64 || type == hipStreamMemOpWriteValue64;
    if (!waits && !is_wide && type != hipStreamMemOpWriteValue32) return hipErrorInvalidValue;
    const struct hipStreamMemOpValueParams_t *given = &operation->waitValue;
    *word = (struct word){.address = given->address,
                          .bytes = is_wide ? sizeof given->value64 : sizeof given->value,
                          .value = is_wide ? given->value64 : given->value,
                          .mask = is_wide ? UINT64_MAX : UINT32_MAX,
                          .comparison = waits ? given->flags : 0,
                          .awaited = waits};
    return hipSuccess;
}

hipError_t hipStreamBatchMemOp(hipStream_t stream, unsigned count,
                               hipStreamBatchMemOpParams *operations, unsigned flags) {
    struct word words[MAX_BATCH];
    hipError_t status =
        operations && count > 0 && count <= MAX_BATCH && !flags ? hipSuccess : hipErrorInvalidValue;
    for (unsigned i = 0; i < count && !status; i++)
        status = read_operation(&operations[i], &words[i]);
    return api_result(status ? status : submit_all(stream, words, count));
}
