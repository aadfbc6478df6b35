/* The formatter behind printf in kernels, against the C library's and against garbage. */
#include "contract/format.h"
#include "harness/test.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#pragma GCC diagnostic ignored "-Wformat-nonliteral"

static struct text output;

static const char *formatted(const char *format, const uint64_t *slots, size_t count) {
    text_truncate(&output, 0);
    format_slots(&output, format, slots, count);
    return text_string(&output);
}

#define FORMATTED(format, ...)                                                                     \
    formatted(format, (uint64_t[]){__VA_ARGS__}, COUNT_OF(((uint64_t[]){__VA_ARGS__})))

static uint64_t slot_of(double value) {
    uint64_t slot = 0;
    memcpy(&slot, &value, sizeof slot);
    return slot;
}

static uint64_t random_bits(void) {
    static unsigned short seed[3] = {1, 2, 3};
    return (uint64_t)jrand48(seed) << 32 ^ (uint32_t)jrand48(seed);
}

static char one_of(const char *choices) { return choices[random_bits() % strlen(choices)]; }

TEST(narrows_integers_to_their_length) {
    EXPECT_STRING(FORMATTED("%d %u %hhd %hu %lld %zx", 0xffffffff, UINT64_MAX, 0x180, 0x10001,
                            UINT64_MAX, UINT64_C(1) << 40),
                  "-1 4294967295 -128 1 -1 10000000000");
}

TEST(takes_fields_from_arguments) {
    EXPECT_STRING(FORMATTED("[%*d] [%*d] [%.*f]", 4, 7, (uint32_t)-4, 7, 1, slot_of(0.25)),
                  "[   7] [7   ] [0.2]");
}

TEST(treats_long_double_as_double) { EXPECT_STRING(FORMATTED("%Lg", slot_of(1.5)), "1.5"); }

TEST(reads_no_more_of_a_string_than_its_precision) {
    static const char unterminated[2] = {'o', 'k'};
    EXPECT_STRING(FORMATTED("%.2s %s", (uintptr_t)unterminated, 0), "ok ");
}

TEST(prints_a_zero_character) {
    EXPECT_EQ(memcmp(FORMATTED("a%cb", 0), "a\0b", 4), 0);
    EXPECT_EQ(output.length, 3);
}

TEST(copies_what_it_cannot_convert) {
    EXPECT_STRING(FORMATTED("%y %d %d %5", 1), "%y 1 %d %5");
    EXPECT_STRING(formatted("100%% %s %", NULL, 0), "100% %s %");
}

TEST(stores_nothing) {
    int target = 7;
    EXPECT_STRING(FORMATTED("a%nb%d", (uintptr_t)&target, 5), "ab5");
    EXPECT_EQ(target, 7);
}

TEST(takes_any_field_that_an_int_holds) {
    EXPECT_EQ(strlen(FORMATTED("%100000d", 1)), 100000);
    EXPECT_EQ(strlen(FORMATTED("%.*d", 20000, 1)), 20000);
    EXPECT_STRING(FORMATTED("%99999999999999999999d %d", 1, 2), "%99999999999999999999d 2");
    EXPECT_STRING(FORMATTED("%*d", 0x80000000, 1), "%*d");
}

static void append_random_options(struct text *format) {
    text_append(format, "<%");
    while (random_bits() % 2) text_append_char(format, one_of("-+ #0"));
    if (random_bits() % 2) text_format(format, "%d", (int)(random_bits() % 40) + 1);
    if (random_bits() % 2) text_format(format, ".%.0d", (int)(random_bits() % 30));
}

/* Finishes the format, prints a random value with the C library, and returns the value's slot. */
static uint64_t print_random_value(struct text *format, struct text *expected) {
    static const char *const short_lengths[] = {"", "h", "hh"};
    static const char *const long_lengths[] = {"l", "ll", "z", "j", "t"};
    static const double edges[] = {0.0, -0.0, INFINITY, NAN, 0.5, 1e-320, 999999.5};
    uint64_t bits = random_bits() >> random_bits() % 64;
    switch (random_bits() % 5) {
    case 0:
        text_format(format, "%s%c>", short_lengths[random_bits() % 3], one_of("diouxX"));
        text_format(expected, format->data, (int)bits);
        return bits;
    case 1:
        text_format(format, "%s%c>", long_lengths[random_bits() % 5], one_of("diouxX"));
        text_format(expected, format->data, bits);
        return bits;
    case 2: {
        double value = bits % 4 ? ldexp((double)(int64_t)random_bits(), (int)(bits % 200) - 150)
                                : edges[random_bits() % COUNT_OF(edges)];
        text_format(format, "%c>", one_of("aAeEfFgG"));
        text_format(expected, format->data, value);
        return slot_of(value);
    }
    case 3:
        text_append(format, "s>");
        text_format(expected, format->data, long_lengths[bits % 5]);
        return (uintptr_t)long_lengths[bits % 5];
    default:
        text_append(format, "p>");
        text_format(expected, format->data, (void *)bits);
        return bits;
    }
}

TEST(agrees_with_the_c_library_on_random_conversions) {
    bool agreed = true;
    for (int i = 0; i < 100000 && agreed; i++) {
        struct text format = {0};
        struct text expected = {0};
        append_random_options(&format);
        uint64_t slot = print_random_value(&format, &expected);
        agreed = EXPECT_STRING(formatted(format.data, &slot, 1), expected.data);
        if (!agreed) FAIL("the format was %s", format.data);
        text_free(&format);
        text_free(&expected);
    }
}

/* Longer ones are right too, but would take the test gigabytes. */
enum { LONG_FIELD = 10000 };

static bool has_long_field(const char *format, const uint64_t *slots, size_t count) {
    struct format_cursor cursor = {.next = format, .slots = slots, .slots_left = count};
    while (*cursor.next) {
        const struct format_piece piece = format_next(&cursor);
        if (llabs(piece.width) > LONG_FIELD || piece.precision > LONG_FIELD) return true;
    }
    return false;
}

/* Both buffers have their exact size, so a sanitizer sees any read past them. */
TEST(survives_random_formats) {
    static const char word[] = "word";
    for (int i = 0; i < 50000; i++) {
        size_t length = random_bits() % 24;
        size_t count = random_bits() % 4;
        char *format = xcalloc(length + 1, 1);
        uint64_t *slots = xcalloc(count, sizeof *slots);
        for (size_t j = 0; j < length; j++)
            format[j] = one_of("%%%%%-+ #0189.*hlLqzdxfgascpnv$'\xff");
        for (size_t j = 0; j < count; j++) slots[j] = random_bits() % 2 ? (uintptr_t)word : 0;

        if (has_long_field(format, slots, count)) format[0] = '\0';
        const char *result = formatted(format, slots, count);
        EXPECT_EQ(strncmp(result, format, strcspn(format, "%")), 0);
        EXPECT(output.length <= length + (count * 2 * LONG_FIELD));
        free(format);
        free(slots);
    }
}
