#include "runtime/core/stream_set.h"

static void add(struct stream *stream, enum stream_set_kind kind) {
    struct device *device = stream->device;
    struct stream_set *set = &device->stream_sets[kind];
    pthread_mutex_lock(&device->sets_lock);
    if (!stream->places[kind]) {
        ARRAY_PUSH_RESERVED(&set->members, object_retain(stream));
        stream->places[kind] = set->count = set->members.count;
    }
    pthread_mutex_unlock(&device->sets_lock);
}

void stream_sets_add(struct stream *stream) {
    if (stream->role == STREAM_NULL) return;
    bool blocking = stream_is_blocking(stream);
    enum stream_set_kind busy = blocking ? STREAMS_BUSY_BLOCKING : STREAMS_BUSY_NON_BLOCKING;
    if (!stream->places[busy]) add(stream, busy);
    if (blocking && !stream->places[STREAMS_AHEAD_OF_NULL]) add(stream, STREAMS_AHEAD_OF_NULL);
}

static bool belongs(const struct stream *stream, enum stream_set_kind kind) {
    uint64_t submitted = stream->submitted;
    return stream->finished < submitted &&
           (kind != STREAMS_AHEAD_OF_NULL || stream->seen_by_null < submitted);
}

/* With the device's `sets_lock` held; the caller then owns the set's reference. A submitter raises
 * the stream's count and then reads its place. This function clears the place and then reads the
 * count, so one of the two threads notices the other. */
static bool drop_if_needless(struct stream *stream, enum stream_set_kind kind) {
    size_t place = stream->places[kind];
    if (!place || belongs(stream, kind)) return false;
    stream->places[kind] = 0;
    if (belongs(stream, kind)) {
        stream->places[kind] = place;
        return false;
    }
    struct stream_set *set = &stream->device->stream_sets[kind];
    struct stream *last = ARRAY_POP(&set->members);
    set->count = set->members.count;
    if (last == stream) return true;
    set->members.items[place - 1] = last;
    last->places[kind] = place;
    return true;
}

void stream_sets_review(struct stream *stream) {
    for (enum stream_set_kind kind = 0; kind < STREAM_SET_KINDS; kind++) {
        if (!stream->places[kind]) continue;
        pthread_mutex_lock(&stream->device->sets_lock);
        bool dropped = drop_if_needless(stream, kind);
        pthread_mutex_unlock(&stream->device->sets_lock);
        if (dropped) object_release(stream);
    }
}

/* Goes from the last member to the first, because dropping one moves only the last. Returns a
 * reference, or null at the end. */
static struct stream *next_member(struct device *device, enum stream_set_kind kind, size_t *left) {
    struct stream_set *set = &device->stream_sets[kind];
    while (*left && set->count) {
        pthread_mutex_lock(&device->sets_lock);
        if (*left > set->members.count) *left = set->members.count;
        struct stream *stream = *left ? set->members.items[--*left] : NULL;
        bool stays = stream && !drop_if_needless(stream, kind);
        if (stays) object_retain(stream);
        pthread_mutex_unlock(&device->sets_lock);
        if (stays) return stream;
        object_release(stream);
    }
    return NULL;
}

bool stream_walk_next(struct stream_walk *walk) {
    if (walk->stream) object_release(walk->stream);
    walk->stream = NULL;
    while (walk->sets & ~(unsigned)BUSY_NULL_STREAM) {
        walk->stream = next_member(walk->device, __builtin_ctz(walk->sets), &walk->left);
        if (walk->stream) return true;
        walk->sets &= walk->sets - 1;
        walk->left = SIZE_MAX;
    }
    if (!walk->sets) return false;
    walk->sets = 0;
    walk->stream = object_acquire(OBJECT_STREAM, walk->device->null_stream);
    return walk->stream && walk->stream->finished < walk->stream->submitted;
}
