/* The four 8-bit floating-point types: E4M3 and E5M2, each as the Open Compute Project defines it
 * and as FNUZ, which has no infinity and a NaN in place of -0. */
#ifndef ANYHIP_LIBS_COMMON_FLOAT8_H
#define ANYHIP_LIBS_COMMON_FLOAT8_H

#include <hip/library_types.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

bool is_float8(hipDataType type);

void float8_widen(hipDataType type, float *to, const uint8_t *from, ptrdiff_t step,
                  ptrdiff_t count);
/* Rounds to nearest, ties to even. What is too large becomes the largest finite value. */
void float8_narrow(hipDataType type, uint8_t *to, const float *from, ptrdiff_t count);

#endif
