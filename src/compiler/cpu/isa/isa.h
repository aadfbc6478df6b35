/* All that the compiler knows of a processor. A kind of processor is one file here, which defines a
 * `struct isa` for each of its instruction sets, and isa_find. */
#ifndef ANYHIP_COMPILER_CPU_ISA_ISA_H
#define ANYHIP_COMPILER_CPU_ISA_ISA_H

#include "compiler/ir/unit.h"

/* One register of `base + indices * scale`, in the lanes of `mask`. */
struct gather {
    LLVMTypeRef type; /* a vector of 32- or 64-bit integers */
    LLVMValueRef base, indices /* signed, of 32 or 64 bits */, mask;
    unsigned scale; /* 1, 2, 4 or 8 */
};

struct isa {
    const char *name; /* as in ANYHIP_ISA */

    /* LLVM's names. Neutral IR has the triple and the layout too, since host and kernel share data.
     */
    const char *triple, *data_layout, *cpu;
    const char *features;              /* beyond those of `cpu` */
    const char *preferred_vector_bits; /* or null */
    unsigned vector_scale;             /* `vscale`, where registers have no fixed length; or 0 */
    void (*initialize_back_end)(void);
    bool hides_thread_locals; /* LLVM cannot tell a debugger where they are */

    unsigned vector_lanes; /* of 32 bits, in one register */
    unsigned vector_registers;
    bool has_fma;
    bool has_mask_registers; /* else a mask is best kept in the signs of 32-bit lanes */
    /* The smallest element and the shortest vector that have masked moves, in bytes; 0 if none. */
    unsigned masked_element_bytes, masked_vector_bytes;
    bool loses_mask_padding; /* LLVM miscompiles a short mask that is padded with a constant */

    unsigned swapped_bytes; /* the most that one compare-and-swap takes */
    bool reorders_memory;   /* other cores may see a thread's loads, or its stores, out of order */

    /* A table of up to this many registers is permuted faster than it is gathered from. */
    unsigned table_registers;
    const struct isa *narrower; /* whose lowerings serve a gang that fills no register; or null */
    const struct isa *for_bfloats; /* takes over if LLVM fails on vectors of bfloat; or null */

    /* Special lowerings, each null where there is none. */
    LLVMValueRef (*build_gather)(struct unit *unit, const struct gather *gather);
    /* Each byte's index, below 16, counts within its own 16 bytes. Set wherever a gather is. */
    LLVMValueRef (*build_byte_shuffle)(struct unit *unit, LLVMValueRef bytes, LLVMValueRef indices);
    /* For one register of 32-bit lanes. An index counts only with its low bits. */
    LLVMValueRef (*build_permute)(struct unit *unit, LLVMValueRef values, LLVMValueRef lanes);
    /* 1 / sqrt(x) to 14 bits, for one register of floats. It pays only if `has_slow_roots`. */
    LLVMValueRef (*build_root_estimate)(struct unit *unit, LLVMValueRef x);
    bool (*has_slow_roots)(void);
    const char *stream_fence_intrinsic; /* orders the stores that bypass the cache */
    void (*finish)(struct unit *unit);  /* changes the module just before the back end gets it */
};

/* Null for a name that this processor does not have. A null name gives a common instruction set. */
const struct isa *isa_find(const char *name);

#endif
