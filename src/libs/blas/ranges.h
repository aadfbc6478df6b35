/* The memory that a BLAS call reads and writes. */
#ifndef ANYHIP_LIBS_BLAS_RANGES_H
#define ANYHIP_LIBS_BLAS_RANGES_H

#include "hal/library_call.h"
#include "libs/blas/call.h"

/* rocBLAS's gemm_ex has the most: four matrices and two scalars. */
enum { MAX_RANGES = 6 };

/* For a valid call. Returns the number of ranges, which are in the order of the arguments. Scalars
 * that are only read count if they are `on_device`, since a command has its own copy otherwise. */
size_t call_ranges(const struct call *call, bool on_device,
                   struct library_range ranges[MAX_RANGES]);

#endif
