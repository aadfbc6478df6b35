/* Writing a word of memory in stream order, and holding a stream until a word has some value. Both
 * are host calls, which only a CPU's streams can afford to block in. */
#include "check/check.h"
#include "runtime/allocation.h"
#include "runtime/api.h"
#include "runtime/stream.h"
#include "support/memory.h"

#include <unistd.h>

/* Between two looks at the word. Less takes time from kernels, and more delays the stream. */
enum { POLL_MICROSECONDS = 50 };

struct word {
    void *address;
    size_t bytes;
    uint64_t value, mask;
    unsigned comparison;
};

static void write_word(void *argument) {
    struct word *word = argument;
    check_deputy_begin();
    if (word->bytes == sizeof(uint32_t))
        *(_Atomic uint32_t *)word->address = (uint32_t)word->value;
    else
        *(_Atomic uint64_t *)word->address = word->value;
    check_deputy_end();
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
    check_deputy_begin();
    while (!is_satisfied(word)) usleep(POLL_MICROSECONDS);
    check_deputy_end();
    check_word_awaited();
    free(word);
}

static hipError_t submit(hipStream_t handle, hipHostFn_t function, struct word word) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = stream_acquire(handle, &stream);
    if (status) return status;
    struct allocation allocation;
    if (!allocation_find(word.address, &allocation) ||
        word.bytes > allocation_room(&allocation, word.address) ||
        (uintptr_t)word.address % word.bytes || word.comparison > hipStreamWaitValueNor)
        return hipErrorInvalidValue;
    if (!stream->device->backend->host_memory ||
        (allocation.kind == MEMORY_DEVICE && !allocation.provider->backend->host_memory))
        return hipErrorNotSupported;
    struct word *copy = xcalloc(1, sizeof *copy);
    *copy = word;
    status = stream_call(stream, function, copy);
    if (status) free(copy);
    return status;
}

static hipError_t write_value(hipStream_t stream, void *address, size_t bytes, uint64_t value) {
    return submit(stream, write_word, (struct word){address, bytes, .value = value});
}

static hipError_t wait_value(hipStream_t stream, struct word word) {
    return submit(stream, wait_for_word, word);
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
    return api_result(wait_value(stream, (struct word){address, sizeof value, value, mask, flags}));
}

hipError_t hipStreamWaitValue64(hipStream_t stream, void *address, uint64_t value, unsigned flags,
                                uint64_t mask) {
    return api_result(wait_value(stream, (struct word){address, sizeof value, value, mask, flags}));
}
