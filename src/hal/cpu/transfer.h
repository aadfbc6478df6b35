/* Copies and fills, on all workers when they are large. */
#ifndef ANYHIP_HAL_CPU_TRANSFER_H
#define ANYHIP_HAL_CPU_TRANSFER_H

#include "hal/backend.h"

void cpu_copy(const struct copy_command *copy);

/* The fill's pattern, repeated to four bytes. */
uint32_t cpu_fill_word(const struct fill_command *fill);
void cpu_fill(const struct fill_command *fill);

#endif
