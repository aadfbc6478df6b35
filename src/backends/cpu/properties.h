/* What hipGetDeviceProperties says of a CPU device. */
#ifndef ANYHIP_BACKENDS_CPU_PROPERTIES_H
#define ANYHIP_BACKENDS_CPU_PROPERTIES_H

#include "backends/backend.h"

void cpu_describe(int ordinal, hipDeviceProp_t *properties);

#endif
