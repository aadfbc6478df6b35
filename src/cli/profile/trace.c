/* The Trace Event format, whose times are microseconds. Each stream and each thread is a track. */
#include "base/json.h"
#include "base/map.h"
#include "cli/profile/calls.h"

#include <inttypes.h>

/* Keeps the tracks of threads, whose numbers may be small, apart from those of streams. */
enum { FIRST_THREAD_TRACK = 1000000000 };

struct timeline {
    struct text *document;
    size_t events;
    struct map named_tracks; /* by process and track */
};

/* Perfetto takes thread 0 for the idle task. */
static uint32_t track_of(const struct profile_record *record) {
    return record->kind == PROFILE_COMMAND ? record->stream + 1
                                           : FIRST_THREAD_TRACK + record->thread;
}

static void begin_event(struct timeline *trace, const char *phase,
                        const struct profile_record *record, const char *name) {
    text_format(trace->document,
                "%s\n{\"ph\":\"%s\",\"pid\":%" PRIu32 ",\"tid\":%" PRIu32 ",\"name\":",
                trace->events++ ? "," : "", phase, record->process, track_of(record));
    json_append_string(trace->document, name);
}

/* A track keeps its first name. */
static void name_track(struct timeline *trace, const struct profile_record *record,
                       const char *name) {
    const uint64_t track = (uint64_t)record->process << 32 | track_of(record);
    if (map_get_integer(&trace->named_tracks, track)) return;
    map_put_integer(&trace->named_tracks, track, trace);
    char *usual = record->kind == PROFILE_COMMAND ? xformat("stream %" PRIu32, record->stream)
                                                  : xformat("thread %" PRIu32, record->thread);
    begin_event(trace, "M", record, "thread_name");
    text_append(trace->document, ",\"args\":{\"name\":");
    json_append_string(trace->document, name ? name : usual);
    text_append(trace->document, "}}");
    free(usual);
}

static void append_details(struct text *document, const struct profile_record *record) {
    const uint32_t *grid = record->grid;
    const uint32_t *block = record->block;
    if (record->kind != PROFILE_COMMAND)
        text_format(document, "\"cat\":\"%s\",\"args\":{}}",
                    record->kind == PROFILE_COMPILE ? "compile" : "range");
    else if (!record->width)
        text_format(document, "\"cat\":\"memory\",\"args\":{\"bytes\":%" PRIu64 "}}",
                    record->bytes);
    else
        text_format(document,
                    "\"cat\":\"kernel\",\"args\":{\"grid\":\"%u,%u,%u\",\"block\":\"%u,%u,%u\","
                    "\"engine\":\"%s\",\"width\":%u}}",
                    grid[0], grid[1], grid[2], block[0], block[1], block[2], record->engine,
                    record->width);
}

static void add_slice(struct timeline *trace, const struct profiled_call *call) {
    const struct profile_record *record = &call->record;
    char *name = call_title(call);
    begin_event(trace, "X", record, name);
    free(name);
    text_format(trace->document, ",\"ts\":%.3f,\"dur\":%.3f,", (double)record->start / 1e3,
                (double)record->duration / 1e3);
    append_details(trace->document, record);
}

/* The slices of a track must nest, so a range that need not is a pair of asynchronous events. */
static void add_free_range(struct timeline *trace, const struct profiled_call *call) {
    const struct profile_record *record = &call->record;
    const size_t id = trace->events;
    for (int end = 0; end < 2; end++) {
        begin_event(trace, end ? "e" : "b", record, call->name);
        text_format(trace->document, ",\"ts\":%.3f,\"cat\":\"range\",\"id\":%zu}",
                    (double)(record->start + (end ? record->duration : 0)) / 1e3, id);
    }
}

static void add_mark(struct timeline *trace, const struct profiled_call *call) {
    begin_event(trace, "i", &call->record, call->name);
    text_format(trace->document, ",\"ts\":%.3f,\"cat\":\"mark\",\"s\":\"t\"}",
                (double)call->record.start / 1e3);
}

static void add_call(struct timeline *trace, const struct profiled_call *call) {
    name_track(trace, &call->record, NULL);
    if (call->record.kind == PROFILE_MARK)
        add_mark(trace, call);
    else if (call->record.kind == PROFILE_START)
        add_free_range(trace, call);
    else if (call->record.kind != PROFILE_THREAD_NAME)
        add_slice(trace, call);
}

void calls_append_trace(const call_array *calls, struct text *document) {
    struct timeline trace = {.document = document};
    text_append(document, "{\"traceEvents\":[");
    for (size_t i = calls->count; i-- > 0;) /* backwards, so that a thread's last name counts */
        if (calls->items[i].record.kind == PROFILE_THREAD_NAME)
            name_track(&trace, &calls->items[i].record, calls->items[i].name);
    ARRAY_FOR_EACH (call, calls) add_call(&trace, call);
    text_append(document, "\n]}\n");
    map_free(&trace.named_tracks);
}
