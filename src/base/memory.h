/* Allocation, and what happens when memory runs out.
 *
 * A library returns an error. It uses malloc and the functions with `try` in their names, which
 * give false or NULL and leave their container as it was:
 *
 *     if (!ARRAY_TRY_PUSH(&graph->nodes, node)) return hipErrorOutOfMemory;
 *
 * Only a program may abort. The functions marked ABORTS do so. They are all defined in aborting.c,
 * which no shared library links, so a library that calls one fails to link. */
#ifndef ANYHIP_BASE_MEMORY_H
#define ANYHIP_BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define MUST_CHECK __attribute__((warn_unused_result))
/* A linker leaves no hidden symbol undefined, not even in a shared library. */
#define ABORTS __attribute__((visibility("hidden")))
#define NEVER_NULL __attribute__((returns_nonnull))

/* `alignment` is a power of two. */
static inline size_t align_up(size_t value, size_t alignment) {
    return (value + alignment - 1) & ~(alignment - 1);
}

/* The results of all these functions are released with free. */
MUST_CHECK char *try_format(const char *format, ...) PRINTF_LIKE(1);

ABORTS _Noreturn void out_of_memory(void);
ABORTS NEVER_NULL void *xcalloc(size_t count, size_t size);
ABORTS NEVER_NULL void *xrealloc(void *old, size_t size);
ABORTS NEVER_NULL char *xstrdup(const char *string);
ABORTS NEVER_NULL char *xformat(const char *format, ...) PRINTF_LIKE(1);

#endif
