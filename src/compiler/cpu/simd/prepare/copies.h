/* memcpy, memmove and memset as loads and stores, which can be widened.
 *
 *     memcpy(to, from, 8), aligned to 4    becomes    two loads of i32, then two stores */
#ifndef ANYHIP_COMPILER_CPU_SIMD_PREPARE_COPIES_H
#define ANYHIP_COMPILER_CPU_SIMD_PREPARE_COPIES_H

#include "compiler/ir/unit.h"

/* The largest piece, of 1, 2 or 4 bytes, that divides the call's size and alignments. Zero unless
 * it is a copy or fill of constant size that copy_expand can take apart. */
unsigned copy_piece_bytes(LLVMValueRef call);

/* Whether the call becomes straight code, and no loop. */
bool copy_is_short(LLVMValueRef call);

void copy_expand(struct unit *unit, LLVMValueRef call);

#endif
