/* NVIDIA's GPUs as a kind of device. */
#ifndef ANYHIP_HAL_NVIDIA_PLATFORM_H
#define ANYHIP_HAL_NVIDIA_PLATFORM_H

#include "hal/platform.h"

extern const struct platform nvidia_platform;

#endif
