/* How large an index can be. */
#ifndef ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_BOUNDS_H
#define ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_BOUNDS_H

#include "compiler/cpu/simd/analysis/shapes.h"

/* No active lane has more, with the integer taken as unsigned. */
uint64_t upper_bound(const struct shapes *shapes, LLVMValueRef value);

#endif
