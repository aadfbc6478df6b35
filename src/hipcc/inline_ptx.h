/* Inline PTX, for a clang that compiles for AMD's target. There the constraints "f", "d", "h", "l"
 * and "q" do not exist, and "%laneid" needs a second "%". The kernel compiler takes each operand's
 * width from its type, so "r" can stand for them all. Macros may build a statement from parts, so
 * it is the preprocessed source that is adapted. */
#ifndef ANYHIP_HIPCC_INLINE_PTX_H
#define ANYHIP_HIPCC_INLINE_PTX_H

#include "base/text.h"

/* Whether clang's messages hold an error that adapting may cure. */
bool inline_ptx_was_refused(const char *errors);

/* `source` is what clang writes under -E -dD. Every token stays on its line. */
void inline_ptx_adapt(const char *source, struct text *adapted);

#endif
