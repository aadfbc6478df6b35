/* Lets lanes run along a block's y instead of its x, where memory does.
 *
 *     a[x * n + y], in blocks of 8 x 32    becomes    a[y * n + x], in blocks of 32 x 8
 *
 * Only for a kernel that cannot tell which threads share a warp. */
#ifndef ANYHIP_COMPILER_CPU_SIMD_PREPARE_TURNING_H
#define ANYHIP_COMPILER_CPU_SIMD_PREPARE_TURNING_H

#include "compiler/cpu/simd/analysis/shapes.h"

/* Whether the block has both dimensions, nothing but the kernel's own code asks for them, and it
 * has no atomics. */
bool block_can_turn(struct unit *unit);

/* Exchanges x and y in the kernel and in the variant's block. Doing it again undoes it. */
void block_turn(struct unit *unit);

/* The accesses that are no vector accesses, with those in loops counting more. */
uint64_t scattered_accesses(const struct shapes *shapes);

#endif
