#include "base/text.h"

#include "base/array.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* Lengthens the contents by `size` bytes, and returns where the new bytes go, or NULL. */
static char *extend(struct text *text, size_t size) {
    text->failed = text->failed || size >= SIZE_MAX - text->length ||
                   !array_try_grow(&text->data, &text->capacity, text->length + size + 1, 1);
    if (text->failed) return NULL;
    char *start = text->data + text->length;
    text->length += size;
    text->data[text->length] = '\0';
    return start;
}

bool text_try_append_bytes(struct text *text, const void *bytes, size_t size) {
    char *start = extend(text, size);
    if (start && size) memcpy(start, bytes, size);
    return !text->failed;
}

bool text_try_append(struct text *text, const char *string) {
    return text_try_append_bytes(text, string, strlen(string));
}

bool text_try_append_char(struct text *text, char character) {
    return text_try_append_bytes(text, &character, 1);
}

/* printf itself allocates for a long number. Its other failures, such as a width beyond INT_MAX,
 * append nothing and are not the buffer's. */
bool text_try_vformat(struct text *text, const char *format, va_list arguments) {
    const size_t before = text->length;
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    char *start = length < 0 ? NULL : extend(text, (size_t)length);
    if (start) length = vsnprintf(start, (size_t)length + 1, format, arguments);
    if (length < 0) {
        text->failed |= errno == ENOMEM;
        text_truncate(text, before);
    }
    return !text->failed;
}

bool text_try_format(struct text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_try_vformat(text, format, arguments);
    va_end(arguments);
    return !text->failed;
}

char *text_try_take(struct text *text) {
    char *contents = extend(text, 0) ? text->data : NULL;
    if (contents) text->data = NULL;
    text_free(text);
    return contents;
}

const char *text_string(const struct text *text) { return text->data ? text->data : ""; }

void text_truncate(struct text *text, size_t length) {
    if (length >= text->length) return;
    text->length = length;
    text->data[length] = '\0';
}

void text_free(struct text *text) {
    free(text->data);
    *text = (struct text){0};
}

bool string_equals(const char *left, const char *right) { return strcmp(left, right) == 0; }

bool string_starts_with(const char *string, const char *prefix) {
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool string_ends_with(const char *string, const char *suffix) {
    size_t length = strlen(string);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && string_equals(string + length - suffix_length, suffix);
}

const char *string_after(const char *string, const char *prefix) {
    return string_starts_with(string, prefix) ? string + strlen(prefix) : NULL;
}

const char *string_after_byte_order_mark(const char *string) {
    const char *rest = string_after(string, "\xef\xbb\xbf");
    return rest ? rest : string;
}
