/* Memory that is released all at once. A zeroed struct is an empty arena. Not thread-safe. */
#ifndef ANYHIP_BASE_ARENA_H
#define ANYHIP_BASE_ARENA_H

#include "base/memory.h"

#include <stdarg.h>
#include <stdbool.h>

struct arena {
    struct arena_chunk *chunks; /* the newest first */
    size_t used, capacity;      /* of the newest chunk */
    bool failed; /* a `try` function has returned NULL, so one test can cover several calls */
};

/* Zeroed, and aligned for any standard type. */
MUST_CHECK void *arena_try_alloc(struct arena *arena, size_t count, size_t size);
/* A copy of `size` bytes with a zero byte after them. */
MUST_CHECK void *arena_try_copy(struct arena *arena, const void *data, size_t size);
MUST_CHECK char *arena_try_string(struct arena *arena, const char *string);
MUST_CHECK char *arena_try_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2);
MUST_CHECK char *arena_try_vformat(struct arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

ABORTS NEVER_NULL void *arena_alloc(struct arena *arena, size_t count, size_t size);
#define ARENA_NEW(arena, type, count) ((type *)arena_alloc(arena, count, sizeof(type)))
ABORTS void *arena_copy(struct arena *arena, const void *data, size_t size);
ABORTS char *arena_string(struct arena *arena, const char *string);
ABORTS char *arena_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2);

/* Leaves the arena empty and usable. */
void arena_free(struct arena *arena);

#endif
