#include "hal/nvidia/context/printer.h"

#include "base/background.h"
#include "contract/format.h"
#include "hal/nvidia/context/storage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* The pause doubles while nothing arrives. A shorter limit wakes an idle program more often; a
 * longer one stalls a kernel that suddenly fills the ring. */
enum { SHORTEST_PAUSE_US = 50, LONGEST_PAUSE_US = 50000 };

struct gpu_printer {
    struct gpu *gpu;
    struct ptx_ring *ring;     /* our own memory, so that it outlives a context */
    pthread_mutex_t lock;      /* held while reading the ring */
    ARRAY(uint64_t) record;    /* the pieces so far; under `lock` */
    bool cut_short;            /* a later piece found no memory; under `lock` */
    struct ptx_printer device; /* what kernels see; zero until connected; under the GPU's lock */
};

/* A record starts with the count of its slots and the number of its answer. */
enum { RECORD_HEAD_WORDS = 2 };

/* `record` has a spare word after its `length`, so that its last text ends whatever it holds. */
static void format_record(struct text *output, uint64_t *record, size_t length) {
    const size_t count = record[0];
    if (count >= length - RECORD_HEAD_WORDS) return;
    uint64_t *slots = record + RECORD_HEAD_WORDS;
    const char *format = (const char *)(slots + count);
    size_t text_at = RECORD_HEAD_WORDS + count + (strlen(format) / sizeof *record) + 1;
    struct format_cursor cursor = {.next = format, .slots = slots, .slots_left = count};
    while (*cursor.next) {
        const struct format_piece piece = format_next(&cursor);
        if (piece.letter != 's' || !piece.value) continue;
        const char *text = (const char *)(record + (text_at < length ? text_at : length));
        slots[cursor.slots - slots - 1] = (uintptr_t)text;
        text_at += (strlen(text) / sizeof *record) + 1;
    }
    format_slots(output, format, slots, count);
}

static void finish_record(struct gpu_printer *printer, struct text *output) {
    const size_t length = printer->record.count;
    ARRAY_PUSH_RESERVED(&printer->record, 0);
    printer->record.count = 0;
    output->failed |= printer->cut_short;
    printer->cut_short = false;
    if (length <= RECORD_HEAD_WORDS) return;
    const uint64_t answer = printer->record.items[1];
    const size_t before = output->length;
    if (!output->failed) format_record(output, printer->record.items, length);
    if (output->failed) text_truncate(output, before);
    if (answer < PTX_ANSWERS)
        __atomic_store_n(&printer->ring->answers[answer], output->length - before + 1,
                         __ATOMIC_RELEASE);
}

static bool take_piece(struct gpu_printer *printer, struct text *output) {
    struct ptx_ring *ring = printer->ring;
    const uint64_t start = ring->consumed;
    const uint64_t header = __atomic_load_n(&ring->words[start % PTX_RING_WORDS], __ATOMIC_ACQUIRE);
    const uint32_t length = (uint32_t)header;
    if (length == 0 || length > PTX_PIECE_WORDS) return false;
    /* The header is not kept, which leaves room for the record's spare word. */
    printer->cut_short |= !ARRAY_TRY_RESERVE(&printer->record, printer->record.count + length);
    for (uint32_t i = 0; i < length; i++) {
        if (i != 0 && !printer->cut_short)
            ARRAY_PUSH_RESERVED(&printer->record, ring->words[(start + i) % PTX_RING_WORDS]);
        ring->words[(start + i) % PTX_RING_WORDS] = 0;
    }
    __atomic_store_n(&ring->consumed, start + length, __ATOMIC_RELEASE);
    if (!(header & PTX_PIECE_CONTINUES)) finish_record(printer, output);
    return true;
}

/* Takes at most a ring's worth, or a kernel that never stops printing would hold the caller. */
static bool drain(struct gpu_printer *printer) {
    struct ptx_ring *ring = printer->ring;
    struct text output = {0};
    pthread_mutex_lock(&printer->lock);
    const uint64_t start = ring->consumed;
    while (ring->consumed - start < PTX_RING_WORDS && take_piece(printer, &output)) {
    }
    const bool found = ring->consumed != start;
    if (output.length != 0) {
        (void)fwrite(output.data, 1, output.length, stdout);
        (void)fflush(stdout);
    }
    if (output.failed) gpu_lose_work(printer->gpu, "a kernel's output");
    pthread_mutex_unlock(&printer->lock);
    text_free(&output);
    return found;
}

static void *watch(void *printer) {
    for (unsigned pause = SHORTEST_PAUSE_US;; usleep(pause)) {
        pause = drain(printer) ? SHORTEST_PAUSE_US : 2 * pause;
        if (pause > LONGEST_PAUSE_US) pause = LONGEST_PAUSE_US;
    }
    return NULL;
}

/* A record's first piece always has room, as a kernel may wait for the answer that it names. */
static struct gpu_printer *create_printer(struct gpu *gpu) {
    struct gpu_printer *printer = calloc(1, sizeof *printer);
    if (!printer) return NULL;
    printer->gpu = gpu;
    printer->ring = mmap(NULL, sizeof(struct ptx_ring), PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    pthread_mutex_init(&printer->lock, NULL);
    if (printer->ring != MAP_FAILED && ARRAY_TRY_RESERVE(&printer->record, PTX_PIECE_WORDS) &&
        background_start("anyhip-printf", watch, printer, NULL))
        return printer;
    if (printer->ring != MAP_FAILED) munmap(printer->ring, sizeof(struct ptx_ring));
    ARRAY_FREE(&printer->record);
    free(printer);
    return NULL;
}

static int connect_printer(struct gpu *gpu, struct gpu_printer *printer) {
    void *state = NULL;
    void *ring = NULL;
    int status = driver.pin(printer->ring, sizeof *printer->ring,
                            DRIVER_MEMHOSTREGISTER_PORTABLE | DRIVER_MEMHOSTREGISTER_DEVICEMAP);
    if (status != DRIVER_OK) return status;
    status = driver.pinned_address(&ring, printer->ring, 0);
    if (status == DRIVER_OK)
        status = gpu_allocate_zeroed(gpu, sizeof *printer->device.state, &state);
    if (status == DRIVER_OK)
        printer->device = (struct ptx_printer){state, ring};
    else
        (void)driver.unpin(printer->ring);
    return status;
}

int gpu_printer_connect(struct gpu *gpu, struct ptx_printer *value) {
    int status = DRIVER_OK;
    pthread_mutex_lock(&gpu->lock);
    if (!gpu->printer) gpu->printer = create_printer(gpu);
    struct gpu_printer *printer = gpu->printer;
    if (!printer)
        status = DRIVER_NO_HOST_MEMORY;
    else if (!printer->device.ring)
        status = connect_printer(gpu, printer);
    if (status == DRIVER_OK) *value = printer->device;
    pthread_mutex_unlock(&gpu->lock);
    return status;
}

void gpu_printer_flush(struct gpu *gpu) {
    struct gpu_printer *printer = gpu->printer;
    if (printer) (void)drain(printer);
}

void gpu_printer_reset(struct gpu *gpu) {
    struct gpu_printer *printer = gpu->printer;
    if (!printer || !printer->device.ring) return;
    (void)driver.unpin(printer->ring);
    gpu_discard(gpu, printer->device.state);
    printer->device = (struct ptx_printer){0};
    pthread_mutex_lock(&printer->lock);
    printer->record.count = 0;
    printer->cut_short = false;
    memset(printer->ring, 0, sizeof *printer->ring);
    pthread_mutex_unlock(&printer->lock);
}
