/* A growable buffer of text or bytes, and questions about strings. A zeroed buffer is empty.
 *
 * Once a `try` function finds no memory, the buffer keeps what it has and refuses every append, so
 * one test at the end is enough:
 *
 *     text_try_append(&path, folder);
 *     text_try_format(&path, "/%s.so", name);
 *     if (path.failed) ...
 */
#ifndef ANYHIP_BASE_TEXT_H
#define ANYHIP_BASE_TEXT_H

#include "base/memory.h"

#include <stdarg.h>
#include <stdbool.h>

struct text {
    char *data; /* NULL until the first append; from then on a zero byte follows the contents */
    size_t length, capacity;
    bool failed; /* an append was lost; only text_free clears this */
};

/* Each returns `!text->failed`. */
bool text_try_append_bytes(struct text *text, const void *bytes, size_t size);
bool text_try_append(struct text *text, const char *string);
bool text_try_append_char(struct text *text, char character);
bool text_try_format(struct text *text, const char *format, ...) PRINTF_LIKE(2);
bool text_try_vformat(struct text *text, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
/* The contents, for the caller to free, or NULL if an append was lost. Leaves the buffer empty. */
MUST_CHECK char *text_try_take(struct text *text);

ABORTS void text_append_bytes(struct text *text, const void *bytes, size_t size);
ABORTS void text_append(struct text *text, const char *string);
ABORTS void text_append_char(struct text *text, char character);
ABORTS void text_format(struct text *text, const char *format, ...) PRINTF_LIKE(2);
ABORTS void text_vformat(struct text *text, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
ABORTS NEVER_NULL char *text_take(struct text *text);

/* The contents; never NULL. */
const char *text_string(const struct text *text);
/* Shortens the contents to at most `length` bytes. */
void text_truncate(struct text *text, size_t length);
void text_free(struct text *text);

bool string_equals(const char *left, const char *right);
bool string_starts_with(const char *string, const char *prefix);
bool string_ends_with(const char *string, const char *suffix);
/* What follows `prefix` in `string`, or NULL if it does not start so. */
const char *string_after(const char *string, const char *prefix);

/* Skips UTF-8's byte order mark, if there is one. */
const char *string_after_byte_order_mark(const char *string);

#endif
