/* The GPU's texture units, over the plain rows in which the runtime keeps texels. */
#ifndef ANYHIP_HAL_NVIDIA_SAMPLER_H
#define ANYHIP_HAL_NVIDIA_SAMPLER_H

#include "hal/backend.h"

extern const struct sampler_ops gpu_samplers;

#endif
