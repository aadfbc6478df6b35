/* anyhip profile: runs a program, then sums up and traces the records that its runtime wrote. */
#include "base/arena.h"
#include "base/array.h"
#include "base/demangle.h"
#include "base/diagnostic.h"
#include "base/file.h"
#include "base/json.h"
#include "base/map.h"
#include "cli/cli.h"
#include "cli/program.h"
#include "contract/profile_record.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* One kernel on one engine at one width, or one kind of transfer. */
struct profile_row {
    const char *name;
    struct profile_record sample;
    uint64_t calls, nanoseconds, fastest, bytes;
};

struct profile_summary {
    struct arena arena;
    struct string_map by_key;
    ARRAY(struct profile_row *) rows;
    uint64_t nanoseconds;

    bool tracing;
    struct text events;
    struct map named_streams; /* by process and stream */
};

static struct profile_row *row_for(struct profile_summary *summary,
                                   const struct profile_record *record, const char *name) {
    char *key = xformat("%s %" PRIu32 " %s", record->engine, record->width, name);
    struct profile_row *row = string_map_get(&summary->by_key, key);
    if (!row) {
        char *readable = demangle(name);
        row = ARENA_NEW(&summary->arena, struct profile_row, 1);
        *row = (struct profile_row){.name = arena_string(&summary->arena, readable),
                                    .sample = *record,
                                    .fastest = UINT64_MAX};
        string_map_put(&summary->by_key, key, row);
        ARRAY_PUSH(&summary->rows, row);
        free(readable);
    }
    free(key);
    return row;
}

static void begin_event(struct text *events, const char *phase,
                        const struct profile_record *record) {
    /* Perfetto takes thread 0 for the idle task. */
    text_format(events, "%s\n{\"ph\":\"%s\",\"pid\":%" PRIu32 ",\"tid\":%" PRIu32 ",\"name\":",
                events->length ? "," : "", phase, record->process, record->stream + 1);
}

/* In the Trace Event format, whose times are microseconds. */
static void trace(struct profile_summary *summary, const struct profile_record *record,
                  const char *name) {
    struct text *events = &summary->events;
    uint64_t stream = (uint64_t)record->process << 32 | record->stream;
    if (!map_get_integer(&summary->named_streams, stream)) {
        map_put_integer(&summary->named_streams, stream, summary);
        begin_event(events, "M", record);
        text_format(events, "\"thread_name\",\"args\":{\"name\":\"stream %" PRIu32 "\"}}",
                    record->stream);
    }
    begin_event(events, "X", record);
    json_append_string(events, name);
    text_format(events, ",\"ts\":%.3f,\"dur\":%.3f,", (double)record->start / 1e3,
                (double)record->duration / 1e3);
    if (!record->width) {
        text_format(events, "\"cat\":\"memory\",\"args\":{\"bytes\":%" PRIu64 "}}", record->bytes);
        return;
    }
    const uint32_t *grid = record->grid;
    const uint32_t *block = record->block;
    text_format(events,
                "\"cat\":\"kernel\",\"args\":{\"grid\":\"%u,%u,%u\",\"block\":\"%u,%u,%u\","
                "\"engine\":\"%s\",\"width\":%u}}",
                grid[0], grid[1], grid[2], block[0], block[1], block[2], record->engine,
                record->width);
}

static void add_record(struct profile_summary *summary, const struct profile_record *record,
                       const char *name) {
    struct profile_row *row = row_for(summary, record, name);
    row->calls++;
    row->nanoseconds += record->duration;
    row->bytes += record->bytes;
    if (record->duration < row->fastest) row->fastest = record->duration;
    summary->nanoseconds += record->duration;
    if (summary->tracing) trace(summary, record, row->name);
}

/* A program that was killed may have left its last record unfinished. */
static void add_records(struct profile_summary *summary, const struct text *file) {
    struct profile_record record;
    for (size_t at = 0; file->length - at > sizeof record; at += record.name_bytes) {
        memcpy(&record, file->data + at, sizeof record);
        at += sizeof record;
        if (record.name_bytes > file->length - at) return;
        record.engine[sizeof record.engine - 1] = '\0';
        add_record(summary, &record, file->data + at);
    }
}

