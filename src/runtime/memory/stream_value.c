#include "runtime/memory/stream_value.h"

#include "base/memory.h"
#include "runtime/core/stream_handle.h"
#include "runtime/core/submit.h"
#include "runtime/memory/allocation.h"

#include <unistd.h>

/* Between two looks at the word. Less takes time from kernels, and more delays the stream. */
enum { POLL_MICROSECONDS = 50 };

static void write_word(void *argument) {
    struct word_operation *word = argument;
    devices_notify((struct notice){.kind = NOTICE_HOST_WORK_BEGINS});
    if (word->bytes == sizeof(uint32_t))
        *(_Atomic uint32_t *)word->address = (uint32_t)word->value;
    else
        *(_Atomic uint64_t *)word->address = word->value;
    devices_notify((struct notice){.kind = NOTICE_HOST_WORK_ENDS});
    free(word);
}

static bool is_satisfied(const struct word_operation *word) {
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

static hipError_t check(const struct stream *stream, const struct word_operation *word) {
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

static hipError_t submit(struct stream *stream, struct word_operation word) {
    struct word_operation *copy = malloc(sizeof *copy);
    if (!copy) return hipErrorOutOfMemory;
    *copy = word;
    hipError_t status = stream_call(stream, word.awaited ? wait_for_word : write_word, copy);
    if (status) free(copy);
    return status;
}

hipError_t word_operations_submit(hipStream_t handle, const struct word_operation *words,
                                  size_t count) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = stream_acquire(handle, &stream);
    for (size_t i = 0; i < count && !status; i++) status = check(stream, &words[i]);
    for (size_t i = 0; i < count && !status; i++) status = submit(stream, words[i]);
    return status;
}
