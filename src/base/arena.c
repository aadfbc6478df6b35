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

static bool make_room(struct arena *arena, size_t bytes) {
    if (arena->chunks && bytes <= arena->capacity - arena->used) return true;
    size_t capacity = bytes > CHUNK_BYTES ? bytes : CHUNK_BYTES;
    struct arena_chunk *chunk = calloc(1, sizeof *chunk + capacity);
    if (!chunk) return false;
    chunk->next = arena->chunks;
    *arena = (struct arena){.chunks = chunk, .capacity = capacity, .failed = arena->failed};
    return true;
}

static void *fail(struct arena *arena) {
    arena->failed = true;
    return NULL;
}

void *arena_try_alloc(struct arena *arena, size_t count, size_t size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX) return fail(arena);
    bytes = align_up(bytes, alignof(max_align_t));
    if (!make_room(arena, bytes)) return fail(arena);
    void *result = arena->chunks->bytes + arena->used;
    arena->used += bytes;
    return result;
}

void *arena_try_copy(struct arena *arena, const void *data, size_t size) {
    void *copy = arena_try_alloc(arena, size + 1, 1);
    if (copy && size) memcpy(copy, data, size);
    return copy;
}

char *arena_try_string(struct arena *arena, const char *string) {
    return arena_try_copy(arena, string, strlen(string));
}

char *arena_try_vformat(struct arena *arena, const char *format, va_list arguments) {
    struct text text = {0};
    char *result = text_try_vformat(&text, format, arguments)
                       ? arena_try_copy(arena, text.data, text.length)
                       : fail(arena);
    text_free(&text);
    return result;
}

char *arena_try_format(struct arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *result = arena_try_vformat(arena, format, arguments);
    va_end(arguments);
    return result;
}

void arena_free(struct arena *arena) {
    for (struct arena_chunk *chunk = arena->chunks, *next = NULL; chunk; chunk = next) {
        next = chunk->next;
        free(chunk);
    }
    *arena = (struct arena){0};
}
