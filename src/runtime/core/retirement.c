#include "runtime/core/retirement.h"

#include "base/memory.h"
#include "runtime/core/deadlock.h"

#include "runtime/core/wait.h"

#include <string.h>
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
    max_align_t argument[];
};

/* A thread takes an entry out to look at it, so no other lock is taken inside this one. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static STAILQ_HEAD(, entry) entries = STAILQ_HEAD_INITIALIZER(entries);
static atomic_size_t entry_count, entry_bytes; /* written under `lock` */

void retiree_add_user(struct retiree *retiree, struct marker *end) {
    if (!end || ARRAY_TRY_PUSH(&retiree->users, end)) return;
    retiree->kept_for_ever |= marker_wait(end, true) == hipErrorIllegalState;
    marker_release(end);
}

static bool is_idle(struct stream *stream) {
    return !hold_current() && stream_wait_alone(stream, false) != hipErrorNotReady;
}

void retiree_add_stream(struct retiree *retiree, struct stream *stream) {
    if (is_idle(stream)) return;
    struct marker *end = NULL;
    if (stream_mark_aside(stream, &end) == hipSuccess)
        retiree_add_user(retiree, end);
    else
        retiree->kept_for_ever |= stream_wait_alone(stream, true) == hipErrorIllegalState;
}

/* A bystander may never end, so one that cannot be noted is not awaited. */
void retiree_add_bystander(struct retiree *retiree, struct stream *stream) {
    struct marker *end = NULL;
    if (is_idle(stream) || stream_mark_aside(stream, &end)) return;
    if (!ARRAY_TRY_PUSH(&retiree->bystanders, end)) marker_release(end);
}

static bool all_reached(marker_array *markers) {
    while (markers->count && marker_is_reached(ARRAY_LAST(markers)))
        marker_release(ARRAY_POP(markers));
    return markers->count == 0;
}

static void release(struct retiree *retiree) {
    ARRAY_FOR_EACH (marker, &retiree->bystanders) marker_release(*marker);
    ARRAY_FREE(&retiree->bystanders);
    ARRAY_FOR_EACH (marker, &retiree->users) marker_release(*marker);
    ARRAY_FREE(&retiree->users);
    if (!retiree->kept_for_ever) retiree->release(retiree->argument);
}

static bool release_if_due(struct retiree *retiree, bool despite_bystanders) {
    bool due =
        all_reached(&retiree->users) && (despite_bystanders || all_reached(&retiree->bystanders));
    if (due) release(retiree);
    return due;
}

static void put(struct entry *entry) {
    pthread_mutex_lock(&lock);
    STAILQ_INSERT_TAIL(&entries, entry, next);
    entry_count++;
    entry_bytes += entry->retiree.bytes;
    pthread_mutex_unlock(&lock);
}

static struct entry *take(void) {
    pthread_mutex_lock(&lock);
    struct entry *entry = STAILQ_FIRST(&entries);
    if (entry) {
        STAILQ_REMOVE_HEAD(&entries, next);
        entry_count--;
        entry_bytes -= entry->retiree.bytes;
    }
    pthread_mutex_unlock(&lock);
    return entry;
}

/* Returns whether the retiree was released. */
static bool release_or_put_back(struct entry *entry, bool despite_bystanders) {
    bool released = release_if_due(&entry->retiree, despite_bystanders);
    if (released)
        free(entry);
    else
        put(entry);
    return released;
}

static void await_users(struct retiree *retiree) {
    ARRAY_FOR_EACH (marker, &retiree->users)
        retiree->kept_for_ever |= marker_wait(*marker, true) == hipErrorIllegalState;
}

void retire(struct retiree retiree) {
    retirees_release_some();
    if (release_if_due(&retiree, false)) return;
    struct entry *entry = malloc(sizeof *entry + retiree.argument_bytes);
    if (!entry) {
        await_users(&retiree);
        release(&retiree);
        return;
    }
    if (retiree.argument_bytes)
        retiree.argument = memcpy(entry->argument, retiree.argument, retiree.argument_bytes);
    entry->retiree = retiree;
    put(entry);
}

static bool release_due(size_t looks, bool despite_bystanders) {
    bool released = false;
    /* A GPU's driver would refuse to release anything inside a host function. */
    if (hold_current()) return false;
    for (size_t left = entry_count; left > 0 && looks > 0; left--) {
        struct entry *entry = take();
        if (!entry) break;
        bool crowded = entry_count > MAX_KEPT || entry_bytes > MAX_KEPT_BYTES;
        if (release_or_put_back(entry, despite_bystanders || crowded))
            released = true;
        else
            looks--;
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
    bool released = false;
    for (size_t left = entry_count; left > 0; left--) {
        struct entry *entry = take();
        if (!entry) break;
        struct retiree *retiree = &entry->retiree;
        drop_markers_of(device, &retiree->users);
        drop_markers_of(device, &retiree->bystanders);
        if (retiree->device == device) await_users(retiree);
        released |= release_or_put_back(entry, retiree->device == device);
    }
    return released;
}

/* A release may retire more, as a graph does its memory. */
void retirees_reset(struct device *device) {
    while (reset_each(device)) continue;
}
