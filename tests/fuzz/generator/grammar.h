/* What the generator's files share. Code is written by expanding patterns, left to right:
 *
 *   $T         the scope's type          $e  an expression of it     $w  the same, as u32 or u64
 *   $i $l      a u32 or u64 expression   $f $d  an f32 or f64 one    $x  one of any integer type
 *   $c         a condition               $o  one that the compiler cannot fold
 *   $j         an index below FUZZ_INPUTS
 *   $v         the statement's variable, whose type is the scope's
 *   $r $h      an element that the thread owns, in an output region or in shared memory
 *   $s         a new site (host_grid.h)  $n  the innermost counter   $m  a loop's meeting point
 *   $(3,9)     a number in that range    ${a,b}  one of the choices, which hold no pattern */
#ifndef ANYHIP_TESTS_FUZZ_GENERATOR_GRAMMAR_H
#define ANYHIP_TESTS_FUZZ_GENERATOR_GRAMMAR_H

#include "fuzz/generator/generator.h"

enum type { U8, I8, U16, I16, U32, I32, U64, I64, F32, F64 };
extern const char *const type_names[];

enum ability {
    /* Each kernel gets a random few of these, which keeps it small and lets them meet often. */
    ALL_WIDTHS = 1 << 0,
    FLOATS = 1 << 1,
    VECTORS = 1 << 2,
    ARRAYS = 1 << 3,
    RECORDS = 1 << 4,
    POINTERS = 1 << 5,
    WRAPPING = 1 << 6,
    ATOMICS = 1 << 7,
    BARRIERS = 1 << 8,
    WARPS = 1 << 9,
    GOTOS = 1 << 10,
    SWITCHES = 1 << 11,
    CALLS = 1 << 12,
    RETURNS = 1 << 13,
    INEXACT = 1 << 14,

    /* These say where the code stands. */
    VARYING = 1 << 15,      /* values may differ between the threads of a block */
    TOGETHER = 1 << 16,     /* all threads of the block that have not returned come here */
    IN_KERNEL = 1 << 17,    /* not in a helper */
    IN_LOOP = 1 << 18,      /* there is a counter */
    GRID_STRIDE = 1 << 19,  /* `item` is an index that this thread owns */
    SHARED_IDLE = 1 << 20,  /* shared memory exists, and no thread has used it since a barrier */
    SHARED_WRITE = 1 << 21, /* each thread uses its own elements */
    SHARED_READ = 1 << 22,  /* nobody writes */
    CAN_BREAK = 1 << 23,
    CAN_CONTINUE = 1 << 24,
    CAN_GOTO = 1 << 25,
    CAN_JUMP = CAN_BREAK | CAN_CONTINUE | CAN_GOTO,
};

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
    struct generated result;
    uint64_t random;
    unsigned indent;
    unsigned last_name;    /* counters and labels are numbered */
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

/* pattern.c */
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
/* Gives a $m its site, once the loop's body has been written. */
void place_meeting(struct generator *generator, size_t offset);

struct open_part {
    unsigned number;
    size_t offset;
};
struct open_part part_begin(struct generator *generator, bool is_statement);
/* If the recipe drops the part, removes its text and returns false. */
bool part_end(struct generator *generator, struct open_part part);

/* expression.c */
enum type random_integer_type(struct generator *generator, struct scope scope);
void write_expression(struct generator *generator, struct scope scope, enum type type);
void write_condition(struct generator *generator, struct scope scope);
void write_index(struct generator *generator, struct scope scope);

/* action.c: a statement with no control flow of the generator's own. */
void write_action(struct generator *generator, struct scope scope);

/* control.c */
void write_statement(struct generator *generator, struct scope scope);

#endif
