/* A transfer's bytes are numbered row after row, and workers claim ranges of those numbers. */
#include "hal/cpu/transfer.h"

#include "hal/cpu/pool.h"

#include <string.h>

enum {
    /* Smaller pieces cost more to hand out than to move; larger ones leave workers idle. */
    PIECE_BYTES = 128 << 10,
    /* Below this, waking a helper takes longer than the transfer. */
    PARALLEL_BYTES = 512 << 10,
};

struct cpu_transfer {
    struct cpu_job job;
    size_t width, height;
    const struct memory_region *to;
    const struct memory_region *from; /* null for a fill */
    uint32_t pattern;                 /* repeated to four bytes */
};

static void fill_bytes(char *to, size_t bytes, uint32_t pattern) {
    if (pattern == (pattern & 0xffU) * 0x01010101U) {
        memset(to, (int)(pattern & 0xffU), bytes);
        return;
    }
    uint32_t line[CPU_CACHE_LINE_BYTES / sizeof pattern];
    for (size_t i = 0; i < sizeof line / sizeof *line; i++) line[i] = pattern;
    for (; bytes >= sizeof line; to += sizeof line, bytes -= sizeof line)
        memcpy(to, line, sizeof line);
    memcpy(to, line, bytes);
}

static char *locate(const struct cpu_transfer *transfer, const struct memory_region *region,
                    size_t row) {
    return region->address + (row / transfer->height * region->slice_pitch) +
           (row % transfer->height * region->row_pitch);
}

static void move_range(const struct cpu_transfer *transfer, size_t first, size_t count) {
    size_t column = first % transfer->width;
    for (size_t row = first / transfer->width; count > 0; row++, column = 0) {
        size_t bytes = transfer->width - column < count ? transfer->width - column : count;
        char *to = locate(transfer, transfer->to, row) + column;
        if (transfer->from)
            memmove(to, locate(transfer, transfer->from, row) + column, bytes);
        else
            fill_bytes(to, bytes, transfer->pattern);
        count -= bytes;
    }
}

static void work(struct cpu_job *job, bool essential) {
    (void)essential;
    struct cpu_claim claim = {0};
    while (cpu_job_claim(job, &claim))
        move_range((struct cpu_transfer *)job, claim.first, claim.count);
}

static void run(struct cpu_transfer *transfer, size_t depth, bool in_order) {
    size_t bytes = transfer->width * transfer->height * depth;
    if (in_order || bytes < PARALLEL_BYTES) {
        move_range(transfer, 0, bytes);
        return;
    }
    transfer->job.work = work;
    transfer->job.items = bytes;
    transfer->job.smallest_claim = PIECE_BYTES;
    transfer->job.largest_claim = bytes;
    cpu_job_run(&transfer->job);
}

static uintptr_t end_of(const struct copy_command *copy, const struct memory_region *region) {
    return (uintptr_t)region->address + ((copy->depth - 1) * region->slice_pitch) +
           ((copy->height - 1) * region->row_pitch) + copy->width;
}

void cpu_copy(const struct copy_command *copy) {
    struct cpu_transfer transfer = {
        .width = copy->width, .height = copy->height, .to = &copy->to, .from = &copy->from};
    bool overlapping = (uintptr_t)copy->to.address < end_of(copy, &copy->from) &&
                       (uintptr_t)copy->from.address < end_of(copy, &copy->to);
    run(&transfer, copy->depth, overlapping);
}

uint32_t cpu_fill_word(const struct fill_command *fill) {
    if (fill->pattern_bytes == 1) return (fill->pattern & 0xffU) * 0x01010101U;
    if (fill->pattern_bytes == 2) return (fill->pattern & 0xffffU) * 0x00010001U;
    return fill->pattern;
}

void cpu_fill(const struct fill_command *fill) {
    struct cpu_transfer transfer = {.width = fill->width,
                                    .height = fill->height,
                                    .to = &fill->to,
                                    .pattern = cpu_fill_word(fill)};
    run(&transfer, fill->depth, false);
}
