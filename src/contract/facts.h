/* What is known of a launch before it runs, and a special version of its kernel may rely on.
 *
 * The facts are about numbered items: the launch's six sizes, and then the kernel's parameters that
 * the manifest lists. Of a size or an integer the value is known. Of a pointer, its alignment and
 * which other pointers lead into other allocations. */
#ifndef ANYHIP_CONTRACT_FACTS_H
#define ANYHIP_CONTRACT_FACTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    FACT_GRID = 0,  /* x, y and z */
    FACT_BLOCK = 3, /* x, y and z */
    FACT_FIRST_PARAMETER = 6,
    FACT_ITEMS = 32,
    FACT_POINTER_ALIGNMENT = 16,
};

/* A pointer's value has this bit if it is a multiple of FACT_POINTER_ALIGNMENT, and the bit of each
 * item that leads into another allocation. */
#define FACT_ALIGNED ((uint64_t)1 << FACT_ITEMS)

struct launch_facts {
    uint32_t known, pointers; /* a bit for each item */
    uint64_t values[FACT_ITEMS];
};

static inline bool facts_know(const struct launch_facts *facts, size_t item) {
    return facts->known >> item & 1;
}

/* Whether all of `facts` is true of a launch. */
bool facts_hold(const struct launch_facts *facts, const struct launch_facts *launch);

/* Keeps only what is true of the launch too. */
void facts_weaken(struct launch_facts *facts, const struct launch_facts *launch);

/* As "0=400,3=100,6*100000080", in hexadecimal but for the items; `*` marks a pointer. */
enum { FACTS_TEXT_BYTES = (FACT_ITEMS * sizeof "31=ffffffffffffffff") + 1 };
void facts_spell(const struct launch_facts *facts, char text[FACTS_TEXT_BYTES]);
bool facts_parse(struct launch_facts *facts, const char *text);

#endif
