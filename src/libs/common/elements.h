/* The sizes of elements, and conversions for the types that the CPU's libraries lack:
 *
 *     float wide[COUNT];
 *     elements_widen(HIP_R_16F, wide, halves, 1, COUNT);
 *     ...
 *     elements_narrow(HIP_R_16F, halves, wide, COUNT);
 */
#ifndef ANYHIP_LIBS_COMMON_ELEMENTS_H
#define ANYHIP_LIBS_COMMON_ELEMENTS_H

#include <hip/library_types.h>
#include <stddef.h>

/* 0 for a type that no library computes with. */
size_t element_bytes(hipDataType type);

/* The letter of BLAS and LAPACK: 'S', 'D', 'C' or 'Z'. 0 for a type that they lack. */
char element_letter(hipDataType type);

/* fp8, half, bfloat16 and float widen to float; int8 and int32 to double. Both are exact. `step` is
 * the distance between the elements of `from`. */
void elements_widen(hipDataType type, void *to, const void *from, ptrdiff_t step, ptrdiff_t count);
/* The way back, to fp8, half, bfloat16, float or int32. Rounds to nearest, and integers wrap. */
void elements_narrow(hipDataType type, void *to, const void *from, ptrdiff_t count);

#endif
