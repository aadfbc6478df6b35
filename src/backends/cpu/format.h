/* printf for kernels, whose arguments arrive in 64-bit slots instead of a va_list. */
#ifndef ANYHIP_BACKENDS_CPU_FORMAT_H
#define ANYHIP_BACKENDS_CPU_FORMAT_H

#include "support/text.h"

#include <stdint.h>

/* A greater width or precision counts as this much. */
enum { CPU_FORMAT_MAX_FIELD = 8192 };

/* Appends what printf would print. A conversion that is malformed or lacks its argument is copied
 * as it stands, and %n stores nothing. */
void cpu_format(struct text *output, const char *format, const uint64_t *slots, size_t count);

#endif
