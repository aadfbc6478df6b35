/* Atomic operations by the names that AMD's and NVIDIA's instructions give them. */
#ifndef ANYHIP_COMPILER_FRONT_ATOMICS_H
#define ANYHIP_COMPILER_FRONT_ATOMICS_H

#include "compiler/ir/ir.h"

struct named_atomic {
    const char *name; /* such as "add", "umax", "exch" or "cmpswap" */
    bool is_signed;   /* for "min" and "max" of integers */
    LLVMValueRef value;
    LLVMValueRef expected; /* only for a comparison and swap */
    LLVMAtomicOrdering ordering;
    const char *scope;
};

bool atomic_compares(const char *name);

/* Whether there is such an operation on that type. */
bool atomic_exists(const char *name, LLVMTypeRef type);

/* Performs one that exists, at the builder's position, and gives the old value. */
LLVMValueRef atomic_build(struct unit *unit, const struct named_atomic *atomic,
                          LLVMValueRef address);

#endif
