/* Finding the loops whose unrolling turns a private array into registers. */
#ifndef ANYHIP_COMPILER_IR_PRIVATE_LOOPS_H
#define ANYHIP_COMPILER_IR_PRIVATE_LOOPS_H

#include "compiler/ir/cfg.h"
#include "compiler/ir/ir.h"

LLVMValueRef loop_latch_branch(const struct cfg_loop *loop);

/* Whether the name of one of the loop's options, such as "llvm.loop.unroll.full", has this part. */
bool loop_has_option(struct unit *unit, const struct cfg_loop *loop, const char *part);

/* A vector with an index that is not constant is such an array too. */
bool indexes_private_array(LLVMValueRef value);

/* Whether a counter of the loop indexes a private array of at most that size. */
bool loop_counts_through_private_array(const struct unit *unit, const struct cfg_loop *loop,
                                       uint64_t largest_bytes);

#endif
