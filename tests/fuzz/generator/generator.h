/* Writes a random kernel from a seed: one that ends, has no undefined behaviour, and has one right
 * result.
 *
 * Its statements and compound expressions are numbered parts, in the order in which they start. Any
 * set of them can be dropped without changing the others, which is how a failure is shrunk. */
#ifndef ANYHIP_TESTS_FUZZ_GENERATOR_GENERATOR_H
#define ANYHIP_TESTS_FUZZ_GENERATOR_GENERATOR_H

#include "base/array.h"
#include "base/text.h"

#include <stdint.h>

enum { MAX_PARTS = 4096 };

struct recipe {
    uint64_t seed;
    bool lockstep; /* a kernel whose lanes meet through memory */
    bool dropped[MAX_PARTS];
};

struct part {
    bool is_statement;
    unsigned end; /* the first part that does not lie within this one */
};

struct generated {
    struct text source;   /* the kernel with its helpers */
    struct text row;      /* its struct fuzz_case */
    struct text features; /* for reports: words, each after a space */
    ARRAY(struct part) parts;
    bool may_fall_back; /* it may meet other threads in a recursive function */
    bool inexact;       /* its results depend on the math library and on fusing */
};

/* `name` is the kernel's, and starts those of its helpers. */
struct generated generate_kernel(const struct recipe *recipe, const char *name);
struct generated generate_lockstep_kernel(const struct recipe *recipe, const char *name);
void generated_free(struct generated *generated);

#endif
