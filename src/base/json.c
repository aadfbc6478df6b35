#include "base/json.h"

/* The length of the UTF-8 sequence of several bytes that starts here; 0 if there is none. */
static size_t sequence_length(const unsigned char *bytes) {
    static const unsigned smallest[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    size_t length = 0;
    while (length < 5 && (bytes[0] & (0x80U >> length))) length++;
    if (length < 2 || length > 4) return 0;
    unsigned code = bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0U) != 0x80) return 0;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code >= smallest[length] && code <= 0x10ffff && !surrogate ? length : 0;
}

void json_append_string(struct text *text, const char *string) {
    text_append_char(text, '"');
    for (const unsigned char *next = (const unsigned char *)string; *next;) {
        size_t length = sequence_length(next);
        if (length)
            text_append_bytes(text, next, length);
        else if (*next == '"' || *next == '\\')
            text_format(text, "\\%c", *next);
        else if (*next < ' ' || *next > '~')
            text_format(text, "\\u%04x", *next);
        else
            text_append_char(text, (char)*next);
        next += length ? length : 1;
    }
    text_append_char(text, '"');
}
