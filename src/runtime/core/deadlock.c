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
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* for all below; none is taken inside */
static TAILQ_HEAD(, hold) holds = TAILQ_HEAD_INITIALIZER(holds); /* oldest first */
static atomic_size_t hold_count; /* its length, for a look without the lock */
static struct map tracks;        /* by the stream's handle */
static uint64_t last_serial, last_search;

static _Thread_local struct hold *current;

static struct track *track_of(const struct object *stream) {
    struct track *track = map_get(&tracks, stream->handle);
    if (track) return track;
    track = xcalloc(1, sizeof *track);
    track->stream = stream;
    map_put(&tracks, stream->handle, track);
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

void hold_add(struct hold *hold, const struct object *stream) {
    pthread_mutex_lock(&lock);
    *hold = (struct hold){.position.stream = stream->handle, .serial = ++last_serial};
    TAILQ_INSERT_TAIL(&holds, hold, unfinished);
    hold_count++;
    track_of(stream);
    pthread_mutex_unlock(&lock);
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

void deadlock_note_wait(const struct object *stream, uint64_t command,
                        struct stream_position earlier) {
    if (!hold_count) return;
    pthread_mutex_lock(&lock);
    if (map_get(&tracks, earlier.stream)) {
        struct track *track = track_of(stream);
        prune(track, 0);
        ARRAY_PUSH(&track->waits, (struct wait){command, earlier, last_serial});
    }
    pthread_mutex_unlock(&lock);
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

typedef ARRAY(struct stream_position) position_array;

static void add_what_it_awaits(struct stream_position position, position_array *places) {
    struct track *track = map_get(&tracks, position.stream);
    if (!track) return;
    if (track->search != last_search) track->next = track->first;
    track->search = last_search;
    while (track->next < track->waits.count &&
           track->waits.items[track->next].command <= position.commands)
        ARRAY_PUSH(places, track->waits.items[track->next++].earlier);
    /* No wait that closes a cycle is ever begun, so the search ends. */
    if (track->running && position_covers(position, track->running->position))
        ARRAY_PUSH(places, track->running->awaited);
}

/* Consumes the places. */
static bool any_awaits_caller(position_array *places) {
    bool found = false;
    last_search++;
    while (places->count && !found) {
        struct stream_position position = ARRAY_POP(places);
        found = position_covers(position, current->position);
        add_what_it_awaits(position, places);
    }
    ARRAY_FREE(places);
    return found;
}

static bool awaits_caller(struct stream_position position) {
    position_array places = {0};
    ARRAY_PUSH(&places, position);
    return any_awaits_caller(&places);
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
    position_array places = {0};
    pthread_mutex_lock(&lock);
    MAP_FOR_EACH (entry, &tracks) {
        const struct track *track = entry->value;
        if (picks(track->stream, subject)) ARRAY_PUSH(&places, end_of(track->stream));
    }
    bool found = any_awaits_caller(&places);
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
