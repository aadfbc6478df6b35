#include "hal/nvidia/queues/transfer.h"

#include "base/memory.h"
#include "hal/nvidia/context/storage.h"

#include <string.h>

/* The driver refuses rows that lie further apart. */
#define LARGEST_PITCH ((size_t)INT32_MAX)

/* A larger copy does not notice the few microseconds that staging saves. */
enum { STAGING_BYTES = 64 << 10 };

static char *row_of(const struct memory_region *region, size_t row, size_t slice) {
    return region->address + (slice * region->slice_pitch) + (row * region->row_pitch);
}

static struct cu_box_side box_side(const struct memory_region *region, size_t slice, size_t rows) {
    struct cu_box_side side = {.row_pitch = region->row_pitch, .slice_rows = rows};
    if (region->kind == MEMORY_PAGEABLE) {
        side.memory_type = DRIVER_MEMORYTYPE_HOST;
        side.host = row_of(region, 0, slice);
    } else {
        side.memory_type = DRIVER_MEMORYTYPE_UNIFIED;
        side.device = row_of(region, 0, slice);
    }
    return side;
}

static bool has_usable_rows(const struct memory_region *region, size_t width) {
    return region->row_pitch >= width && region->row_pitch <= LARGEST_PITCH;
}

/* The driver measures a slice in whole rows. */
static bool has_usable_slices(const struct memory_region *region, size_t height) {
    return region->slice_pitch % region->row_pitch == 0 &&
           region->slice_pitch / region->row_pitch >= height;
}

static struct cu_box_copy whole_box(const struct copy_command *copy) {
    const struct memory_region *to = &copy->to;
    const struct memory_region *from = &copy->from;
    return (struct cu_box_copy){box_side(from, 0, from->slice_pitch / from->row_pitch),
                                box_side(to, 0, to->slice_pitch / to->row_pitch), copy->width,
                                copy->height, copy->depth};
}

bool gpu_copy_as_box(const struct copy_command *wanted, struct cu_box_copy *box) {
    struct copy_command copy = *wanted;
    struct memory_region *const sides[] = {&copy.to, &copy.from};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        if (copy.height == 1) sides[i]->row_pitch = copy.width;
        if (copy.depth == 1) sides[i]->slice_pitch = sides[i]->row_pitch * copy.height;
        if (!has_usable_rows(sides[i], copy.width) || !has_usable_slices(sides[i], copy.height))
            return false;
    }
    *box = whole_box(&copy);
    return true;
}

static int copy_by_rows(const struct copy_command *copy, cu_stream stream) {
    int status = DRIVER_OK;
    for (size_t slice = 0; slice < copy->depth && status == DRIVER_OK; slice++)
        for (size_t row = 0; row < copy->height && status == DRIVER_OK; row++)
            status = driver.copy(row_of(&copy->to, row, slice), row_of(&copy->from, row, slice),
                                 copy->width, stream);
    return status;
}

static int copy_by_slices(const struct copy_command *copy, cu_stream stream) {
    int status = DRIVER_OK;
    for (size_t slice = 0; slice < copy->depth && status == DRIVER_OK; slice++) {
        const struct cu_box_copy box = {box_side(&copy->from, slice, copy->height),
                                        box_side(&copy->to, slice, copy->height), copy->width,
                                        copy->height, 1};
        status = driver.copy_box(&box, stream);
    }
    return status;
}

static int queue_copy(const struct copy_command *copy, cu_stream stream) {
    const struct memory_region *to = &copy->to;
    const struct memory_region *from = &copy->from;
    if (copy->height * copy->depth == 1 || !has_usable_rows(to, copy->width) ||
        !has_usable_rows(from, copy->width))
        return copy_by_rows(copy, stream);
    if (!has_usable_slices(to, copy->height) || !has_usable_slices(from, copy->height))
        return copy_by_slices(copy, stream);
    const struct cu_box_copy box = whole_box(copy);
    return driver.copy_box(&box, stream);
}

static int copy_staged(const struct copy_command *copy, struct gpu_stream *stream) {
    int status = driver.copy(stream->staging, copy->from.address, copy->width, stream->handle);
    if (status == DRIVER_OK) status = driver.stream_synchronize(stream->handle);
    if (status == DRIVER_OK) memcpy(copy->to.address, stream->staging, copy->width);
    return status;
}

/* The driver may read pageable memory at once, before earlier work has written it. Before writing
 * pageable memory the driver waits for earlier work, with a lock that keeps other threads from
 * allocating.
 */
int gpu_copy(const struct copy_command *copy, struct gpu_stream *stream) {
    if (copy->from.kind != MEMORY_PAGEABLE && copy->to.kind != MEMORY_PAGEABLE)
        return queue_copy(copy, stream->handle);
    if (copy->from.kind == MEMORY_DEVICE && copy->height * copy->depth == 1 &&
        copy->width <= STAGING_BYTES &&
        (stream->staging || gpu_allocate_pinned(STAGING_BYTES, &stream->staging) == DRIVER_OK))
        return copy_staged(copy, stream);
    const int status = driver.stream_synchronize(stream->handle);
    return status == DRIVER_OK ? queue_copy(copy, stream->handle) : status;
}

static int fill_row(const struct fill_command *fill, char *to, cu_stream stream) {
    const size_t count = fill->width / fill->pattern_bytes;
    switch (fill->pattern_bytes) {
    case 1: return driver.fill_8(to, (uint8_t)fill->pattern, count, stream);
    case 2: return driver.fill_16(to, (uint16_t)fill->pattern, count, stream);
    default: return driver.fill_32(to, fill->pattern, count, stream);
    }
}

static int fill_rows(const struct fill_command *fill, char *to, size_t rows, cu_stream stream) {
    if (rows == 1) return fill_row(fill, to, stream);
    const size_t count = fill->width / fill->pattern_bytes;
    const size_t pitch = fill->to.row_pitch;
    switch (fill->pattern_bytes) {
    case 1: return driver.fill_rows_8(to, pitch, (uint8_t)fill->pattern, count, rows, stream);
    case 2: return driver.fill_rows_16(to, pitch, (uint16_t)fill->pattern, count, rows, stream);
    default: return driver.fill_rows_32(to, pitch, fill->pattern, count, rows, stream);
    }
}

int gpu_fill(const struct fill_command *fill, cu_stream stream) {
    if (fill->to.slice_pitch == fill->to.row_pitch * fill->height && fill->to.row_pitch != 0)
        return fill_rows(fill, fill->to.address, fill->height * fill->depth, stream);
    int status = DRIVER_OK;
    for (size_t slice = 0; slice < fill->depth && status == DRIVER_OK; slice++)
        status = fill_rows(fill, row_of(&fill->to, 0, slice), fill->height, stream);
    return status;
}

int gpu_prefetch(const struct prefetch_command *prefetch, cu_stream stream) {
    if (!gpu_driver_manages()) return DRIVER_OK;
    return driver.prefetch(prefetch->address, prefetch->bytes, gpu_location(prefetch->to), stream);
}
