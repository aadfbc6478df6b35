/* What hipGetDeviceProperties says of a CPU device. */
#ifndef ANYHIP_HAL_CPU_PROPERTIES_H
#define ANYHIP_HAL_CPU_PROPERTIES_H

#include "hal/backend.h"

void cpu_describe(int ordinal, hipDeviceProp_t *properties);

#endif
