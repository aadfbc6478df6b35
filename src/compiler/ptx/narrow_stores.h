/* A correction of the PTX that LLVM prints. */
#ifndef ANYHIP_COMPILER_PTX_NARROW_STORES_H
#define ANYHIP_COMPILER_PTX_NARROW_STORES_H

#include "base/text.h"

/* Appends the corrected text to `output`, and destroys `ptx`. */
void ptx_guard_narrow_stores(char *ptx, struct text *output);

#endif
