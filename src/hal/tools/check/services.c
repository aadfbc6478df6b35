/* Stand-ins for the operations that give out or follow a kernel's pointers. */
#include "hal/cpu/services.h"

#include "contract/format_parser.h"
#include "hal/tools/check/describe.h"
#include "hal/tools/check/locate.h"

#include <inttypes.h>

char *anyhip_check_malloc(struct check_thread *thread, const struct check_site *site,
                          uint64_t size) {
    struct check_region region = {.kind = REGION_HEAP,
                                  .size = size,
                                  .device = thread->block->job->device,
                                  .backing = __anyhip_malloc(size),
                                  .allocated_at = {.place = site->place}};
    if (region.backing && space_add(&region)) return region.address;
    __anyhip_free(region.backing);
    return NULL;
}

void anyhip_check_free(struct check_thread *thread, const struct check_site *site, char *address) {
    if (!address) return;
    struct check_region region;
    if (space_remove(REGION_HEAP, address, &(struct trace){.place = site->place}, &region)) {
        __anyhip_free(region.backing);
        return;
    }
    struct finding finding;
    if (!finding_begin(&finding, FINDING_INVALID_FREE, site->line_key, 0)) return;
    struct check_access access = thread_access(thread, site);
    describe_access(&finding, &access, "free of %#" PRIxPTR ", which is no live result of malloc,",
                    (uintptr_t)address);
    if (space_offset(address) < SPACE_BYTES) describe_memory(&finding, space_offset(address));
    finding_send(&finding);
}

/* Where the string can be read. Only its start is checked: a precision may cut it short. */
static char *open_string(struct check_thread *thread, const struct check_site *site, char *string) {
    if (space_offset(string) >= SPACE_BYTES) return string;
    struct check_site read = *site;
    read.action = CHECK_READ;
    return locate(thread, &read, string, 1).data;
}

int anyhip_check_printf(struct check_thread *thread, const struct check_site *site, char *format,
                        uint64_t *slots, uint32_t count) {
    format = open_string(thread, site, format);
    struct format_cursor cursor = {.next = format, .slots = slots, .slots_left = count};
    while (format && *cursor.next) {
        const struct format_piece piece = format_next(&cursor);
        if (piece.letter == 's')
            slots[count - cursor.slots_left - 1] =
                (uintptr_t)open_string(thread, site, (char *)piece.value);
    }
    return __anyhip_printf(format, slots, count);
}
