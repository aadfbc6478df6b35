/* The grammar of kernels whose lanes meet through memory. docs/fuzzing.md has the model that they
 * rely on, and program/lockstep.h the macros that they use.
 *
 * Lanes exchange values within a team: `width` neighbours of one warp. A team owns the cells from
 * `base` on, and lane `lane` the cell `t`. All that a thread sees is mixed into `x`.
 *
 *   $T  the type of a cell           $a  the statement's array of cells
 *   $L  $S  its load and store       $|  the kernel's separator, if it has one
 *   $r  any cell of the team         $w  one that no other lane names
 *   $v  a value to store             $c  a condition           $n  the innermost counter
 *   $k  a constant that stays the same within the statement
 *   $p  a look at the flag `f[i]`    $N  a number of tries that is enough */
#ifndef ANYHIP_TESTS_FUZZ_GENERATOR_LOCKSTEP_GRAMMAR_H
#define ANYHIP_TESTS_FUZZ_GENERATOR_LOCKSTEP_GRAMMAR_H

#include "fuzz/generator/pattern.h"

enum lockstep_ability {
    /* What lanes may do with cells. Both sides of an if/else get only what cannot conflict. */
    READS_OWN = 1 << 0,
    WRITES_OWN = 1 << 1,
    READS_OTHERS = 1 << 2,
    WRITES_OTHERS = 1 << 3,
    EXCHANGES = READS_OWN | WRITES_OWN | READS_OTHERS | WRITES_OTHERS,

    /* What the kernel holds. */
    READS_BACK = 1 << 4, /* elections and tagged histograms */
    LOCKS = 1 << 5,
    WAITS = 1 << 6,
    FLOAT_SUMS = 1 << 7,
    COUNTS = 1 << 8, /* atomics and loops that only look like meetings */
    VOTES = 1 << 9,
    BLOCK_BARRIERS = 1 << 10,
    EARLY_RETURNS = 1 << 11,
    RECURSION = 1 << 12,
    HELPER = 1 << 13,

    /* How its memory is laid out. */
    PADDED = 1 << 14, /* a team has twice as many cells as lanes */
    WORD_CELLS = 1 << 15,
    ATOMIC_CELLS = 1 << 16,
    GLOBAL_FLAGS = 1 << 17,
    LOWER_BLOCKS = 1 << 18, /* waits may be for the block before */

    /* Where the code stands. */
    WHOLE_BLOCK = 1 << 19, /* all threads that have not returned come here */
    WHOLE_WARP = 1 << 20,  /* all lanes of a warp come here, or none */
    LEAVES_LOOP = 1 << 21,
    HAS_COUNTER = 1 << 22,
    SEPARATED = 1 << 23, /* separators stand around the enclosing `if` */
};

enum access { ACCESS_VOLATILE, ACCESS_ATOMIC, ACCESS_PLAIN };

struct cells {
    enum access access;
    bool is_shared;
};

enum { MAX_ARRAYS = 2 };

struct lockstep {
    struct generator generator; /* first, so that rules can find the rest */
    unsigned threads;           /* of a block */
    const char *cell_type;
    struct cells arrays[MAX_ARRAYS];
    unsigned array_count;
    const char *separator; /* NULL for none */
    const char *poll;
    const char *return_statement;
    unsigned helper_needs; /* abilities */
    unsigned statements_left;
};

static inline struct lockstep *lockstep_of(struct generator *generator) {
    return (struct lockstep *)generator;
}

/* exchange.c */
void write_lockstep_placeholder(struct generator *generator, struct scope scope, char letter);
/* Picks one of the kernel's arrays for $a. */
struct scope with_array(struct generator *generator, struct scope scope, unsigned array);
void write_access(struct generator *generator, struct scope scope);
void write_exchange(struct generator *generator, struct scope scope);

/* progress.c */
void write_lock(struct generator *generator, struct scope scope);
void write_wait(struct generator *generator, struct scope scope);
void write_signal(struct generator *generator, struct scope scope);

/* control.c */
void write_lockstep_statement(struct generator *generator, struct scope scope);
void write_helper_call(struct generator *generator, struct scope scope, const char *depth);

#endif
