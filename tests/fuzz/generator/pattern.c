/* Random choices, the expansion of patterns, and the numbering of parts. */
#include "fuzz/generator/grammar.h"
#include "fuzz/random.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { SITE_DIGITS = 6 };

const char *const type_names[] = {"u8",  "i8",  "u16", "i16", "u32",
                                  "i32", "u64", "i64", "f32", "f64"};

unsigned below(struct generator *generator, unsigned limit) {
    assert(limit > 0);
    return (unsigned)(random_next(&generator->random) % limit);
}

bool chance(struct generator *generator, unsigned percent) {
    return below(generator, 100) < percent;
}

void put(struct generator *generator, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&generator->result.source, format, arguments);
    va_end(arguments);
}

void new_line(struct generator *generator) {
    put(generator, "\n%*s", 2 * (int)generator->indent, "");
}

const struct rule *choose(struct generator *generator, struct scope scope, const struct rule *rules,
                          size_t count) {
    const struct rule *chosen = NULL;
    unsigned total = 0;
    for (const struct rule *rule = rules; rule < rules + count; rule++) {
        if (!has(scope, rule->needs)) continue;
        total += rule->weight;
        if (below(generator, total) < rule->weight) chosen = rule;
    }
    assert(chosen);
    return chosen;
}

void apply(struct generator *generator, struct scope scope, const struct rule *rule) {
    if (rule->write)
        rule->write(generator, scope);
    else
        expand(generator, scope, rule->pattern);
}

struct open_part part_begin(struct generator *generator, bool is_statement) {
    struct generated *result = &generator->result;
    ARRAY_PUSH(&result->parts, (struct part){.is_statement = is_statement});
    return (struct open_part){(unsigned)result->parts.count - 1, result->source.length};
}

bool part_end(struct generator *generator, struct open_part part) {
    generator->result.parts.items[part.number].end = (unsigned)generator->result.parts.count;
    if (part.number >= MAX_PARTS || !generator->recipe->dropped[part.number]) return true;
    text_truncate(&generator->result.source, part.offset);
    return false;
}

static unsigned next_site(struct generator *generator) {
    return generator->function.last_site += generator->function.site_step;
}

static void reserve_meeting(struct generator *generator, struct scope scope) {
    if (!has(scope, WARPS)) return;
    put(generator, "MEET(");
    generator->meeting_offset = generator->result.source.length;
    put(generator, "%*s), ", SITE_DIGITS, "");
}

void place_meeting(struct generator *generator, size_t offset) {
    char digits[16];
    snprintf(digits, sizeof digits, "%*u", SITE_DIGITS, next_site(generator));
    memcpy(generator->result.source.data + offset, digits, SITE_DIGITS);
}

/* Both of these take what follows the opening bracket, and return the closing one. */
static const char *write_number(struct generator *generator, const char *range) {
    char *end = NULL;
    unsigned low = (unsigned)strtoul(range, &end, 10);
    unsigned high = (unsigned)strtoul(end + 1, &end, 10);
    put(generator, "%u", low + below(generator, high - low + 1));
    return end;
}

static const char *write_choice(struct generator *generator, const char *choices) {
    const char *end = choices + strcspn(choices, "}"), *chosen = choices;
    unsigned count = 1;
    for (const char *at = choices; at < end; at++)
        if (*at == ',' && below(generator, ++count) == 0) chosen = at + 1;
    put(generator, "%.*s", (int)strcspn(chosen, ",}"), chosen);
    return end;
}

static void write_unsigned(struct generator *generator, struct scope scope) {
    if (scope.type == U32 || scope.type == U64)
        expand(generator, scope, "$e");
    else
        expand(generator, scope, scope.type == I64 ? "u64($e)" : "u32($e)");
}

static void write_element(struct generator *generator, struct scope scope, const char *index) {
    put(generator, "[");
    expand(generator, scope, index);
    put(generator, "]");
}

static void write_region_element(struct generator *generator, struct scope scope) {
    unsigned region = below(generator, REGIONS);
    put(generator, "r%u", region);
    write_element(generator, scope, generator->region_indices[region]);
}

static void write_placeholder(struct generator *generator, struct scope scope, char letter) {
    switch (letter) {
    case 'T': put(generator, "%s", type_names[scope.type]); break;
    case 'e': write_expression(generator, scope, scope.type); break;
    case 'w': write_unsigned(generator, scope); break;
    case 'i': write_expression(generator, scope, U32); break;
    case 'l': write_expression(generator, scope, U64); break;
    case 'f': write_expression(generator, scope, F32); break;
    case 'd': write_expression(generator, scope, F64); break;
    case 'x': write_expression(generator, scope, random_integer_type(generator, scope)); break;
    case 'c': write_condition(generator, scope); break;
    /* A folded exit could move a warp operation out of its natural loop. */
    case 'o': expand(generator, scope, has(scope, WARPS) ? "$c != never" : "$c"); break;
    case 'j': write_index(generator, scope); break;
    case 'v': put(generator, "v%u", scope.variable); break;
    case 'r': write_region_element(generator, scope); break;
    case 'h':
        put(generator, "shared");
        write_element(generator, scope, generator->shared_index);
        break;
    case 's': put(generator, "%u", next_site(generator)); break;
    case 'n': put(generator, "i%u_", scope.counter); break;
    case 'm': reserve_meeting(generator, scope); break;
    default: assert(!"unknown placeholder");
    }
}

void expand(struct generator *generator, struct scope scope, const char *pattern) {
    for (const char *at = pattern; *at; at++) {
        if (*at == '\n')
            new_line(generator);
        else if (*at != '$')
            text_append_char(&generator->result.source, *at);
        else if (*++at == '(')
            at = write_number(generator, at + 1);
        else if (*at == '{')
            at = write_choice(generator, at + 1);
        else
            write_placeholder(generator, scope, *at);
    }
}
