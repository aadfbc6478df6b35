/* Prints the records that kernels write to the ring of support/ptx_abi.h: whenever the host waits
 * for the GPU, and from a thread, so that a kernel with much to say can go on. */
#include "backends/nvidia/nvidia.h"
#include "support/background.h"
#include "support/format.h"
#include "support/ptx_abi.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* The pause doubles while nothing arrives. A shorter limit wakes an idle program more often; a
 * longer one stalls a kernel that suddenly fills the ring. */
enum { SHORTEST_PAUSE_US = 50, LONGEST_PAUSE_US = 50000 };

struct gpu_printer {
    struct ptx_ring *ring;     /* our own memory, so that it outlives a context */
    pthread_mutex_t lock;      /* held while reading the ring */
    struct ptx_printer device; /* what kernels see; zero until connected; under the GPU's lock */
};

/* `record` has a spare word after its `length`, so that its last text ends whatever it holds. */
static void format_record(struct text *output, uint64_t *record, size_t length) {
    const size_t count = record[0] >> 32;
    if (count >= length) return;
    uint64_t *slots = record + 1;
    const char *format = (const char *)(slots + count);
    size_t text_at = 1 + count + (strlen(format) / sizeof *record) + 1;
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

static bool take_record(struct ptx_ring *ring, struct text *output) {
    const uint64_t start = ring->consumed;
    const uint32_t length =
        (uint32_t)__atomic_load_n(&ring->words[start % PTX_RING_WORDS], __ATOMIC_ACQUIRE);
    if (length == 0 || length > PTX_RING_WORDS) return false;
    uint64_t *record = xcalloc(length + 1, sizeof *record);
    for (uint32_t i = 0; i < length; i++) {
        record[i] = ring->words[(start + i) % PTX_RING_WORDS];
        ring->words[(start + i) % PTX_RING_WORDS] = 0;
    }
    __atomic_store_n(&ring->consumed, start + length, __ATOMIC_RELEASE);
    format_record(output, record, length);
    free(record);
    return true;
}

/* Takes at most a ring's worth, or a kernel that never stops printing would hold the caller. */
static bool drain(struct gpu_printer *printer) {
    struct ptx_ring *ring = printer->ring;
    struct text output = {0};
    pthread_mutex_lock(&printer->lock);
    const uint64_t start = ring->consumed;
    while (ring->consumed - start < PTX_RING_WORDS && take_record(ring, &output)) {
    }
    const bool found = ring->consumed != start;
    if (output.length != 0) {
        (void)fwrite(output.data, 1, output.length, stdout);
        (void)fflush(stdout);
    }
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

static struct gpu_printer *create_printer(void) {
    void *ring = mmap(NULL, sizeof(struct ptx_ring), PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (ring == MAP_FAILED) return NULL;
    struct gpu_printer *printer = xcalloc(1, sizeof *printer);
    printer->ring = ring;
    pthread_mutex_init(&printer->lock, NULL);
    if (background_start("anyhip-printf", watch, printer, NULL)) return printer;
    munmap(ring, sizeof(struct ptx_ring));
    free(printer);
    return NULL;
}

/* The driver's default stream is otherwise unused, and none of our queues waits for it. */
static int upload(void *to, const void *from, size_t bytes) {
    const int status = driver.copy(to, from, bytes, NULL);
    return status == DRIVER_OK ? driver.stream_synchronize(NULL) : status;
}

static int connect_printer(struct gpu_printer *printer) {
    static const uint64_t zero = 0;
    void *counter = NULL;
    void *ring = NULL;
    int status = driver.pin(printer->ring, sizeof *printer->ring, DRIVER_MEMHOSTREGISTER_DEVICEMAP);
    if (status != DRIVER_OK) return status;
    status = driver.pinned_address(&ring, printer->ring, 0);
    if (status == DRIVER_OK) status = driver.allocate(&counter, sizeof zero);
    if (status == DRIVER_OK) status = upload(counter, &zero, sizeof zero);
    if (status == DRIVER_OK) {
        printer->device = (struct ptx_printer){counter, ring};
    } else {
        if (counter) (void)driver.release(counter);
        (void)driver.unpin(printer->ring);
    }
    return status;
}

int gpu_printer_attach(struct gpu *gpu, cu_module unit) {
    void *variable = NULL;
    int status = driver.module_variable(&variable, NULL, unit, PTX_PRINTER_SYMBOL);
    if (status != DRIVER_OK) return status == DRIVER_NOT_FOUND ? DRIVER_OK : status;
    pthread_mutex_lock(&gpu->lock);
    if (!gpu->printer) gpu->printer = create_printer();
    struct gpu_printer *printer = gpu->printer;
    if (!printer)
        status = DRIVER_OUT_OF_MEMORY;
    else if (!printer->device.ring)
        status = connect_printer(printer);
    if (status == DRIVER_OK) status = upload(variable, &printer->device, sizeof printer->device);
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
    printer->device = (struct ptx_printer){0};
    pthread_mutex_lock(&printer->lock);
    memset(printer->ring, 0, sizeof *printer->ring);
    pthread_mutex_unlock(&printer->lock);
}
