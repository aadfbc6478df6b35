#include "runtime/memory/export_table.h"

#include "base/array.h"
#include "base/file.h"
#include "base/map.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#define TABLE_FILE "exports"

/* All under `lock`. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct shared_file_place table = {.descriptor = -1};
static struct map slots;           /* from an allocation's id to its slot's number */
static ARRAY(uint64_t *) unused;   /* has room for all slots */
static atomic_size_t offers_count; /* of `slots`; keeps other frees cheap */

static off_t offset_of(uint64_t slot) { return (off_t)(slot * sizeof(struct export_entry)); }

static bool write_entry(uint64_t slot, const struct export_entry *entry) {
    return file_size_allowed((uint64_t)offset_of(slot + 1)) &&
           pwrite(table.descriptor, entry, sizeof *entry, offset_of(slot)) == sizeof *entry;
}

static bool open_table(void) {
    if (table.descriptor >= 0) return true;
    int file = shared_file_create(TABLE_FILE, 0);
    if (file >= 0 && !shared_file_locate(file, TABLE_FILE, &table)) close(file);
    return table.descriptor >= 0;
}

static const uint64_t *slot_for(uint64_t id) {
    uint64_t *slot = map_get_integer(&slots, id);
    if (slot) return slot;
    if (!map_try_reserve(&slots, slots.count + 1) || !ARRAY_TRY_RESERVE(&unused, slots.count + 1))
        return NULL;
    if (unused.count) {
        slot = ARRAY_POP(&unused);
    } else {
        slot = malloc(sizeof *slot);
        if (!slot) return NULL;
        *slot = slots.count;
    }
    map_put_reserved_integer(&slots, id, slot);
    offers_count++;
    return slot;
}

hipError_t export_add(const struct export_entry *entry, struct export_name *name) {
    pthread_mutex_lock(&lock);
    const uint64_t *slot = open_table() ? slot_for(entry->id) : NULL;
    bool added = slot && write_entry(*slot, entry);
    if (added) *name = (struct export_name){table, *slot, entry->id};
    pthread_mutex_unlock(&lock);
    return added ? hipSuccess : hipErrorOutOfMemory;
}

void export_withdraw(uint64_t id) {
    if (!offers_count) return;
    pthread_mutex_lock(&lock);
    uint64_t *slot = map_remove_integer(&slots, id);
    if (slot) {
        (void)write_entry(*slot, &(struct export_entry){0});
        ARRAY_PUSH_RESERVED(&unused, slot);
        offers_count--;
    }
    pthread_mutex_unlock(&lock);
}

hipError_t export_read(const struct export_name *name, struct export_entry *entry) {
    if (!name->id) return hipErrorInvalidValue;
    int file = shared_file_open(name->table, TABLE_FILE);
    if (file < 0) return hipErrorInvalidDevicePointer;
    bool found = pread(file, entry, sizeof *entry, offset_of(name->slot)) == sizeof *entry &&
                 entry->id == name->id;
    close(file);
    return found ? hipSuccess : hipErrorInvalidDevicePointer;
}
