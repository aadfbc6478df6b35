/* Mapping the CPU's memory by hand. Such memory is a shared file. */
#ifndef ANYHIP_HAL_CPU_MAPPING_H
#define ANYHIP_HAL_CPU_MAPPING_H

#include "hal/mapping.h"

extern const struct mapping_ops cpu_mapping;

#endif
