#include "base/text.h"

#include "base/array.h"

#include <stdio.h>
#include <string.h>

/* Lengthens the contents by `size` bytes and returns where those go. */
static char *extend(struct text *text, size_t size) {
    text->data = array_grow(text->data, &text->capacity, text->length + size + 1, 1);
    char *start = text->data + text->length;
    text->length += size;
    text->data[text->length] = '\0';
    return start;
}

void text_append_bytes(struct text *text, const void *bytes, size_t size) {
    char *start = extend(text, size);
    if (size) memcpy(start, bytes, size);
}

void text_append(struct text *text, const char *string) {
    text_append_bytes(text, string, strlen(string));
}

void text_append_char(struct text *text, char character) { *extend(text, 1) = character; }

void text_vformat(struct text *text, const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    if (length < 0) return;
    vsnprintf(extend(text, (size_t)length), (size_t)length + 1, format, arguments);
}

void text_format(struct text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, format, arguments);
    va_end(arguments);
}

const char *text_string(const struct text *text) { return text->data ? text->data : ""; }

char *text_take(struct text *text) {
    char *contents = text->data ? text->data : xstrdup("");
    *text = (struct text){0};
    return contents;
}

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
