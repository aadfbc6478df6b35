/* The types of elements, and conversions for those that BLAS lacks. */
#ifndef ANYHIP_LIBS_BLAS_ELEMENTS_H
#define ANYHIP_LIBS_BLAS_ELEMENTS_H

#include <hip/library_types.h>
#include <stddef.h>

/* 0 for a type that hipBLAS does not compute with. */
size_t element_bytes(hipDataType type);

/* Half, bfloat16 and float widen to float; int8 and int32 to double. Both are exact. */
void elements_widen(hipDataType type, void *to, const void *from, ptrdiff_t step, ptrdiff_t count);
/* The way back, to half, bfloat16 or int32. Rounds to nearest, and integers wrap. */
void elements_narrow(hipDataType type, void *to, const void *from, ptrdiff_t count);

#endif
