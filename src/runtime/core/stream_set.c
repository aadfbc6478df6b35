#include "runtime/core/stream_set.h"

static void add(struct stream *stream, enum stream_set_kind kind) {
    struct device *device = stream->device;
    struct stream_set *set = &device->stream_sets[kind];
    pthread_mutex_lock(&device->lock);
    if (!stream->places[kind]) {
        ARRAY_PUSH(&set->members, object_retain(stream));
        stream->places[kind] = set->count = set->members.count;
    }
    pthread_mutex_unlock(&device->lock);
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

/* With the device's lock held; the caller then owns the set's reference. A submitter raises the
 * stream's count and then reads its place. This function clears the place and then reads the count,
 * so one of the two threads notices the other. */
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
        pthread_mutex_lock(&stream->device->lock);
        bool dropped = drop_if_needless(stream, kind);
        pthread_mutex_unlock(&stream->device->lock);
        if (dropped) object_release(stream);
    }
}

void stream_set_collect(struct device *device, enum stream_set_kind kind, stream_array *members) {
    struct stream_set *set = &device->stream_sets[kind];
    if (set->count == 0) return;
    stream_array dropped = {0};
    pthread_mutex_lock(&device->lock);
    for (size_t i = 0; i < set->members.count;) {
        struct stream *stream = set->members.items[i];
        if (drop_if_needless(stream, kind)) {
            ARRAY_PUSH(&dropped, stream);
        } else {
            ARRAY_PUSH(members, object_retain(stream));
            i++;
        }
    }
    pthread_mutex_unlock(&device->lock);
    streams_release(&dropped);
}

stream_array streams_busy(struct device *device) {
    stream_array busy = {0};
    stream_set_collect(device, STREAMS_BUSY_BLOCKING, &busy);
    stream_set_collect(device, STREAMS_BUSY_NON_BLOCKING, &busy);
    struct stream *null = object_acquire(OBJECT_STREAM, device->null_stream);
    if (null && null->finished < null->submitted)
        ARRAY_PUSH(&busy, null);
    else
        object_release(null);
    return busy;
}

void streams_release(stream_array *streams) {
    ARRAY_FOR_EACH (stream, streams) object_release(*stream);
    ARRAY_FREE(streams);
}
