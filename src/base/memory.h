/* Allocation for small bookkeeping, which aborts when the C library has no memory left. Anything
 * whose size a user chooses must use malloc and report failure instead. */
#ifndef ANYHIP_BASE_MEMORY_H
#define ANYHIP_BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* `alignment` is a power of two. */
static inline size_t align_up(size_t value, size_t alignment) {
    return (value + alignment - 1) & ~(alignment - 1);
}

_Noreturn void out_of_memory(void);

/* The results are never NULL, and are released with free. */
void *xcalloc(size_t count, size_t size) __attribute__((returns_nonnull));
void *xrealloc(void *old, size_t size) __attribute__((returns_nonnull));
char *xstrdup(const char *string) __attribute__((returns_nonnull));
char *xformat(const char *format, ...) PRINTF_LIKE(1) __attribute__((returns_nonnull));

#endif
