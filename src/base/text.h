/* A growable buffer of text or bytes, and questions about strings. A zeroed buffer is empty. */
#ifndef ANYHIP_BASE_TEXT_H
#define ANYHIP_BASE_TEXT_H

#include "base/memory.h"

#include <stdarg.h>
#include <stdbool.h>

struct text {
    char *data; /* NULL until the first append; from then on a zero byte follows the contents */
    size_t length, capacity;
};

void text_append_bytes(struct text *text, const void *bytes, size_t size);
void text_append(struct text *text, const char *string);
void text_append_char(struct text *text, char character);
void text_format(struct text *text, const char *format, ...) PRINTF_LIKE(2);
void text_vformat(struct text *text, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

/* The contents; never NULL. */
const char *text_string(const struct text *text);
/* The contents, for the caller to free; never NULL. Leaves the buffer empty. */
char *text_take(struct text *text);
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
