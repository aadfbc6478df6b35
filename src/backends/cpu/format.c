/* Parses each conversion, and leaves its digits to the C library. */
#include "backends/cpu/format.h"

#include <string.h>

static const char flag_characters[] = "-+ #0";

struct cursor {
    const char *next;
    const uint64_t *slots;
    size_t slots_left;
    bool starved; /* an argument was missing */
};

struct conversion {
    char flags[sizeof flag_characters];
    int width;     /* negative to align left */
    int precision; /* negative for none */
    unsigned bits; /* of an integer */
    char letter;
};

static uint64_t take_slot(struct cursor *cursor) {
    if (!cursor->slots_left) {
        cursor->starved = true;
        return 0;
    }
    cursor->slots_left--;
    return *cursor->slots++;
}

static bool skip(struct cursor *cursor, const char *prefix) {
    const char *rest = string_after(cursor->next, prefix);
    if (rest) cursor->next = rest;
    return rest;
}

static int clamp_field(int value) {
    if (value < -CPU_FORMAT_MAX_FIELD) return -CPU_FORMAT_MAX_FIELD;
    return value > CPU_FORMAT_MAX_FIELD ? CPU_FORMAT_MAX_FIELD : value;
}

static int parse_field(struct cursor *cursor) {
    if (skip(cursor, "*")) return clamp_field((int32_t)take_slot(cursor));
    int value = 0;
    while (*cursor->next >= '0' && *cursor->next <= '9')
        value = clamp_field((10 * value) + (*cursor->next++ - '0'));
    return value;
}

/* A device's long double is a double. */
static unsigned parse_bits(struct cursor *cursor) {
    if (skip(cursor, "hh")) return 8;
    if (skip(cursor, "h")) return 16;
    if (skip(cursor, "ll")) return 64;
    if (!*cursor->next || !strchr("lLqjzt", *cursor->next)) return 32;
    cursor->next++;
    return 64;
}

static struct conversion parse_conversion(struct cursor *cursor) {
    struct conversion conversion = {0};
    for (; *cursor->next && strchr(flag_characters, *cursor->next); cursor->next++)
        if (!strchr(conversion.flags, *cursor->next))
            conversion.flags[strlen(conversion.flags)] = *cursor->next;
    conversion.width = parse_field(cursor);
    conversion.precision = skip(cursor, ".") ? parse_field(cursor) : -1;
    conversion.bits = parse_bits(cursor);
    conversion.letter = *cursor->next;
    if (conversion.letter) cursor->next++;
    return conversion;
}

/* The variable arguments are the width, the precision and a value of the type that `length` and
 * the letter name. */
static void print(struct text *output, const struct conversion *conversion, const char *length,
                  ...) {
    char format[16] = "%";
    char *end = stpcpy(stpcpy(stpcpy(format + 1, conversion->flags), "*.*"), length);
    *end = conversion->letter;
    va_list arguments;
    va_start(arguments, length);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
    text_vformat(output, format, arguments);
#pragma GCC diagnostic pop
    va_end(arguments);
}

static void print_value(struct text *output, const struct conversion *conversion, uint64_t slot) {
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
    case 's':
    case 'p': print(output, conversion, "", width, precision, value.pointer); break;
    case 'n': break;
    default: print(output, conversion, "", width, precision, value.real); break;
    }
}

/* The cursor is after a percent sign. Returns false if there is nothing sound to print. */
static bool convert(struct text *output, struct cursor *cursor) {
    struct conversion conversion = parse_conversion(cursor);
    if (conversion.letter == '%') {
        text_append_char(output, '%');
        return true;
    }
    if (!conversion.letter || !strchr("diouxXcspnaAeEfFgG", conversion.letter)) return false;
    uint64_t slot = take_slot(cursor);
    if (cursor->starved) return false;
    print_value(output, &conversion, slot);
    return true;
}

void cpu_format(struct text *output, const char *format, const uint64_t *slots, size_t count) {
    struct cursor cursor = {.next = format, .slots = slots, .slots_left = count};
    while (*cursor.next) {
        const char *start = cursor.next;
        if (!skip(&cursor, "%"))
            cursor.next += strcspn(start, "%");
        else if (convert(output, &cursor))
            continue;
        text_append_bytes(output, start, (size_t)(cursor.next - start));
    }
}
