/* The widened kernel, cut at its stops into regions that a gang runs without interruption.
 *
 * A region starts at the kernel's entry or after a stop, and holds every block that can be reached
 * from there without passing another. Regions may overlap. What a gang needs after a stop is either
 * computed again or kept in its state. */
#ifndef ANYHIP_COMPILER_CPU_SIMD_DRIVE_REGIONS_H
#define ANYHIP_COMPILER_CPU_SIMD_DRIVE_REGIONS_H

#include "compiler/ir/cfg.h"
#include "compiler/ir/ir.h"

struct region {
    unsigned number;   /* 0 for the kernel's entry */
    LLVMValueRef stop; /* the call that it follows, or null */
    const struct cfg_block *start;
    bool *holds;        /* by the index of a block */
    struct values live; /* what it uses of earlier regions */
    struct region **exits;
    unsigned exit_count;
    bool returns;
};

struct regions {
    struct unit *unit;
    struct cfg cfg;
    struct region *items;
    unsigned count;
    struct region **after; /* by the index of a block: the region after the stop that ends it */
    struct map slots;      /* a value that is kept, to its offset in the state */
    uint64_t state_bytes;  /* of a gang */
    size_t instructions;   /* of all regions together */
};

void regions_find(struct unit *unit, struct regions *regions);
void regions_free(struct regions *regions);

/* The type in which a value of `type` is kept in the state. */
LLVMTypeRef regions_kept_type(const struct unit *unit, LLVMTypeRef type);

/* What a copy of a region is connected to. */
struct surroundings {
    LLVMValueRef function;
    LLVMValueRef state; /* of the running gang */
    void *context;
    /* The value of a parameter, an alloca or a query of the kernel. */
    LLVMValueRef (*supply)(void *context, LLVMValueRef value);
    /* Ends the builder's block, as the gang stops before `next` or, for null, returns. */
    void (*leave)(void *context, const struct region *next);
};

/* Copies the region, starting at the builder's position. */
void region_copy(const struct regions *regions, const struct region *region,
                 const struct surroundings *around);

#endif
