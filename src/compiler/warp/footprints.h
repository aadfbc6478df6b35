/* What each instruction does to the memory through which the lanes of a warp can exchange data.
 *
 * That is shared memory, and any other memory where the access is volatile or atomic. ROCm's own
 * compiler moves plain accesses to global memory freely, so they are ordered only against fences
 * and volatile accesses. */
#ifndef ANYHIP_COMPILER_WARP_FOOTPRINTS_H
#define ANYHIP_COMPILER_WARP_FOOTPRINTS_H

#include "base/map.h"
#include "compiler/ir/unit.h"

/* A set of accesses, such as "stores to the second shared variable, and atomic global loads". */
typedef uint64_t access_set;

struct footprint {
    access_set makes;
    access_set awaits; /* the accesses that other lanes must have finished first */
    access_set reads;  /* the part of `awaits` that must be kept from an assembler's scheduler */
    bool meets;        /* the active lanes meet before the instruction anyway */
    bool observes;     /* may see a change that another thread makes meanwhile */
};

struct footprints {
    struct map by_value; /* an instruction or a function, to its footprint */
};

/* Of all instructions in the module. A function, and a call of it, have those of its body. */
void footprints_find(struct unit *unit, struct footprints *footprints);
void footprints_free(struct footprints *footprints);

struct footprint footprint_of(const struct footprints *footprints, LLVMValueRef value);
/* Returns whether the value's footprint grew. */
bool footprints_add(struct unit *unit, struct footprints *footprints, LLVMValueRef value,
                    struct footprint more);

/* A load or a store that is ordered against every other access. */
struct footprint footprint_anywhere(bool stores);

/* Whether the footprint is more than a plain access to global memory. */
bool is_ordered_anywhere(struct footprint footprint);

/* The accesses of the set that change memory, and the plain stores among those. */
access_set writes_among(access_set accesses);
access_set stores_among(access_set accesses);

/* All accesses to the memory that any of the set touches. */
access_set accesses_beside(access_set accesses);

#endif
