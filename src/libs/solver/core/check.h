/* Checks a problem's arguments, and finds the memory that it reads and writes. */
#ifndef ANYHIP_LIBS_SOLVER_CORE_CHECK_H
#define ANYHIP_LIBS_SOLVER_CORE_CHECK_H

#include "hal/library_call.h"
#include "libs/solver/core/problem.h"

enum { MAX_RANGES = 6 };

struct operands {
    struct library_range ranges[MAX_RANGES];
    size_t count;
    bool has_null; /* which only a _bufferSize call may */
};

hipsolverStatus_t problem_check(const struct problem *p, struct operands *operands);

#endif
