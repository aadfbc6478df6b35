/* Copies and fills, on all workers when they are large. */
#ifndef ANYHIP_BACKENDS_CPU_TRANSFER_H
#define ANYHIP_BACKENDS_CPU_TRANSFER_H

#include "backends/backend.h"

void cpu_copy(const struct copy_command *copy);
void cpu_fill(const struct fill_command *fill);

#endif
