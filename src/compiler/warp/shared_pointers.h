/* Which shared variables each pointer of a module may lead to. */
#ifndef ANYHIP_COMPILER_WARP_SHARED_POINTERS_H
#define ANYHIP_COMPILER_WARP_SHARED_POINTERS_H

#include "base/map.h"
#include "compiler/ir/unit.h"

/* A set of variables has this many bits. Further variables share them. */
enum { SHARED_VARIABLE_BITS = 15 };

struct shared_pointers {
    struct map variables; /* a pointer to its set */
};

void shared_pointers_find(struct unit *unit, struct shared_pointers *found);
void shared_pointers_free(struct shared_pointers *found);

/* The set; 0 if the pointer never leads into shared memory. */
unsigned shared_variables_of(const struct shared_pointers *found, LLVMValueRef pointer);

/* Whether the pointer is an offset from a shared variable, and so leads nowhere else. */
bool is_surely_shared(LLVMValueRef pointer);

#endif
