/* Which bytes of mapped memory exist and count as written. Thread-safe.
 *
 * A reservation is one region of the space, whose bytes exist only while they are mapped and
 * accessible. Memory that can be written through another address counts as written throughout. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_MAPPED_STATE_H
#define ANYHIP_HAL_TOOLS_CHECK_MAPPED_STATE_H

#include "hal/tools/check/space.h"

struct checked_memory {
    struct backend_memory *inner;
    bool on_host;
    bool is_blank; /* only its first mapping can have written it */
    bool was_mapped;
    uint64_t first_mapping; /* the offset */
};

bool mapped_add(uint64_t offset, uint64_t size, struct checked_memory *memory);
/* Accepts an offset at which nothing is mapped. */
void mapped_remove(uint64_t offset);
/* Makes a mapping exist or not, and returns its memory. */
const struct checked_memory *mapped_set_accessible(uint64_t offset, bool accessible);
/* Another process may write the memory from now on. */
void mapped_note_export(struct checked_memory *memory);

/* Counts all that exists of a live region, of any kind, as written. */
void region_mark_written(const struct check_region *region);

#endif
