/* Code is written by expanding patterns, left to right. Each grammar has its own $ letters, and:
 *
 *   $(3,9)  a number in that range    ${a,b}  one of the choices, which hold no pattern */
#ifndef ANYHIP_TESTS_FUZZ_GENERATOR_PATTERN_H
#define ANYHIP_TESTS_FUZZ_GENERATOR_PATTERN_H

#include "fuzz/generator/generator.h"

enum type { U8, I8, U16, I16, U32, I32, U64, I64, F32, F64 };
extern const char *const type_names[];

struct scope {
    unsigned abilities;
    enum type type;
    unsigned variable;
    unsigned expression_depth; /* left */
    unsigned nesting;          /* of statements, left */
    unsigned counter, outer_counter, label;
};

struct generator;

struct rule {
    unsigned weight;
    unsigned needs; /* abilities */
    const char *pattern;
    /* In place of a pattern. */
    void (*write)(struct generator *generator, struct scope scope);
};

enum { MAX_VARIABLES = 6, MAX_HELPERS = 2, REGIONS = 2 };

/* The kernel or helper being written. Its variables are v0 (a u32), v1 and so on, the running
 * `hash`, and u0 and u1, which are the same in all threads of a block. */
struct function {
    enum type variables[MAX_VARIABLES];
    unsigned variable_count;
    unsigned statements_left;
    unsigned last_site;
    unsigned site_step; /* in the kernel it leaves room for the sites of a helper */
    const char *return_pattern;
};

struct generator {
    const struct recipe *recipe;
    const char *name;
    void (*write_placeholder)(struct generator *generator, struct scope scope, char letter);
    struct generated result;
    uint64_t random;
    unsigned indent;
    unsigned last_name; /* counters and labels are numbered */

    /* The rest serves grammar.h alone. */
    size_t meeting_offset; /* where the last $m left room for its site */
    struct function function;
    unsigned helper_needs[MAX_HELPERS];
    unsigned helper_count;
    const char *region_indices[REGIONS];
    const char *shared_index;
};

static inline bool has(struct scope scope, unsigned abilities) {
    return (scope.abilities & abilities) == abilities;
}
static inline struct scope with(struct scope scope, unsigned abilities) {
    scope.abilities |= abilities;
    return scope;
}
static inline struct scope without(struct scope scope, unsigned abilities) {
    scope.abilities &= ~abilities;
    return scope;
}

unsigned below(struct generator *generator, unsigned limit);
bool chance(struct generator *generator, unsigned percent);
void put(struct generator *generator, const char *format, ...) PRINTF_LIKE(2);
void new_line(struct generator *generator);
void expand(struct generator *generator, struct scope scope, const char *pattern);
/* One of the rules that the scope allows; there must be one. */
const struct rule *choose(struct generator *generator, struct scope scope, const struct rule *rules,
                          size_t count);
void apply(struct generator *generator, struct scope scope, const struct rule *rule);
#define APPLY_ONE_OF(generator, scope, rules)                                                      \
    apply(generator, scope, choose(generator, scope, rules, COUNT_OF(rules)))

struct open_part {
    unsigned number;
    size_t offset;
};
struct open_part part_begin(struct generator *generator, bool is_statement);
/* If the recipe drops the part, removes its text and returns false. */
bool part_end(struct generator *generator, struct open_part part);

#endif
