/* Tables for drawing from a discrete distribution. */
#ifndef ANYHIP_LIBS_RAND_DISCRETE_H
#define ANYHIP_LIBS_RAND_DISCRETE_H

#include <stdbool.h>

/* Above this lambda, generators take the normal distribution for Poisson's. */
#define POISSON_TABLE_MOST_LAMBDA 4000.0
/* That lambda has fewer than 900 values whose probability counts. */
enum { POISSON_TABLE_ENTRIES = 1024 };

struct poisson_table {
    double thresholds[POISSON_TABLE_ENTRIES]; /* cumulative, or else those of the alias method */
    unsigned aliases[POISSON_TABLE_ENTRIES];
    unsigned size, first_value;
    double lambda;
};

void poisson_table_fill(struct poisson_table *table, double lambda, bool cumulative);

#endif
