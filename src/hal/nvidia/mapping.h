/* Mapping a GPU's memory by hand, and sharing it with other processes. The driver does both. */
#ifndef ANYHIP_HAL_NVIDIA_MAPPING_H
#define ANYHIP_HAL_NVIDIA_MAPPING_H

#include "hal/mapping.h"

extern const struct mapping_ops gpu_mapping;

#endif
