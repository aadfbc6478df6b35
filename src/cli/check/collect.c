/* Reads the lines that contract/findings.h describes. */
#include "base/demangle.h"
#include "cli/check/report.h"

#include <string.h>

const struct finding_rule finding_rules[FINDING_KINDS] = {
#define FINDING(id, name, is_error, description) {name, is_error, description},
#include "contract/findings.def"
#undef FINDING
};

enum { MAX_FIELDS = 5 };

struct collector {
    struct report *report;
    FILE *stream;
    struct reported_finding *open; /* whose lines are being read; null to skip them */
};

static uint64_t number(const char *field, int base) { return strtoull(field, NULL, base); }

static void free_notes(struct reported_finding *finding) {
    ARRAY_FOR_EACH (note, &finding->notes) ARRAY_FREE(&note->frames);
    ARRAY_FREE(&finding->notes);
}

/* Drops a finding whose process died while sending it. */
static void abandon(struct collector *collector) {
    if (collector->open) free_notes(collector->open);
    collector->open = NULL;
}

static void add_repeats(struct report *report, uint64_t key, uint64_t count) {
    struct reported_finding *finding = map_get_integer(&report->by_key, key);
    if (finding) finding->count += count;
}

static void begin_finding(struct collector *collector, const char *name, uint64_t key) {
    struct report *report = collector->report;
    abandon(collector);
    enum finding_kind kind = 0;
    while (kind < FINDING_KINDS && !string_equals(finding_rules[kind].name, name)) kind++;
    report->foreign_runtime |= kind == FINDING_KINDS;
    if (kind == FINDING_KINDS || map_get_integer(&report->by_key, key)) {
        add_repeats(report, key, 1); /* from another process */
        return;
    }
    collector->open = ARENA_NEW(&report->arena, struct reported_finding, 1);
    *collector->open = (struct reported_finding){.kind = kind, .key = key, .count = 1};
}

static void end_finding(struct collector *collector) {
    struct reported_finding *finding = collector->open;
    collector->open = NULL;
    report_resolve_frames(collector->report, finding);
    ARRAY_PUSH(&collector->report->findings, finding);
    map_put_integer(&collector->report->by_key, finding->key, finding);
    report_print_finding(finding, collector->stream);
}

static void add_to_finding(struct collector *collector, const char *const *fields) {
    struct arena *arena = &collector->report->arena;
    struct reported_finding *finding = collector->open;
    if (string_equals(fields[0], "note"))
        ARRAY_PUSH(&finding->notes, (struct finding_note){.text = arena_string(arena, fields[1])});
    if (!finding->notes.count) return;
    frame_array *frames = &ARRAY_LAST(&finding->notes).frames;
    if (string_equals(fields[0], "device")) {
        char *function = demangle(fields[1]);
        ARRAY_PUSH(frames, (struct frame){.function = arena_string(arena, function),
                                          .file = arena_string(arena, fields[2]),
                                          .line = (unsigned)number(fields[3], 10),
                                          .column = (unsigned)number(fields[4], 10)});
        free(function);
    } else if (string_equals(fields[0], "host")) {
        ARRAY_PUSH(frames, (struct frame){.object = arena_string(arena, fields[1]),
                                          .address = arena_string(arena, fields[2])});
    } else if (string_equals(fields[0], "end")) {
        end_finding(collector);
    }
}

static void take_line(struct collector *collector, char *line) {
    struct report *report = collector->report;
    const char *fields[MAX_FIELDS];
    for (size_t i = 0; i < MAX_FIELDS; i++) fields[i] = line ? strsep(&line, "\t\n") : "";
    if (string_equals(fields[0], "start")) {
        report->processes++;
        report->foreign_runtime |= !string_equals(fields[1], FINDINGS_VERSION);
    } else if (string_equals(fields[0], "wide")) {
        report->wants_wide_run = true;
    } else if (string_equals(fields[0], "finding")) {
        begin_finding(collector, fields[1], number(fields[2], 16));
    } else if (string_equals(fields[0], "repeats")) {
        add_repeats(report, number(fields[1], 16), number(fields[2], 10));
    } else if (collector->open) {
        add_to_finding(collector, fields);
    }
}

void report_collect(struct report *report, FILE *pipe, FILE *stream) {
    struct collector collector = {.report = report, .stream = stream};
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, pipe) > 0 && !string_equals(line, "stop\n"))
        take_line(&collector, line);
    abandon(&collector);
    free(line);
}

size_t report_count(const struct report *report, bool errors) {
    size_t count = 0;
    ARRAY_FOR_EACH (finding, &report->findings)
        count += finding_rules[(*finding)->kind].is_error == errors;
    return count;
}

void report_free(struct report *report) {
    ARRAY_FOR_EACH (finding, &report->findings) free_notes(*finding);
    ARRAY_FREE(&report->findings);
    map_free(&report->by_key);
    string_map_free(&report->host_frames);
    arena_free(&report->arena);
}
