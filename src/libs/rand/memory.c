#include "libs/rand/memory.h"

#include <pthread.h>
#include <stdlib.h>

static pthread_mutex_t retired_lock = PTHREAD_MUTEX_INITIALIZER;
static struct rand_memory *retired;

/* Under the mode that this returns to, allocating or waiting would spoil a capture. */
static hipStreamCaptureMode leave_captures_alone(void) {
    hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
    (void)hipThreadExchangeStreamCaptureMode(&mode);
    return mode;
}

/* Writes zeros if `from` is null. */
static hipError_t write_now(void *to, const void *from, size_t bytes) {
    hipStream_t stream;
    hipStreamCaptureMode mode = leave_captures_alone();
    hipError_t error = hipStreamCreateWithFlags(&stream, hipStreamNonBlocking);
    if (!error) {
        error = from ? hipMemcpyAsync(to, from, bytes, hipMemcpyHostToDevice, stream)
                     : hipMemsetAsync(to, 0, bytes, stream);
        if (!error) error = hipStreamSynchronize(stream);
        (void)hipStreamDestroy(stream);
    }
    (void)hipThreadExchangeStreamCaptureMode(&mode);
    return error;
}

static hipError_t allocate(struct rand_memory *memory, size_t bytes, size_t cleared) {
    if (memory->device == RAND_ON_HOST) {
        memory->bytes = calloc(1, bytes);
        return memory->bytes ? hipSuccess : hipErrorOutOfMemory;
    }
    hipStreamCaptureMode mode = leave_captures_alone();
    hipError_t error = hipMalloc((void **)&memory->bytes, bytes);
    (void)hipThreadExchangeStreamCaptureMode(&mode);
    return error || !cleared ? error : write_now(memory->bytes, NULL, cleared);
}

/* hipFree waits for the kernels that still use the memory. */
static void destroy(struct rand_memory *memory) {
    if (memory->device == RAND_ON_HOST) {
        free(memory->bytes);
    } else {
        hipStreamCaptureMode mode = leave_captures_alone();
        (void)hipFree(memory->bytes);
        (void)hipThreadExchangeStreamCaptureMode(&mode);
    }
    free(memory);
}

hipError_t rand_memory_create(int device, size_t bytes, size_t cleared,
                              struct rand_memory **memory) {
    struct rand_memory *made = calloc(1, sizeof *made);
    if (!made) return hipErrorOutOfMemory;
    made->device = device;
    hipError_t error = allocate(made, bytes, cleared);
    if (error)
        destroy(made);
    else
        *memory = made;
    return error;
}

hipError_t rand_memory_write(struct rand_memory *memory, size_t offset, const void *from,
                             size_t bytes) {
    return write_now(memory->bytes + offset, from, bytes);
}

void rand_memory_retire(struct rand_memory *memory) {
    pthread_mutex_lock(&retired_lock);
    struct rand_memory *candidates = retired;
    retired = NULL;
    pthread_mutex_unlock(&retired_lock);
    if (memory) {
        memory->next_retired = candidates;
        candidates = memory;
    }
    while ((memory = candidates)) {
        candidates = memory->next_retired;
        if (!memory->holds) {
            destroy(memory);
            continue;
        }
        pthread_mutex_lock(&retired_lock);
        memory->next_retired = retired;
        retired = memory;
        pthread_mutex_unlock(&retired_lock);
    }
}

void rand_memory_hold(struct rand_memory *memory) { memory->holds++; }

void rand_memory_let_go(void *memory) { ((struct rand_memory *)memory)->holds--; }
