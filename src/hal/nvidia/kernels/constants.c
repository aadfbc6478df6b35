#include "hal/nvidia/kernels/constants.h"

#include "base/memory.h"

#include <search.h>

/* Fewer are slow to copy a full bank; more may have to wait for room on a busy GPU. */
enum { REFRESHING_THREADS = 256 };

/* The constants of all modules on all GPUs, in the C library's tree, by address. */
static pthread_rwlock_t index_lock = PTHREAD_RWLOCK_INITIALIZER;
static void *index_root;

static int compare(const void *left_entry, const void *right_entry) {
    const struct gpu_constants *left = left_entry;
    const struct gpu_constants *right = right_entry;
    if (left->end <= right->begin) return -1;
    return right->end <= left->begin;
}

int gpu_constants_open(struct gpu_constants *constants, struct gpu *gpu,
                       const struct manifest *manifest, char *segment) {
    constants->gpu = gpu;
    constants->segment = segment;
    pthread_mutex_init(&constants->lock, NULL);
    for (size_t i = 0; i < manifest->variable_count; i++) {
        const struct manifest_variable *variable = &manifest->variables[i];
        if (variable->kind != MANIFEST_CONSTANT || variable->size == 0) continue;
        const uintptr_t begin = (uintptr_t)segment + variable->offset;
        if (!constants->begin || begin < constants->begin) constants->begin = begin;
        if (begin + variable->size > constants->end) constants->end = begin + variable->size;
    }
    if (!constants->begin) return DRIVER_OK;
    pthread_rwlock_wrlock(&index_lock);
    const bool indexed = tsearch(constants, &index_root, compare) != NULL;
    pthread_rwlock_unlock(&index_lock);
    return indexed ? DRIVER_OK : DRIVER_NO_HOST_MEMORY;
}

void gpu_constants_close(struct gpu_constants *constants) {
    pthread_rwlock_wrlock(&index_lock);
    if (constants->begin) tdelete(constants, &index_root, compare);
    pthread_rwlock_unlock(&index_lock);
    ARRAY_FOR_EACH (write, &constants->unfinished) (void)driver.event_destroy(write->event);
    ARRAY_FREE(&constants->unfinished);
    pthread_mutex_destroy(&constants->lock);
}

static struct gpu_constants *constants_at(const void *address) {
    const struct gpu_constants key = {.begin = (uintptr_t)address, .end = (uintptr_t)address + 1};
    pthread_rwlock_rdlock(&index_lock);
    struct gpu_constants **node = (struct gpu_constants **)tfind(&key, &index_root, compare);
    struct gpu_constants *found = node ? *node : NULL;
    pthread_rwlock_unlock(&index_lock);
    return found;
}

bool gpu_constants_contain(const void *address) { return constants_at(address) != NULL; }

static void forget_finished_writes(struct gpu_constants *constants) {
    size_t kept = 0;
    ARRAY_FOR_EACH (write, &constants->unfinished) {
        if (driver.event_query(write->event) == DRIVER_NOT_READY)
            constants->unfinished.items[kept++] = *write;
        else
            (void)driver.event_destroy(write->event);
    }
    constants->unfinished.count = kept;
}

static int record_write(struct gpu_constants *constants, const struct gpu_stream *stream) {
    ARRAY_FOR_EACH (write, &constants->unfinished)
        if (write->stream == stream->number)
            return driver.event_record(write->event, stream->handle);
    forget_finished_writes(constants);
    if (!ARRAY_TRY_RESERVE(&constants->unfinished, constants->unfinished.count + 1)) {
        constants->exposed = true; /* the write is queued already, and is now one we cannot see */
        return DRIVER_OK;
    }
    cu_event event = NULL;
    const int status = driver.event_create(&event, DRIVER_EVENT_DISABLE_TIMING);
    if (status != DRIVER_OK) return status;
    ARRAY_PUSH_RESERVED(&constants->unfinished, (struct gpu_constant_write){stream->number, event});
    return driver.event_record(event, stream->handle);
}

int gpu_constants_note_write(const struct gpu_stream *stream, const void *address) {
    struct gpu_constants *constants = constants_at(address);
    if (!constants) return DRIVER_OK;
    /* Another GPU's event would not survive a reset of that GPU. */
    if (constants->gpu != stream->gpu) constants->exposed = true;
    if (constants->exposed) return DRIVER_OK;
    pthread_mutex_lock(&constants->lock);
    const int status = record_write(constants, stream);
    constants->version++;
    pthread_mutex_unlock(&constants->lock);
    return status;
}

int gpu_constants_refresh(const struct gpu_constants *constants, const struct gpu_bank *bank,
                          cu_stream stream) {
    void *parameters[] = {(void *)&bank->address, (void *)&constants->segment};
    return driver.launch(bank->refresh, 1, 1, 1, REFRESHING_THREADS, 1, 1, 0, stream, parameters,
                         NULL);
}

/* Whether all writes so far will have happened before the queue's next command. */
static bool writes_come_before(struct gpu_constants *constants, const struct gpu_stream *stream) {
    pthread_mutex_lock(&constants->lock);
    if (constants->unfinished.count != 1 || constants->unfinished.items[0].stream != stream->number)
        forget_finished_writes(constants);
    bool before = true;
    ARRAY_FOR_EACH (write, &constants->unfinished) before &= write->stream == stream->number;
    pthread_mutex_unlock(&constants->lock);
    return before;
}

/* A bank remembers which version of the variables each queue has last copied. */
int gpu_constants_refresh_if_stale(struct gpu_constants *constants, struct gpu_bank *bank,
                                   const struct gpu_stream *stream) {
    _Atomic uint64_t *fresh = &bank->fresh[stream->number % GPU_FRESH_QUEUES];
    const uint64_t state = (uint64_t)stream->number << 32 | constants->version;
    if (*fresh == state && !constants->exposed) return DRIVER_OK;
    const bool lasts = !constants->exposed && writes_come_before(constants, stream);
    const int status = gpu_constants_refresh(constants, bank, stream->handle);
    if (status == DRIVER_OK && lasts) *fresh = state;
    return status;
}
