#include "base/arena.h"

#include "base/text.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Larger chunks cost more to zero in an arena that stays small; smaller ones, more mallocs. */
enum { CHUNK_BYTES = 32 * 1024 };

struct arena_chunk {
    struct arena_chunk *next;
    alignas(max_align_t) char bytes[];
};

static void add_chunk(struct arena *arena, size_t capacity) {
    struct arena_chunk *chunk = xcalloc(1, sizeof *chunk + capacity);
    chunk->next = arena->chunks;
    *arena = (struct arena){.chunks = chunk, .capacity = capacity};
}

void *arena_alloc(struct arena *arena, size_t count, size_t size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX) out_of_memory();
    bytes = align_up(bytes, alignof(max_align_t));
    if (!arena->chunks || bytes > arena->capacity - arena->used)
        add_chunk(arena, bytes > CHUNK_BYTES ? bytes : CHUNK_BYTES);
    void *result = arena->chunks->bytes + arena->used;
    arena->used += bytes;
    return result;
}

void *arena_copy(struct arena *arena, const void *data, size_t size) {
    void *copy = arena_alloc(arena, size + 1, 1);
    if (size) memcpy(copy, data, size);
    return copy;
}

char *arena_string(struct arena *arena, const char *string) {
    return arena_copy(arena, string, strlen(string));
}

char *arena_format(struct arena *arena, const char *format, ...) {
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&text, format, arguments);
    va_end(arguments);
    char *result = arena_copy(arena, text.data, text.length);
    text_free(&text);
    return result;
}

void arena_free(struct arena *arena) {
    for (struct arena_chunk *chunk = arena->chunks, *next = NULL; chunk; chunk = next) {
        next = chunk->next;
        free(chunk);
    }
    *arena = (struct arena){0};
}
