/* The passes on the code of one thread, a file each. simd.c gives their order. */
#ifndef ANYHIP_COMPILER_CPU_SIMD_PREPARE_PASSES_H
#define ANYHIP_COMPILER_CPU_SIMD_PREPARE_PASSES_H

#include "compiler/ir/unit.h"

/* An LLVM pipeline that restores what the passes on one thread's code need of each other: no dead
 * code or blocks, and simplified loops in LCSSA form. */
#define SIMD_TIDY "adce,unreachableblockelim,loop-simplify,lcssa"

bool simd_specialize(struct unit *unit);
bool simd_check_landmarks(struct unit *unit);
bool simd_normalize(struct unit *unit);
bool simd_outline_updates(struct unit *unit);
bool simd_count_steps(struct unit *unit);
bool simd_plan(struct unit *unit);
bool simd_check_parted_lanes(struct unit *unit);
bool simd_unroll_walks(struct unit *unit);
bool simd_add_stops(struct unit *unit);
bool simd_finish_reads(struct unit *unit);
bool simd_number_lanes(struct unit *unit);
bool simd_select_in_small_arrays(struct unit *unit);
bool simd_place_local_memory(struct unit *unit);
bool simd_place_sums(struct unit *unit);
bool simd_expose_strides(struct unit *unit);
bool simd_narrow_leaders(struct unit *unit);
bool simd_guess_after_joins(struct unit *unit);
bool simd_join_words(struct unit *unit);
bool simd_add_fast_paths(struct unit *unit);
bool simd_cut_phases(struct unit *unit);

#endif
