/* The widened kernel, cut at its stops into phases that a gang runs without interruption.
 *
 * A phase starts at the kernel's entry or after a stop, and holds every block that can be reached
 * from there without passing another. Phases may overlap. What a gang needs after a stop is either
 * computed again or kept in its state. */
#ifndef ANYHIP_COMPILER_CPU_SIMD_DRIVE_PHASES_H
#define ANYHIP_COMPILER_CPU_SIMD_DRIVE_PHASES_H

#include "compiler/ir/cfg.h"
#include "compiler/ir/ir.h"

struct phase {
    unsigned number;   /* 0 for the kernel's entry */
    LLVMValueRef stop; /* the call that the phase follows, or null */
    const struct cfg_block *start;
    bool *holds;        /* by the index of a block */
    struct values live; /* the values of earlier phases that are still needed */
    struct phase **exits;
    unsigned exit_count;
    bool returns;
};

struct phases {
    struct unit *unit;
    struct cfg cfg;
    struct phase *items;
    unsigned count;
    struct phase **after; /* by the index of a block: the phase after the stop that ends it */
    struct map slots;     /* a value that is kept, to its offset in the state */
    uint64_t state_bytes; /* of a gang */
    size_t instructions;  /* of all phases together */
};

void phases_find(struct unit *unit, struct phases *phases);
void phases_free(struct phases *phases);

/* The type in which a value of `type` is kept in the state. */
LLVMTypeRef phases_kept_type(const struct unit *unit, LLVMTypeRef type);

/* What a copy of a phase is connected to. */
struct phase_surroundings {
    LLVMValueRef function;
    LLVMValueRef state; /* of the running gang */
    void *context;
    /* The value of a parameter, an alloca or a query of the kernel. */
    LLVMValueRef (*supply)(void *context, LLVMValueRef value);
    /* Ends the builder's block, as the gang stops before `next` or, for null, returns. */
    void (*leave)(void *context, const struct phase *next);
};

/* Copies the phase, starting at the builder's position. */
void phase_copy(const struct phases *phases, const struct phase *phase,
                const struct phase_surroundings *around);

#endif
