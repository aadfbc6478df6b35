#include "contract/variant.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>

static const char *const target_names[] = {
    [TARGET_SIMD] = "simd", [TARGET_SCALAR] = "scalar", [TARGET_PTX] = "ptx"};

static const struct {
    const char *word;
    size_t offset;
} switches[] = {
    {"--check", offsetof(struct variant, check)},
    {"--watched", offsetof(struct variant, watched)},
    {"--bounded", offsetof(struct variant, bounded)},
    {"--quick", offsetof(struct variant, quick)},
};

_Static_assert(4 + COUNT_OF(switches) <= VARIANT_MAX_WORDS, "a variant may need more words");

const char *target_name(enum variant_target target) { return target_names[target]; }

#define ADD_WORD(words, ...)                                                                       \
    ((void)snprintf((words).items[(words).count++], VARIANT_WORD_BYTES, __VA_ARGS__))

struct variant_words variant_spell(const struct variant *variant) {
    struct variant_words words = {.count = 0};
    const uint32_t *block = variant->block;
    if (variant->target) ADD_WORD(words, "--target=%s", target_name(variant->target));
    if (variant->isa) ADD_WORD(words, "--isa=%s", variant->isa);
    if (block[0]) ADD_WORD(words, "--block=%u,%u,%u", block[0], block[1], block[2]);
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        if (*(const bool *)((const char *)variant + switches[i].offset))
            ADD_WORD(words, "%s", switches[i].word);
    char facts[FACTS_TEXT_BYTES];
    facts_spell(&variant->facts, facts);
    if (variant->facts.known) ADD_WORD(words, "--facts=%s", facts);
    return words;
}

static bool parse_target(const char *name, enum variant_target *target) {
    for (*target = TARGET_SIMD; *target < COUNT_OF(target_names); ++*target)
        if (string_equals(name, target_name(*target))) return true;
    return false;
}

static bool parse_block(const char *text, uint32_t block[3]) {
    for (int i = 0; i < 3; i++) {
        char *end = NULL;
        block[i] = (uint32_t)strtoul(text, &end, 10);
        if (end == text || *end != (i < 2 ? ',' : '\0')) return false;
        text = end + 1;
    }
    return true;
}

bool variant_parse(struct variant *variant, const char *word) {
    const char *value = string_after(word, "--target=");
    if (value) return parse_target(value, &variant->target);
    value = string_after(word, "--block=");
    if (value) return parse_block(value, variant->block);
    value = string_after(word, "--facts=");
    if (value) return facts_parse(&variant->facts, value);
    value = string_after(word, "--isa=");
    if (value) variant->isa = value;
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        if (string_equals(word, switches[i].word))
            return *(bool *)((char *)variant + switches[i].offset) = true;
    return value != NULL;
}
