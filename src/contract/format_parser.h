/* Takes a printf format apart. Uses no C library, because GPU code is built from this file too. */
#ifndef ANYHIP_CONTRACT_FORMAT_PARSER_H
#define ANYHIP_CONTRACT_FORMAT_PARSER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* For a width or precision that no int can hold. */
#define FORMAT_TOO_WIDE INT32_MIN

#define FORMAT_FLAGS "-+ #0"

struct format_cursor {
    const char *next;
    const uint64_t *slots;
    size_t slots_left;
    bool starved; /* an argument was missing */
};

struct format_piece {
    char letter; /* zero for text, and for a conversion that is malformed or lacks its argument */
    char flags[sizeof FORMAT_FLAGS];
    int width;     /* negative to align left */
    int precision; /* negative for none */
    unsigned bits; /* of an integer */
    uint64_t value;
};

static inline bool format_is_one_of(char character, const char *set) {
    while (*set && *set != character) set++;
    return *set != 0;
}

static inline bool format_skip(struct format_cursor *cursor, char character) {
    if (*cursor->next != character) return false;
    cursor->next++;
    return true;
}

static inline uint64_t format_take_slot(struct format_cursor *cursor) {
    if (!cursor->slots_left) {
        cursor->starved = true;
        return 0;
    }
    cursor->slots_left--;
    return *cursor->slots++;
}

/* C counts a width or a precision in an int. */
static inline int format_parse_field(struct format_cursor *cursor) {
    if (format_skip(cursor, '*')) return (int32_t)format_take_slot(cursor);
    int64_t value = 0;
    while (*cursor->next >= '0' && *cursor->next <= '9') {
        value = (10 * value) + (*cursor->next++ - '0');
        if (value > INT32_MAX) value = INT32_MAX + 1LL;
    }
    return value > INT32_MAX ? FORMAT_TOO_WIDE : (int)value;
}

/* A device's long double is a double. */
static inline unsigned format_parse_bits(struct format_cursor *cursor) {
    if (format_skip(cursor, 'h')) return format_skip(cursor, 'h') ? 8 : 16;
    if (!format_is_one_of(*cursor->next, "lLqjzt")) return 32;
    if (*cursor->next++ == 'l') format_skip(cursor, 'l');
    return 64;
}

/* Moves past a run of text, or one conversion and its arguments. The format must not have ended. */
static inline struct format_piece format_next(struct format_cursor *cursor) {
    struct format_piece piece = {0};
    if (!format_skip(cursor, '%')) {
        while (*cursor->next && *cursor->next != '%') cursor->next++;
        return piece;
    }
    for (unsigned flags = 0; format_is_one_of(*cursor->next, FORMAT_FLAGS); cursor->next++)
        if (!format_is_one_of(*cursor->next, piece.flags)) piece.flags[flags++] = *cursor->next;
    piece.width = format_parse_field(cursor);
    piece.precision = format_skip(cursor, '.') ? format_parse_field(cursor) : -1;
    piece.bits = format_parse_bits(cursor);

    const char letter = *cursor->next;
    if (letter) cursor->next++;
    const bool has_value = format_is_one_of(letter, "diouxXcspnaAeEfFgG");
    if (has_value) piece.value = format_take_slot(cursor);
    const bool fits = piece.width != FORMAT_TOO_WIDE;
    if (letter == '%' || (has_value && fits && !cursor->starved)) piece.letter = letter;
    return piece;
}

#endif
