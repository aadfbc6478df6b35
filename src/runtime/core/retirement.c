#include "runtime/core/retirement.h"

#include "base/memory.h"
#include "runtime/core/deadlock.h"
#include "runtime/core/stream_set.h"
#include "runtime/core/wait.h"

#include <sys/queue.h>

enum {
    /* Retirees in use that one look passes over. More slow every wait; fewer release later. */
    LOOKS = 16,
    /* Kept for bystanders. More protects a faulty program longer, and takes a right one's memory.
     */
    MAX_KEPT = 4096,
    MAX_KEPT_BYTES = 256 << 20,
};

struct entry {
    struct retiree retiree;
    STAILQ_ENTRY(entry) next;
};

/* A thread takes an entry out to look at it, so no other lock is taken inside this one. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static STAILQ_HEAD(, entry) entries = STAILQ_HEAD_INITIALIZER(entries);
static atomic_size_t entry_count, entry_bytes; /* written under `lock` */

void markers_add_stream(marker_array *markers, struct stream *stream) {
    if (!hold_current() && stream_wait_alone(stream, false) != hipErrorNotReady) return;
    struct marker *end = NULL;
    if (stream_mark_aside(stream, &end) == hipSuccess)
        ARRAY_PUSH(markers, end);
    else
        stream_wait_alone(stream, true);
}

void markers_add_device(marker_array *markers, struct device *device) {
    stream_array busy = streams_busy(device);
    ARRAY_FOR_EACH (stream, &busy) markers_add_stream(markers, *stream);
    streams_release(&busy);
}

static bool all_reached(marker_array *markers) {
    while (markers->count && marker_is_reached(ARRAY_LAST(markers)))
        marker_release(ARRAY_POP(markers));
    return markers->count == 0;
}

static void release(struct retiree *retiree) {
    ARRAY_FOR_EACH (marker, &retiree->bystanders) marker_release(*marker);
    ARRAY_FREE(&retiree->bystanders);
    ARRAY_FREE(&retiree->users);
    retiree->release(retiree->argument);
}

static bool release_if_due(struct retiree *retiree, bool despite_bystanders) {
    bool due =
        all_reached(&retiree->users) && (despite_bystanders || all_reached(&retiree->bystanders));
    if (due) release(retiree);
    return due;
}

static void put(struct retiree retiree) {
    struct entry *entry = xcalloc(1, sizeof *entry);
    entry->retiree = retiree;
    pthread_mutex_lock(&lock);
    STAILQ_INSERT_TAIL(&entries, entry, next);
    entry_count++;
    entry_bytes += retiree.bytes;
    pthread_mutex_unlock(&lock);
}

static bool take(struct retiree *retiree) {
    pthread_mutex_lock(&lock);
    struct entry *entry = STAILQ_FIRST(&entries);
    bool found = entry != NULL;
    if (found) {
        STAILQ_REMOVE_HEAD(&entries, next);
        *retiree = entry->retiree;
        entry_count--;
        entry_bytes -= retiree->bytes;
    }
    pthread_mutex_unlock(&lock);
    free(entry);
    return found;
}

void retire(struct retiree retiree) {
    retirees_release_some();
    if (!release_if_due(&retiree, false)) put(retiree);
}

static bool release_due(size_t looks, bool despite_bystanders) {
    bool released = false;
    struct retiree retiree;
    /* A GPU's driver would refuse to release anything inside a host function. */
    if (hold_current()) return false;
    for (size_t left = entry_count; left > 0 && looks > 0 && take(&retiree); left--) {
        bool crowded = entry_count > MAX_KEPT || entry_bytes > MAX_KEPT_BYTES;
        if (release_if_due(&retiree, despite_bystanders || crowded)) {
            released = true;
        } else {
            put(retiree);
            looks--;
        }
    }
    return released;
}

void retirees_release_some(void) {
    if (entry_count) release_due(LOOKS, false);
}

bool retirees_release_unused(void) { return release_due(SIZE_MAX, true); }

static void drop_markers_of(const struct device *device, marker_array *markers) {
    for (size_t i = markers->count; i-- > 0;) {
        if (markers->items[i]->device != device) continue;
        marker_release(markers->items[i]);
        markers->items[i] = ARRAY_POP(markers);
    }
}

/* Returns whether any was released. */
static bool reset_each(const struct device *device) {
    struct retiree retiree;
    bool released = false;
    for (size_t left = entry_count; left > 0 && take(&retiree); left--) {
        drop_markers_of(device, &retiree.users);
        drop_markers_of(device, &retiree.bystanders);
        if (retiree.device == device)
            ARRAY_FOR_EACH (marker, &retiree.users) marker_wait(*marker, true);
        if (release_if_due(&retiree, retiree.device == device))
            released = true;
        else
            put(retiree);
    }
    return released;
}

/* A release may retire more, as a graph does its memory. */
void retirees_reset(struct device *device) {
    while (reset_each(device)) continue;
}
