/* Makes the manifest of a module, and so decides where its variables lie in its data segment. */
#ifndef ANYHIP_COMPILER_FRONT_DESCRIBE_H
#define ANYHIP_COMPILER_FRONT_DESCRIBE_H

#include "compiler/ir/unit.h"

/* Free bytes around every variable. They forgive a small overrun and let the checker see it, and
 * they keep arrays of the same size off each other's cache sets; more only wastes cache. */
enum { DESCRIBE_GAP_BYTES = 64 };

/* The shared memory of PTX's 16 numbered barriers, which no manifest counts. */
enum { DESCRIBE_BARRIER_BYTES = 128 };

/* Sets unit->manifest from a whole, labelled module. */
bool describe_module(struct unit *unit);

/* Gives the variable's offset in a segment or in shared memory that is filled up to `*end`, and
 * moves `*end` past it. */
uint64_t describe_place(LLVMValueRef variable, uint64_t *end);

uint64_t describe_size(LLVMValueRef variable);

#endif
