/* The checker, as the runtime sees it: a back end that wraps the CPU's. See docs/checking.md. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_CHECK_H
#define ANYHIP_HAL_TOOLS_CHECK_CHECK_H

#include "hal/backend.h"

/* Only if ANYHIP_CHECK is set, which also has the CPU back end load instrumented kernels.
 * If checking is impossible, the result has no device and says why. */
const struct backend *check_wrap(const struct backend *cpu);

/* The runtime calls the following whether or not checking is on. */

/* It has refused to copy or fill a range that leaves its allocation, or to free an address. */
void check_refused_range(const void *address, size_t bytes);
void check_refused_free(const void *address);

/* Around host code that does a device's work on its memory, such as OpenBLAS for hipBLAS. What it
 * does is not checked. */
void check_deputy_begin(void);
void check_deputy_end(void);

/* A stream has waited for a word of memory, which any job so far may have set. */
void check_word_awaited(void);

#endif
