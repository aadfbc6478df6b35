/* Reading and extending the PTX that the kernel compiler wrote. */
#ifndef ANYHIP_HAL_NVIDIA_PTX_TEXT_H
#define ANYHIP_HAL_NVIDIA_PTX_TEXT_H

#include "base/text.h"

#include <stdint.h>

#define PTX_TWIN_SUFFIX "$bounded"

/* Appends a copy of an entry of `ptx`, named with PTX_TWIN_SUFFIX, that must fit in a block of
 * `threads`. Returns false if there is no such entry. */
bool ptx_append_twin(struct text *output, const char *ptx, const char *entry, uint32_t threads);

/* The dynamic shared memory that the entry takes for its static variables. */
uint32_t ptx_reserved_bytes(const char *ptx, const char *entry);

#endif
