/* Leaves the digits of each conversion to the C library. */
#include "contract/format.h"

#include <string.h>

/* The variable arguments are the width, the precision and a value of the type that `length` and
 * the letter name. */
static void print(struct text *output, const struct format_piece *conversion, const char *length,
                  ...) {
    char format[16] = "%";
    char *end = stpcpy(stpcpy(stpcpy(format + 1, conversion->flags), "*.*"), length);
    *end = conversion->letter;
    va_list arguments;
    va_start(arguments, length);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
    text_try_vformat(output, format, arguments);
#pragma GCC diagnostic pop
    va_end(arguments);
}

static void print_value(struct text *output, const struct format_piece *conversion) {
    const uint64_t slot = conversion->value;
    union {
        uint64_t bits;
        double real;
        const void *pointer;
    } value = {slot};
    int width = conversion->width;
    int precision = conversion->precision;
    unsigned unused = 64 - conversion->bits;
    switch (conversion->letter) {
    case 'd':
    case 'i':
        print(output, conversion, "ll", width, precision, (long long)(slot << unused) >> unused);
        break;
    case 'o':
    case 'u':
    case 'x':
    case 'X':
        print(output, conversion, "ll", width, precision,
              (unsigned long long)(slot << unused) >> unused);
        break;
    case 'c': print(output, conversion, "", width, precision, (int)(unsigned char)slot); break;
    case 's': print(output, conversion, "", width, precision, slot ? value.pointer : ""); break;
    case 'p': print(output, conversion, "", width, precision, value.pointer); break;
    case 'n': break;
    default: print(output, conversion, "", width, precision, value.real); break;
    }
}

void format_slots(struct text *output, const char *format, const uint64_t *slots, size_t count) {
    struct format_cursor cursor = {.next = format, .slots = slots, .slots_left = count};
    while (*cursor.next) {
        const char *start = cursor.next;
        const struct format_piece piece = format_next(&cursor);
        if (piece.letter == '%')
            text_try_append_char(output, '%');
        else if (piece.letter)
            print_value(output, &piece);
        else
            text_try_append_bytes(output, start, (size_t)(cursor.next - start));
    }
}
