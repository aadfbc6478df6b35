#include "hal/tools/check/mapped_state.h"

#include "base/map.h"

#include <pthread.h>
#include <stdlib.h>

struct checked_mapping {
    uint64_t offset, size;
    const struct checked_memory *memory;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* also for each checked_memory */
static struct map mappings;                              /* by offset */

static void edit_states(uint64_t offset, uint64_t size, uint8_t kept, uint8_t added) {
    for (uint64_t i = offset / GRANULE_BYTES; i < (offset + size) / GRANULE_BYTES; i++) {
        uint8_t state = atomic_load_explicit(&space.states[i], memory_order_relaxed);
        atomic_store_explicit(&space.states[i], (state & kept) | added, memory_order_relaxed);
    }
}

static void mark_written(const struct checked_mapping *mapping) {
    edit_states(mapping->offset, mapping->size, UINT8_MAX, STATE_WRITTEN);
}

void region_mark_written(const struct check_region *region) {
    if (region->kind != REGION_MAPPED) {
        space_mark_written(region->offset, region->size);
        return;
    }
    pthread_mutex_lock(&lock);
    MAP_FOR_EACH (entry, &mappings)
        if (entry->key - region->offset < region->size) mark_written(entry->value);
    pthread_mutex_unlock(&lock);
}

static void lose_track_of_writes(struct checked_memory *memory) {
    const struct checked_mapping *first = map_get_integer(&mappings, memory->first_mapping);
    if (memory->is_blank && first && first->memory == memory) mark_written(first);
    memory->is_blank = false;
}

bool mapped_add(uint64_t offset, uint64_t size, struct checked_memory *memory) {
    struct checked_mapping *mapping = malloc(sizeof *mapping);
    if (!mapping) return false;
    *mapping = (struct checked_mapping){offset, size, memory};
    pthread_mutex_lock(&lock);
    if (memory->was_mapped) lose_track_of_writes(memory);
    bool noted = map_try_put_integer(&mappings, offset, mapping);
    if (noted && !memory->is_blank) mark_written(mapping);
    memory->was_mapped = true;
    memory->first_mapping = offset;
    pthread_mutex_unlock(&lock);
    if (!noted) free(mapping);
    return noted;
}

void mapped_remove(uint64_t offset) {
    pthread_mutex_lock(&lock);
    free(map_remove_integer(&mappings, offset));
    pthread_mutex_unlock(&lock);
}

const struct checked_memory *mapped_set_accessible(uint64_t offset, bool accessible) {
    pthread_mutex_lock(&lock);
    const struct checked_mapping *mapping = map_get_integer(&mappings, offset);
    edit_states(offset, mapping->size, STATE_WRITTEN, accessible ? STATE_EXISTS : 0);
    pthread_mutex_unlock(&lock);
    return mapping->memory;
}

void mapped_note_export(struct checked_memory *memory) {
    pthread_mutex_lock(&lock);
    lose_track_of_writes(memory);
    pthread_mutex_unlock(&lock);
}
