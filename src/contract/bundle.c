/* After the magic string come little-endian numbers of 64 bits: the count of entries, and for each
 * its offset, its size and the length of its name, which follows at once. */
#include "contract/bundle.h"

#include "base/readable.h"
#include "contract/host_processor.h"

#include <string.h>

struct bundle_row {
    uint64_t offset, size, name_length;
};

static void append_row(struct text *output, const struct bundle_entry *entry, uint64_t *offset) {
    const struct bundle_row row = {*offset, entry->size, entry->name_length};
    text_try_append_bytes(output, &row, sizeof row);
    text_try_append_bytes(output, entry->name, entry->name_length);
    *offset += entry->size;
}

bool bundle_try_write(const struct bundle_entry *entries, size_t count, struct text *output) {
    const char *host_name = host_processor.bundle_entry;
    const struct bundle_entry host = {host_name, strlen(host_name), "", 0};
    const uint64_t rows = count + 1;
    uint64_t offset =
        strlen(BUNDLE_MAGIC) + sizeof rows + (rows * sizeof(struct bundle_row)) + host.name_length;
    for (size_t i = 0; i < count; i++) offset += entries[i].name_length;
    text_try_append(output, BUNDLE_MAGIC);
    text_try_append_bytes(output, &rows, sizeof rows);
    append_row(output, &host, &offset);
    for (size_t i = 0; i < count; i++) append_row(output, &entries[i], &offset);
    for (size_t i = 0; i < count; i++)
        text_try_append_bytes(output, entries[i].bytes, entries[i].size);
    return !output->failed;
}

static bool is_within(const struct bundle_reader *reader, uint64_t offset, uint64_t size) {
    return offset <= reader->size && size <= reader->size - offset &&
           offset + size <= UINTPTR_MAX - (uintptr_t)reader->data;
}

/* Returns the next bytes of the table, or NULL. */
static const char *take(struct bundle_reader *reader, uint64_t size) {
    const char *start = reader->data + reader->position;
    reader->truncated = !is_within(reader, reader->position, size) ||
                        (reader->size == SIZE_UNKNOWN && !has_bytes(start, SIZE_UNKNOWN, size));
    if (reader->truncated) return NULL;
    reader->position += size;
    return start;
}

bool bundle_open(struct bundle_reader *reader, const void *data, size_t size) {
    *reader = (struct bundle_reader){data, size, .position = strlen(BUNDLE_MAGIC)};
    if (!begins_with(data, size, BUNDLE_MAGIC)) return false;
    const char *count = take(reader, sizeof reader->remaining);
    if (count) memcpy(&reader->remaining, count, sizeof reader->remaining);
    return true;
}

bool bundle_next(struct bundle_reader *reader, struct bundle_entry *entry) {
    while (reader->remaining && !reader->truncated) {
        reader->remaining--;
        struct bundle_row row;
        const char *bytes = take(reader, sizeof row);
        if (!bytes) return false;
        memcpy(&row, bytes, sizeof row);
        const char *name = take(reader, row.name_length);
        reader->truncated = !name || !row.name_length || !is_within(reader, row.offset, row.size);
        if (reader->truncated || !row.size) continue;
        *entry = (struct bundle_entry){name, row.name_length, reader->data + row.offset, row.size};
        return true;
    }
    return false;
}
