/* Random choices, the expansion of patterns, and the numbering of parts. */
#include "fuzz/generator/pattern.h"
#include "fuzz/random.h"

#include <assert.h>
#include <string.h>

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
            generator->write_placeholder(generator, scope, *at);
    }
}
