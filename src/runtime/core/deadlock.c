#include "runtime/core/deadlock.h"

#include "base/array.h"
#include "base/diagnostic.h"
#include "base/map.h"
#include "base/memory.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/queue.h>

struct wait {
    uint64_t command; /* the first that waits */
    struct stream_position earlier;
    uint64_t newest_hold; /* the wait cannot depend on a hold with a later serial */
};

/* What is known of one stream. */
struct track {
    const struct object *stream;
    ARRAY(struct wait) waits; /* in the order of their commands */
    size_t first;             /* the waits before this one no longer matter */
    const struct hold *running;
    uint64_t search; /* the latest search to come here; it has followed the waits before `next` */
    size_t next;
    uint64_t needed; /* the commands that this search has found to be awaited */
    bool listed;     /* in `to_follow` */
    struct track *next_listed;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* for all below; none is taken inside */
static TAILQ_HEAD(, hold) holds = TAILQ_HEAD_INITIALIZER(holds); /* oldest first */
static atomic_size_t hold_count; /* its length, for a look without the lock */
static struct map tracks;        /* by the stream's handle */
static uint64_t last_serial, last_search;

static _Thread_local struct hold *current;

/* Null if there is no memory. */
static struct track *track_of(const struct object *stream) {
    struct track *track = map_get(&tracks, stream->handle);
    if (track) return track;
    track = calloc(1, sizeof *track);
    if (!track || !map_try_put(&tracks, stream->handle, track)) {
        free(track);
        return NULL;
    }
    track->stream = stream;
    return track;
}

static void free_track(struct track *track) {
    if (track) ARRAY_FREE(&track->waits);
    free(track);
}

/* Drops the waits that are over, or older than every unfinished host function. */
static void prune(struct track *track, uint64_t reached) {
    for (; track->first < track->waits.count; track->first++) {
        const struct wait *wait = &track->waits.items[track->first];
        if (wait->command > reached && wait->newest_hold >= TAILQ_FIRST(&holds)->serial) break;
    }
    size_t left = track->waits.count - track->first;
    if (track->first <= left) return;
    memmove(track->waits.items, track->waits.items + track->first, left * sizeof(struct wait));
    track->waits.count = left;
    track->first = 0;
}

/* ---- Taking notes */

bool hold_add(struct hold *hold, const struct object *stream) {
    pthread_mutex_lock(&lock);
    bool added = track_of(stream) != NULL;
    if (added) {
        *hold = (struct hold){.position.stream = stream->handle, .serial = ++last_serial};
        TAILQ_INSERT_TAIL(&holds, hold, unfinished);
        hold_count++;
    }
    pthread_mutex_unlock(&lock);
    return added;
}

void hold_remove(struct hold *hold) {
    pthread_mutex_lock(&lock);
    struct track *track = map_get(&tracks, hold->position.stream);
    if (track && track->running == hold) track->running = NULL;
    TAILQ_REMOVE(&holds, hold, unfinished);
    if (--hold_count == 0) {
        MAP_FOR_EACH (entry, &tracks) free_track(entry->value);
        map_free(&tracks);
    }
    pthread_mutex_unlock(&lock);
}

bool holds_are_unfinished(void) { return hold_count > 0; }

struct hold *hold_enter(struct hold *hold) {
    struct hold *outer = current;
    current = hold;
    if (hold) deadlock_note_reached(hold->position);
    return outer;
}

struct hold *hold_current(void) { return current; }

bool deadlock_note_wait(const struct object *stream, uint64_t command,
                        struct stream_position earlier) {
    if (!hold_count) return true;
    bool noted = true;
    pthread_mutex_lock(&lock);
    if (map_get(&tracks, earlier.stream)) {
        struct track *track = track_of(stream);
        if (track) prune(track, 0);
        noted =
            track && ARRAY_TRY_PUSH(&track->waits, (struct wait){command, earlier, last_serial});
    }
    pthread_mutex_unlock(&lock);
    return noted;
}

void deadlock_note_reached(struct stream_position position) {
    if (!hold_count) return;
    pthread_mutex_lock(&lock);
    struct track *track = map_get(&tracks, position.stream);
    if (track) prune(track, position.commands);
    pthread_mutex_unlock(&lock);
}

void deadlock_forget_stream(const struct object *stream) {
    if (!hold_count) return;
    pthread_mutex_lock(&lock);
    free_track(map_remove(&tracks, stream->handle));
    pthread_mutex_unlock(&lock);
}

/* ---- Searching */

/* The list runs through the tracks, so a search needs no memory. */
struct deadlock_search {
    struct track *to_follow;
    bool found;
};

static struct deadlock_search begin_search(void) {
    last_search++;
    return (struct deadlock_search){0};
}

static void add_awaited(struct deadlock_search *search, struct stream_position position) {
    search->found |= position_covers(position, current->position);
    struct track *track = map_get(&tracks, position.stream);
    if (!track || (track->search == last_search && position.commands <= track->needed)) return;
    if (track->search != last_search) track->next = track->first;
    track->search = last_search;
    track->needed = position.commands;
    if (track->listed) return;
    track->listed = true;
    track->next_listed = search->to_follow;
    search->to_follow = track;
}

static bool any_awaits_caller(struct deadlock_search *search) {
    while (search->to_follow) {
        struct track *track = search->to_follow;
        search->to_follow = track->next_listed;
        track->listed = false;
        while (track->next < track->waits.count &&
               track->waits.items[track->next].command <= track->needed)
            add_awaited(search, track->waits.items[track->next++].earlier);
        if (track->running && track->needed >= track->running->position.commands)
            add_awaited(search, track->running->awaited);
    }
    return search->found;
}

static bool awaits_caller(struct stream_position position) {
    struct deadlock_search search = begin_search();
    add_awaited(&search, position);
    return any_awaits_caller(&search);
}

static struct stream_position end_of(const struct object *stream) {
    return (struct stream_position){stream->handle, UINT64_MAX};
}

static hipError_t refuse(void) {
    report_error("a host function made a call that would wait for that function for ever");
    return hipErrorIllegalState;
}

bool deadlock_awaits_caller(const struct object *stream) {
    if (!current) return false;
    pthread_mutex_lock(&lock);
    bool found = awaits_caller(end_of(stream));
    pthread_mutex_unlock(&lock);
    return found;
}

hipError_t deadlock_check(stream_test *picks, const void *subject) {
    if (!current) return hipSuccess;
    pthread_mutex_lock(&lock);
    struct deadlock_search search = begin_search();
    MAP_FOR_EACH (entry, &tracks) {
        const struct track *track = entry->value;
        if (picks(track->stream, subject)) add_awaited(&search, end_of(track->stream));
    }
    bool found = any_awaits_caller(&search);
    pthread_mutex_unlock(&lock);
    return found ? refuse() : hipSuccess;
}

hipError_t deadlock_begin_wait(struct stream_position awaited) {
    pthread_mutex_lock(&lock);
    bool found = awaits_caller(awaited);
    struct track *own = map_get(&tracks, current->position.stream);
    if (!found) current->awaited = awaited;
    if (!found && own) own->running = current;
    pthread_mutex_unlock(&lock);
    return found ? refuse() : hipSuccess;
}

void deadlock_end_wait(void) {
    pthread_mutex_lock(&lock);
    current->awaited = (struct stream_position){0};
    pthread_mutex_unlock(&lock);
}
