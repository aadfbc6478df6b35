/* Special versions of kernels. Loading needs an idle GPU and stalls all launches, so the PTX is
 * assembled before, which needs neither. */
#ifndef ANYHIP_HAL_NVIDIA_KERNELS_SPECIAL_H
#define ANYHIP_HAL_NVIDIA_KERNELS_SPECIAL_H

#include "hal/backend.h"

extern const struct special_ops gpu_specials;

#endif
