/* Sums up the calls in one table for the devices and one for the host. */
#include "base/arena.h"
#include "base/diagnostic.h"
#include "base/map.h"
#include "cli/profile/calls.h"

#include <inttypes.h>
#include <stdio.h>

/* One kernel on one engine at one width, one kind of transfer, or one name on the host. */
struct profile_row {
    const struct profiled_call *sample;
    uint64_t calls, nanoseconds, fastest, bytes;
};

struct profile_table {
    struct arena arena;
    struct string_map by_key;
    ARRAY(struct profile_row *) rows;
    uint64_t nanoseconds;
};

static const char *kind_of(const struct profile_record *record) {
    if (record->kind == PROFILE_COMMAND) return record->engine;
    if (record->kind == PROFILE_COMPILE) return "compile";
    return record->kind == PROFILE_MARK ? "mark" : "range";
}

static struct profile_row *row_for(struct profile_table *table, const struct profiled_call *call) {
    char *key =
        xformat("%s %" PRIu32 " %s", kind_of(&call->record), call->record.width, call->name);
    struct profile_row *row = string_map_get(&table->by_key, key);
    if (!row) {
        row = ARENA_NEW(&table->arena, struct profile_row, 1);
        *row = (struct profile_row){.sample = call, .fastest = UINT64_MAX};
        string_map_put(&table->by_key, key, row);
        ARRAY_PUSH(&table->rows, row);
    }
    free(key);
    return row;
}

static void add_call(struct profile_table *table, const struct profiled_call *call) {
    const struct profile_record *record = &call->record;
    struct profile_row *row = row_for(table, call);
    row->calls++;
    row->nanoseconds += record->duration;
    row->bytes += record->bytes;
    if (record->duration < row->fastest) row->fastest = record->duration;
    table->nanoseconds += record->duration;
}

/* Marks take no time, so they come last, in the order in which they first appeared. */
static int longest_first(const void *left, const void *right) {
    const struct profile_row *first = *(struct profile_row *const *)left;
    const struct profile_row *second = *(struct profile_row *const *)right;
    if (first->nanoseconds != second->nanoseconds)
        return first->nanoseconds < second->nanoseconds ? 1 : -1;
    return (first->sample > second->sample) - (first->sample < second->sample);
}

static void print_device_row(const struct profile_row *row, uint64_t total) {
    const struct profile_record *sample = &row->sample->record;
    double nanoseconds = (double)row->nanoseconds;
    (void)fprintf(stderr, "%11.3f %6.1f%% %8" PRIu64 " %11.1f %11.1f  ", nanoseconds / 1e6,
                  total ? 100 * nanoseconds / (double)total : 0, row->calls,
                  nanoseconds / (double)row->calls / 1e3, (double)row->fastest / 1e3);
    char *name = call_title(row->sample);
    if (sample->width)
        (void)fprintf(stderr, "%-6s %5" PRIu32 "  %s\n", sample->engine, sample->width, name);
    else
        (void)fprintf(stderr, "%12s  %s (%.1f MB, %.1f GB/s)\n", "", name, (double)row->bytes / 1e6,
                      row->nanoseconds ? (double)row->bytes / nanoseconds : 0);
    free(name);
}

static void print_devices(const struct profile_table *table) {
    if (!table->rows.count) {
        report("the program finished no kernel, copy or fill");
        return;
    }
    (void)fprintf(stderr, "%11s %7s %8s %11s %11s  %-6s %5s  %s\n", "total ms", "share", "calls",
                  "mean us", "best us", "engine", "width", "name");
    ARRAY_FOR_EACH (row, &table->rows) print_device_row(*row, table->nanoseconds);
}

static void print_host_row(const struct profile_row *row) {
    double nanoseconds = (double)row->nanoseconds;
    (void)fprintf(stderr, "%11.3f %16" PRIu64 " %11.1f %11.1f  %-12s  %s\n", nanoseconds / 1e6,
                  row->calls, nanoseconds / (double)row->calls / 1e3, (double)row->fastest / 1e3,
                  kind_of(&row->sample->record), row->sample->name);
}

/* Ranges overlap, so they have no shares. */
static void print_host(const struct profile_table *table) {
    if (!table->rows.count) return;
    (void)fprintf(stderr, "\n%11s %16s %11s %11s  %-12s  %s\n", "total ms", "calls", "mean us",
                  "best us", "on the host", "name");
    ARRAY_FOR_EACH (row, &table->rows) print_host_row(*row);
}

static void print_table(const call_array *calls, bool of_devices) {
    struct profile_table table = {0};
    ARRAY_FOR_EACH (call, calls)
        if (call->record.kind != PROFILE_THREAD_NAME &&
            (call->record.kind == PROFILE_COMMAND) == of_devices)
            add_call(&table, call);
    if (table.rows.count)
        qsort((void *)table.rows.items, table.rows.count, sizeof *table.rows.items, longest_first);
    (of_devices ? print_devices : print_host)(&table);
    string_map_free(&table.by_key);
    ARRAY_FREE(&table.rows);
    arena_free(&table.arena);
}

void calls_print_tables(const call_array *calls) {
    print_table(calls, true);
    print_table(calls, false);
}
