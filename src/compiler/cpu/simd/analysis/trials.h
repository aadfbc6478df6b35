/* Computes, while compiling, an integer that only depends on where a thread is in its block. */
#ifndef ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_TRIALS_H
#define ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_TRIALS_H

#include "compiler/ir/unit.h"

struct thread_place {
    unsigned gang, row, lane; /* for a kernel with numbered lanes */
    unsigned id[3];           /* for one without */
};

/* Gives the value as unsigned. Returns false if it depends on anything else. */
bool trial_of(LLVMValueRef value, const struct thread_place *place, uint64_t *result);

#endif
