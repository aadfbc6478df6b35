#include "contract/facts.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static bool is_pointer(const struct launch_facts *facts, size_t item) {
    return facts->pointers >> item & 1;
}

static bool holds(const struct launch_facts *facts, const struct launch_facts *launch,
                  size_t item) {
    const uint64_t value = facts->values[item], actual = launch->values[item];
    return facts_know(launch, item) &&
           (is_pointer(facts, item) ? (value & ~actual) == 0 : value == actual);
}

bool facts_hold(const struct launch_facts *facts, const struct launch_facts *launch) {
    for (uint32_t rest = facts->known; rest; rest &= rest - 1)
        if (!holds(facts, launch, (size_t)__builtin_ctz(rest))) return false;
    return true;
}

void facts_weaken(struct launch_facts *facts, const struct launch_facts *launch) {
    for (uint32_t rest = facts->known; rest; rest &= rest - 1) {
        const int item = __builtin_ctz(rest);
        if (is_pointer(facts, (size_t)item)) facts->values[item] &= launch->values[item];
        if (!holds(facts, launch, (size_t)item)) facts->known &= ~(UINT32_C(1) << item);
    }
}

void facts_spell(const struct launch_facts *facts, char text[FACTS_TEXT_BYTES]) {
    size_t length = 0;
    text[0] = '\0';
    for (size_t item = 0; item < FACT_ITEMS; item++)
        if (facts_know(facts, item))
            length += (size_t)snprintf(text + length, FACTS_TEXT_BYTES - length, "%s%zu%c%" PRIx64,
                                       length ? "," : "", item, is_pointer(facts, item) ? '*' : '=',
                                       facts->values[item]);
}

bool facts_parse(struct launch_facts *facts, const char *text) {
    *facts = (struct launch_facts){0};
    for (char *end = NULL;; text = end + 1) {
        const unsigned long item = strtoul(text, &end, 10);
        if (end == text || item >= FACT_ITEMS || (*end != '=' && *end != '*')) return false;
        facts->known |= UINT32_C(1) << item;
        facts->pointers |= (uint32_t)(*end == '*') << item;
        facts->values[item] = strtoull(end + 1, &end, 16);
        if (*end != ',') return *end == '\0';
    }
}
