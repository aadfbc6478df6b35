/* printf for kernels, whose arguments arrive in 64-bit slots instead of a va_list. */
#ifndef ANYHIP_CONTRACT_FORMAT_H
#define ANYHIP_CONTRACT_FORMAT_H

#include "base/text.h"
#include "contract/format_parser.h"

#include <stdint.h>

/* Appends what printf would print. A conversion that is malformed or lacks its argument is copied
 * as it stands. As on ROCm, %n stores nothing and a null string is empty. Sets `output->failed` if
 * memory runs out. */
void format_slots(struct text *output, const char *format, const uint64_t *slots, size_t count);

#endif
