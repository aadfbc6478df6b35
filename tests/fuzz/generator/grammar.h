/* The grammar of kernels without races. Its patterns (pattern.h) may hold:
 *
 *   $T         the scope's type          $e  an expression of it     $w  the same, as u32 or u64
 *   $i $l      a u32 or u64 expression   $f $d  an f32 or f64 one    $x  one of any integer type
 *   $c         a condition               $o  one that the compiler cannot fold
 *   $j         an index below FUZZ_INPUTS
 *   $v         the statement's variable, whose type is the scope's
 *   $r $h      an element that the thread owns, in an output region or in shared memory
 *   $s         a new site (host_grid.h)  $n  the innermost counter   $m  a loop's meeting point
 */
#ifndef ANYHIP_TESTS_FUZZ_GENERATOR_GRAMMAR_H
#define ANYHIP_TESTS_FUZZ_GENERATOR_GRAMMAR_H

#include "fuzz/generator/pattern.h"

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

/* placeholder.c */
void write_placeholder(struct generator *generator, struct scope scope, char letter);
/* Gives a $m its site, once the loop's body has been written. */
void place_meeting(struct generator *generator, size_t offset);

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
