/* Runs: a thread's loads, or its stores, of neighbouring elements that may be made at one time.
 *
 *     x = p[k].x;  ...  y = p[k].y;    is a run of two fields
 *
 * Only accesses that are no vector access by themselves join a run. */
#ifndef ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_RUNS_H
#define ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_RUNS_H

#include "compiler/cpu/simd/analysis/shapes.h"
#include "compiler/cpu/simd/analysis/terms.h"

/* In elements. A longer run is split, which costs only where a chunk straddles the cut. */
enum { MAX_FIELDS = 16 };

struct field_run {
    LLVMValueRef fields[2 * MAX_FIELDS]; /* by position; the first access found is in the middle */
    unsigned first, end, members;        /* the positions in use */
    unsigned bytes;                      /* of a field */
    LLVMValueRef anchor; /* the first access, whose address the others are taken from */
    LLVMValueRef last;
    /* If the anchor's index could wrap, the run holds only where it does not within these steps. */
    struct wrapping_index wrapping;
    int steps[2 * MAX_FIELDS]; /* by position */
};

struct run_finder {
    const struct shapes *shapes;
    bool (*suits)(int64_t bytes, struct shape address);
    bool may_wrap;
    bool passes_loads; /* stores join across any load, but no other store or meeting */
    struct map runs;   /* an access to the run that has claimed it */
};

/* The run that starts with the access, which may be its only member. */
struct field_run runs_find(const struct run_finder *finder, LLVMValueRef anchor);

/* Says that the run's loads will be made at its anchor, or its stores at the last of them. */
void runs_claim(struct run_finder *finder, const struct field_run *run);

/* The address of a position, at the builder's position. */
LLVMValueRef runs_field_address(struct unit *unit, const struct field_run *run,
                                LLVMValueRef of_anchor, unsigned position);

#endif
