#include "runtime/memory/stream_value.h"

#include "runtime/core/submit.h"
#include "runtime/memory/allocation.h"

#include <unistd.h>

enum {
    /* Between two looks at the word. Less takes time from kernels, and more delays the stream. */
    POLL_MICROSECONDS = 50,
    MAX_BATCH = 256, /* ROCm's limit */
};

struct word_operation {
    void *address;
    size_t bytes;
    uint64_t value, mask;
    unsigned flags;
    bool awaited;       /* else written */
    struct device *gpu; /* that has to copy the word; null if the host reaches it */
};

static hipError_t copy_word(const struct word_operation *word, void *on_host) {
    struct memory_region there = {word->address, word->bytes, word->bytes, MEMORY_DEVICE},
                         here = {on_host, word->bytes, word->bytes, MEMORY_PAGEABLE};
    struct copy_command copy = {word->awaited ? here : there, word->awaited ? there : here,
                                word->bytes, 1, 1};
    return device_run(word->gpu, (struct command){.kind = COMMAND_COPY, .copy = copy});
}

static void write_on_host(const struct word_operation *word) {
    _Atomic uint32_t *narrow = word->address;
    _Atomic uint64_t *wide = word->address;
    uint64_t value = word->flags == hipExtStreamWriteValueDecrement ? -word->value : word->value;
    bool is_wide = word->bytes == sizeof *wide;
    if (word->flags == hipStreamWriteValueDefault)
        is_wide ? atomic_store(wide, value) : atomic_store(narrow, (uint32_t)value);
    else if (is_wide)
        *wide += value;
    else
        *narrow += (uint32_t)value;
}

/* The stream cannot go on without its operation, so a want of memory is waited out. Any other
 * failure is the GPU's fault, which the program learns of. */
static void write_word(void *argument) {
    struct word_operation *word = argument;
    devices_notify((struct notice){.kind = NOTICE_HOST_WORK_BEGINS});
    if (!word->gpu) write_on_host(word);
    while (word->gpu && copy_word(word, &word->value) == hipErrorOutOfMemory)
        usleep(POLL_MICROSECONDS);
    devices_notify((struct notice){.kind = NOTICE_HOST_WORK_ENDS});
    free(word);
}

static bool is_wait_over(const struct word_operation *word) {
    uint64_t found = 0;
    hipError_t status = word->gpu ? copy_word(word, &found) : hipSuccess;
    if (status) return status != hipErrorOutOfMemory;
    if (!word->gpu)
        found = word->bytes == sizeof(uint32_t) ? *(_Atomic uint32_t *)word->address
                                                : *(_Atomic uint64_t *)word->address;
    found &= word->mask;
    switch (word->flags) {
    case hipStreamWaitValueGte: return found >= word->value;
    case hipStreamWaitValueEq: return found == word->value;
    case hipStreamWaitValueAnd: return found & word->value;
    default: return ~(found | word->value) & word->mask;
    }
}

static void wait_for_word(void *word) {
    devices_notify((struct notice){.kind = NOTICE_HOST_WORK_BEGINS});
    while (!is_wait_over(word)) usleep(POLL_MICROSECONDS);
    devices_notify((struct notice){.kind = NOTICE_HOST_WORK_ENDS});
    devices_notify((struct notice){.kind = NOTICE_WORD_AWAITED});
    free(word);
}

static hipError_t locate(struct word_operation *word) {
    struct allocation allocation;
    hipMemAccessFlags needed =
        word->awaited ? hipMemAccessFlagsProtRead : hipMemAccessFlagsProtReadWrite;
    if (!allocation_find(word->address, &allocation) || (uintptr_t)word->address % word->bytes ||
        allocation_reach(&allocation, word->address, word->bytes, needed) < word->bytes)
        return hipErrorInvalidValue;
    bool on_device = allocation.kind == MEMORY_DEVICE || allocation.origin == ORIGIN_MAPPED;
    if (!on_device || device_can(allocation.provider).memory_on_host) return hipSuccess;
    word->gpu = allocation.provider;
    /* Two copies would not add atomically. */
    return word->awaited || !word->flags ? hipSuccess : hipErrorNotSupported;
}

/* As in ROCm, barriers and flushes are refused. */
static hipError_t read_operation(const struct word_batch *batch, unsigned index,
                                 struct word_operation *word) {
    const struct hipStreamMemOpValueParams_t *given = &batch->operations[index].waitValue;
    hipStreamBatchMemOpType type = given->operation;
    bool waits = type == hipStreamMemOpWaitValue32 || type == hipStreamMemOpWaitValue64;
    bool is_wide = type == hipStreamMemOpWaitValue64 || type == hipStreamMemOpWriteValue64;
    if (!waits && !is_wide && type != hipStreamMemOpWriteValue32) return hipErrorInvalidValue;
    *word =
        (struct word_operation){.address = given->address,
                                .bytes = is_wide ? sizeof given->value64 : sizeof given->value,
                                .value = is_wide ? given->value64 : given->value,
                                .mask = ~batch->ignored_bits & (is_wide ? UINT64_MAX : UINT32_MAX),
                                .flags = given->flags,
                                .awaited = waits};
    if (waits && word->flags > hipStreamWaitValueNor) return hipErrorInvalidValue;
    /* HIP 7.0 ignored a write's flags. */
    if (!waits && word->flags != hipExtStreamWriteValueIncrement &&
        word->flags != hipExtStreamWriteValueDecrement)
        word->flags = hipStreamWriteValueDefault;
    return locate(word);
}

hipError_t word_batch_check(const struct word_batch *batch) {
    if (!batch->operations || !batch->count || batch->count > MAX_BATCH)
        return hipErrorInvalidValue;
    hipError_t status = hipSuccess;
    for (unsigned i = 0; i < batch->count && !status; i++)
        status = read_operation(batch, i, &(struct word_operation){0});
    return status;
}

static hipError_t perform(struct stream *stream, const struct work *work) {
    hipError_t status = hipSuccess;
    for (unsigned i = 0; i < work->words->count && !status; i++) {
        struct word_operation *word = malloc(sizeof *word);
        status = word ? read_operation(work->words, i, word) : hipErrorOutOfMemory;
        if (!status) status = stream_call(stream, word->awaited ? wait_for_word : write_word, word);
        if (status) free(word);
    }
    return status;
}

hipError_t word_batch_submit(const struct word_batch *batch, struct stream *stream) {
    hipError_t status = word_batch_check(batch);
    if (status) return status;
    return stream_submit(stream, &(struct work){WORK_WORDS, .perform = perform, .words = batch});
}
