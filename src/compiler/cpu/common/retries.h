/* Loops that try a compare-and-swap again with the value that it found, until it succeeds.
 *
 *     do { seen = old; old = atomicCAS(p, seen, f(seen)); } while (old != seen);
 *
 * Such a loop waits for nobody: left alone, it ends in its second turn. */
#ifndef ANYHIP_COMPILER_CPU_COMMON_RETRIES_H
#define ANYHIP_COMPILER_CPU_COMMON_RETRIES_H

#include "compiler/ir/cfg.h"

/* The compare-and-swap of such a loop; null for any other. Needs a simplified loop. */
LLVMValueRef retried_swap(const struct cfg *cfg, const struct cfg_loop *loop);

#endif
