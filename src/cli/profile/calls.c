/* Turns records into calls: pairs the ends of ranges, and applies pauses. */
#include "cli/profile/calls.h"

#include "base/demangle.h"
#include "base/map.h"

#include <inttypes.h>
#include <string.h>

/* A program that was killed may have left its last record unfinished. */
static call_array read_records(const struct text *file) {
    call_array calls = {0};
    struct profile_record record;
    for (size_t at = 0; file->length - at > sizeof record; at += record.name_bytes) {
        memcpy(&record, file->data + at, sizeof record);
        at += sizeof record;
        if (record.name_bytes > file->length - at) break;
        record.engine[sizeof record.engine - 1] = '\0';
        ARRAY_PUSH(&calls, (struct profiled_call){.record = record, .name = file->data + at});
    }
    return calls;
}

static uint64_t end_of(const struct profile_record *record) {
    return record->start + record->duration;
}

static void end_range(struct profiled_call *range, uint64_t end) {
    if (!range || !range->open) return;
    range->open = false;
    range->record.duration = end - range->record.start;
}

/* `innermost` has the open range of each thread. */
static void pair_nested(struct map *innermost, struct profiled_call *call) {
    const uint64_t thread = (uint64_t)call->record.process << 32 | call->record.thread;
    struct profiled_call *range = map_remove_integer(innermost, thread);
    if (call->record.kind == PROFILE_PUSH) {
        call->outer = range;
        map_put_integer(innermost, thread, call);
    } else if (range) {
        end_range(range, call->record.start);
        if (range->outer) map_put_integer(innermost, thread, range->outer);
    }
}

static void pair_by_id(struct string_map *started, struct profiled_call *call) {
    char *key = xformat("%" PRIu32 " %" PRIu64, call->record.process, call->record.subject);
    if (call->record.kind == PROFILE_START)
        string_map_put(started, key, call);
    else
        end_range(string_map_get(started, key), call->record.start);
    free(key);
}

/* A range that never ends lasts until the last that its process did. */
static void pair_ends(call_array *calls) {
    struct map innermost = {0};
    struct string_map started = {0};
    struct map latest = {0}; /* by process */
    ARRAY_FOR_EACH (call, calls) {
        struct profile_record *record = &call->record;
        call->open = record->kind == PROFILE_PUSH || record->kind == PROFILE_START;
        if (record->kind == PROFILE_PUSH || record->kind == PROFILE_POP)
            pair_nested(&innermost, call);
        if (record->kind == PROFILE_START || record->kind == PROFILE_STOP)
            pair_by_id(&started, call);
        const struct profile_record *last = map_get_integer(&latest, record->process);
        if (!last || end_of(record) > end_of(last))
            map_put_integer(&latest, record->process, record);
    }
    ARRAY_FOR_EACH (call, calls)
        end_range(call, end_of(map_get_integer(&latest, call->record.process)));
    map_free(&innermost);
    string_map_free(&started);
    map_free(&latest);
}

/* A pause or its end. */
struct profile_switch {
    uint64_t process, thread, time;
    bool pauses;
};

typedef ARRAY(struct profile_switch) switch_array;

static int compare_switches(const void *left, const void *right) {
    const struct profile_switch *first = left;
    const struct profile_switch *second = right;
    if (first->process != second->process) return first->process < second->process ? -1 : 1;
    if (first->thread != second->thread) return first->thread < second->thread ? -1 : 1;
    return (first->time > second->time) - (first->time < second->time);
}

static switch_array sort_switches(const call_array *calls) {
    switch_array switches = {0};
    ARRAY_FOR_EACH (call, calls) {
        const struct profile_record *record = &call->record;
        if (record->kind == PROFILE_PAUSE || record->kind == PROFILE_RESUME)
            ARRAY_PUSH(&switches,
                       (struct profile_switch){record->process, record->subject, record->issued,
                                               record->kind == PROFILE_PAUSE});
    }
    if (switches.count)
        qsort(switches.items, switches.count, sizeof *switches.items, compare_switches);
    return switches;
}

/* The last switch for this thread before the record; zeroed if there is none. */
static struct profile_switch switch_before(const switch_array *switches,
                                           const struct profile_record *record, uint64_t thread) {
    const struct profile_switch wanted = {record->process, thread, record->issued, false};
    size_t low = 0;
    for (size_t high = switches->count; low < high;) {
        const size_t middle = low + ((high - low) / 2);
        if (compare_switches(&switches->items[middle], &wanted) <= 0)
            low = middle + 1;
        else
            high = middle;
    }
    const struct profile_switch *last = low ? &switches->items[low - 1] : NULL;
    const bool applies = last && last->process == wanted.process && last->thread == thread;
    return applies ? *last : (struct profile_switch){0};
}

static bool is_paused(const switch_array *switches, const struct profile_record *record) {
    const struct profile_switch own = switch_before(switches, record, record->thread);
    const struct profile_switch all = switch_before(switches, record, 0);
    return own.time > all.time ? own.pauses : all.pauses;
}

static bool is_shown(const switch_array *switches, const struct profile_record *record) {
    switch (record->kind) {
    case PROFILE_COMMAND:
    case PROFILE_COMPILE:
    case PROFILE_MARK:
    case PROFILE_PUSH:
    case PROFILE_START: return !is_paused(switches, record);
    case PROFILE_THREAD_NAME: return true;
    default: return false;
    }
}

char *call_title(const struct profiled_call *call) {
    return call->record.width ? demangle(call->name) : xstrdup(call->name);
}

call_array calls_read(const struct text *file) {
    call_array calls = read_records(file);
    pair_ends(&calls);
    switch_array switches = sort_switches(&calls);
    size_t kept = 0;
    ARRAY_FOR_EACH (call, &calls)
        if (is_shown(&switches, &call->record)) calls.items[kept++] = *call;
    calls.count = kept;
    ARRAY_FREE(&switches);
    return calls;
}
