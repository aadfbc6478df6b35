/* The CPU as a kind of device. */
#ifndef ANYHIP_HAL_CPU_PLATFORM_H
#define ANYHIP_HAL_CPU_PLATFORM_H

#include "hal/platform.h"

extern const struct platform cpu_platform;

#endif
