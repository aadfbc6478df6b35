/* Which code is wanted for a kernel.
 *
 * The runtime asks a device for a variant, and each layer on the way down fills in what it knows.
 * Spelled as words, it is the kernel compiler's command line and a part of the cache's key:
 *
 *     {TARGET_SIMD, .block = {256, 1, 1}}    is    --target=simd --block=256,1,1
 *
 * A new property is a field here and a row in variant.c. Zero always means "no wish". */
#ifndef ANYHIP_CONTRACT_VARIANT_H
#define ANYHIP_CONTRACT_VARIANT_H

#include "contract/facts.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum variant_target {
    TARGET_ANY_CPU, /* the settings and the image choose one of the two engines */
    TARGET_SIMD,
    TARGET_SCALAR,
    TARGET_PTX,
};

struct variant {
    enum variant_target target;
    const char *isa;   /* such as "baseline" or "sm_90" */
    uint32_t block[3]; /* the only block shape that the code must run in */
    bool check;        /* instrumented for the checker */
    bool watched;      /* a debugger is attached, and blocks run one after the other */
    bool bounded;      /* few enough registers for the largest block that the kernel allows */
    bool quick;        /* stands in until better code is ready, so is hardly optimised */
    struct launch_facts facts; /* true of every launch that the code must serve */
};

enum { VARIANT_MAX_WORDS = 10, VARIANT_WORD_BYTES = sizeof "--facts=" + FACTS_TEXT_BYTES };

struct variant_words {
    char items[VARIANT_MAX_WORDS][VARIANT_WORD_BYTES];
    size_t count;
};

struct variant_words variant_spell(const struct variant *variant);

/* Sets the field that the word spells; false if it spells none. `isa` points into the word. */
bool variant_parse(struct variant *variant, const char *word);

#define VARIANT_USAGE                                                                              \
    "--target=simd|scalar|ptx  --isa=NAME  --block=X,Y,Z  --check  --watched  --bounded\n"         \
    "  --quick  --facts=ITEM=VALUE,..."

/* "simd", "scalar" or "ptx". */
const char *target_name(enum variant_target target);

#endif
