/* All of a matmul that follows the product: the scales, C, the epilogue and the rounding to D's
 * type. It goes column by column in doubles, so that one code serves every type. */
#ifndef ANYHIP_LIBS_BLASLT_CPU_FINISH_H
#define ANYHIP_LIBS_BLASLT_CPU_FINISH_H

#include "libs/blaslt/problem.h"

struct finisher {
    const struct lt_problem *problem;
    double beta;                          /* with C's scale */
    double *row_factors, *column_factors; /* alpha with A's scale; B's scale */
    double *bias, *values, *spare;
    double d_scale, aux_scale, amax;
};

/* Reads the scalars and vectors. False if there is no memory. */
bool finisher_init(struct finisher *finisher, const struct lt_problem *problem);
void finisher_destroy(struct finisher *finisher);

/* Makes one D of the batch from op(A) op(B), or from zero if the product has no data. If `scaled`,
 * the product already holds the factors and C. The product may be D itself. */
void finish_item(struct finisher *finisher, int item, const struct lt_matrix *product, bool scaled);

/* Stores the bias gradient and the largest magnitude, after the last of the batch. */
void finish_reductions(struct finisher *finisher);

#endif
