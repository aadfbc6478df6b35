/* Memory that is released all at once. A zeroed struct is an empty arena. Not thread-safe. */
#ifndef ANYHIP_BASE_ARENA_H
#define ANYHIP_BASE_ARENA_H

#include "base/memory.h"

struct arena {
    struct arena_chunk *chunks; /* the newest first */
    size_t used, capacity;      /* of the newest chunk */
};

/* Zeroed, aligned for any standard type, and never NULL. */
void *arena_alloc(struct arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
#define ARENA_NEW(arena, type, count) ((type *)arena_alloc(arena, count, sizeof(type)))

/* A copy of `size` bytes with a zero byte after them. */
void *arena_copy(struct arena *arena, const void *data, size_t size);
char *arena_string(struct arena *arena, const char *string);
char *arena_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2);

/* Leaves the arena empty and usable. */
void arena_free(struct arena *arena);

#endif
