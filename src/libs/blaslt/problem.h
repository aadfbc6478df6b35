/* One call with all its operands, which needs none of the program's descriptors. */
#ifndef ANYHIP_LIBS_BLASLT_PROBLEM_H
#define ANYHIP_LIBS_BLASLT_PROBLEM_H

#include "libs/blaslt/epilogues.h"
#include "libs/blaslt/matrix.h"

enum operand {
    A,
    B,
    C,
    D,
    ALPHA,
    BETA,
    BIAS,
    AUX,
    A_SCALE,
    B_SCALE,
    C_SCALE,
    D_SCALE,
    AUX_SCALE,
    AMAX,
    WORKSPACE,
    OPERANDS
};

/* A transform is D = alpha op(A) + beta op(B), and has no other operands. */
struct lt_problem {
    bool is_transform;
    struct lt_operation operation;
    const struct epilogue *epilogue;
    struct lt_matrix operands[OPERANDS]; /* A and B as they are stored */
};

/* After the operation. */
struct lt_matrix problem_a(const struct lt_problem *problem);
struct lt_matrix problem_b(const struct lt_problem *problem);

/* Given the operation and A to D, these add the other operands and check types and shapes. */
hipblasStatus_t problem_describe_matmul(struct lt_problem *problem);
hipblasStatus_t problem_describe_transform(struct lt_problem *problem);

/* Adds the scalars to a described problem, and checks its pointers. */
hipblasStatus_t problem_bind(struct lt_problem *problem, const void *alpha, const void *beta);

bool problem_is_empty(const struct lt_problem *problem);
bool problem_has_on_host(const struct lt_problem *problem, enum operand operand);
bool problem_writes(const struct lt_problem *problem, enum operand operand);

#endif