static int longest_first(const void *left, const void *right) {
    uint64_t first = (*(struct profile_row *const *)left)->nanoseconds;
    uint64_t second = (*(struct profile_row *const *)right)->nanoseconds;
    return (first < second) - (first > second);
}

static void print_row(const struct profile_row *row, uint64_t total) {
    double nanoseconds = (double)row->nanoseconds;
    (void)fprintf(stderr, "%11.3f %6.1f%% %8" PRIu64 " %11.1f %11.1f  ", nanoseconds / 1e6,
                  total ? 100 * nanoseconds / (double)total : 0, row->calls,
                  nanoseconds / (double)row->calls / 1e3, (double)row->fastest / 1e3);
    if (row->sample.width)
        (void)fprintf(stderr, "%-6s %5" PRIu32 "  %s\n", row->sample.engine, row->sample.width,
                      row->name);
    else
        (void)fprintf(stderr, "%12s  %s (%.1f MB, %.1f GB/s)\n", "", row->name,
                      (double)row->bytes / 1e6,
                      row->nanoseconds ? (double)row->bytes / nanoseconds : 0);
}

static void print_table(struct profile_summary *summary) {
    if (!summary->rows.count) {
        report("the program finished no kernel, copy or fill");
        return;
    }
    qsort((void *)summary->rows.items, summary->rows.count, sizeof *summary->rows.items,
          longest_first);
    (void)fprintf(stderr, "%11s %7s %8s %11s %11s  %-6s %5s  %s\n", "total ms", "share", "calls",
                  "mean us", "best us", "engine", "width", "name");
    ARRAY_FOR_EACH (row, &summary->rows) print_row(*row, summary->nanoseconds);
}

static bool write_trace(const char *path, const struct text *events) {
    char *document = xformat("{\"traceEvents\":[%s\n]}\n", text_string(events));
    bool written = file_write(path, document, strlen(document), 0666) ||
                   report_error("cannot write %s: %s", path, strerror(errno));
    free(document);
    return written;
}

static bool summarize(const char *records_path, const char *trace_path) {
    struct text file = {0};
    struct profile_summary summary = {.tracing = trace_path != NULL};
    bool sound = file_read(records_path, &file) ||
                 report_error("cannot read %s: %s", records_path, strerror(errno));
    if (sound) {
        add_records(&summary, &file);
        print_table(&summary);
        sound = !trace_path || write_trace(trace_path, &summary.events);
    }
    text_free(&file);
    text_free(&summary.events);
    map_free(&summary.named_streams);
    string_map_free(&summary.by_key);
    ARRAY_FREE(&summary.rows);
    arena_free(&summary.arena);
    return sound;
}

static int profile_program(char **program, const char *records_path, const char *trace_path) {
    int status = EXIT_FAILURE;
    if (!file_write(records_path, "", 0, 0600) || setenv(PROFILE_VARIABLE, records_path, 1) != 0) {
        report_error("cannot write %s: %s", records_path, strerror(errno));
        return status;
    }
    if (!program_run(program, &status)) return status;
    return summarize(records_path, trace_path) || status != EXIT_SUCCESS ? status : EXIT_FAILURE;
}

int profile_command(int count, char **arguments) {
    (void)count;
    const char *trace_path = NULL;
    for (; *arguments && **arguments == '-'; arguments++) {
        if (string_equals(*arguments, "--")) {
            arguments++;
            break;
        }
        trace_path = string_after(*arguments, "--trace=");
        if (!trace_path || !*trace_path) return usage_error("'%s' was not expected", *arguments);
    }
    if (!*arguments) return usage_error("no program was named");
    /* Better now than after a long run. */
    if (trace_path && !file_exists(trace_path) && !write_trace(trace_path, &(struct text){0}))
        return EXIT_FAILURE;

    char *folder = folder_create_temporary(NULL);
    if (!folder) {
        report_error("cannot create a temporary folder: %s", strerror(errno));
        return EXIT_FAILURE;
    }
    char *records_path = xformat("%s/records", folder);
    int status = profile_program(arguments, records_path, trace_path);
    (void)folder_remove(folder);
    free(records_path);
    free(folder);
    return status;
}
