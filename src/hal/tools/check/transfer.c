#include "hal/tools/check/transfer.h"

#include "base/readable.h"
#include "hal/cpu/advice.h"
#include "hal/cpu/transfer.h"
#include "hal/tools/check/access.h"

#include <errno.h>
#include <sys/mman.h>

static char *row_of(const struct memory_region *region, size_t row, size_t slice) {
    return region->address + (slice * region->slice_pitch) + (row * region->row_pitch);
}

/* The system maps the pages as an access would, but answers where the access would fault. */
static bool can_touch(const char *address, size_t bytes, bool writes) {
    int advice = writes ? MADV_POPULATE_WRITE : MADV_POPULATE_READ;
    size_t into_page = (uintptr_t)address % PAGE_BYTES;
    void *page = (void *)(address - into_page);
    if (madvise(page, into_page + bytes, advice) == 0)
        return cpu_advice_is_heeded() || has_bytes(address, SIZE_UNKNOWN, bytes);
    bool knows_advice = errno != EINVAL || madvise(page, 0, advice) == 0;
    return !knows_advice && msync(page, into_page + bytes, MS_ASYNC) == 0;
}

/* The ends of the program's own buffers are not known, only those of its mappings. */
static bool check_host_side(const struct check_thread *thread, const struct copy_command *copy,
                            const struct memory_region *side, enum host_site which) {
    size_t bytes =
        (size_t)(row_of(side, copy->height - 1, copy->depth - 1) - side->address) + copy->width;
    if (side->kind != MEMORY_PAGEABLE || space_offset(side->address) < SPACE_BYTES ||
        can_touch(side->address, bytes, which == HOST_SITE_WRITE))
        return true;
    struct check_access access = thread_access(thread, &host_sites[which]);
    struct finding finding;
    if (!finding_begin(&finding, FINDING_OUT_OF_BOUNDS, access_key(&access), 0)) return false;
    describe_access(&finding, &access, "%s out of bounds", phrase_action(access.site, bytes).text);
    finding_note(&finding, NULL, "the host's buffer at %p is smaller%s, so nothing is copied",
                 (void *)side->address, which == HOST_SITE_WRITE ? " or read-only" : "");
    finding_send(&finding);
    return false;
}

void check_run_copy(struct check_job *job, const struct copy_command *copy) {
    struct check_thread *thread = block_begin_host_job(job);
    if (!thread || !check_host_side(thread, copy, &copy->from, HOST_SITE_READ) ||
        !check_host_side(thread, copy, &copy->to, HOST_SITE_WRITE))
        return;
    for (size_t slice = 0; slice < copy->depth; slice++)
        for (size_t row = 0; row < copy->height; row++)
            anyhip_check_copy(thread, &host_sites[HOST_SITE_READ], row_of(&copy->to, row, slice),
                              row_of(&copy->from, row, slice), copy->width);
}

void check_run_fill(struct check_job *job, const struct fill_command *fill) {
    struct check_thread *thread = block_begin_host_job(job);
    uint32_t pattern = cpu_fill_word(fill);
    for (size_t slice = 0; thread && slice < fill->depth; slice++)
        for (size_t row = 0; row < fill->height; row++)
            access_fill(thread, &host_sites[HOST_SITE_WRITE], row_of(&fill->to, row, slice),
                        pattern, fill->width);
}
