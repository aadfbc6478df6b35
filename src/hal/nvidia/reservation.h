/* Takes device addresses first, and the memory behind them later. */
#ifndef ANYHIP_HAL_NVIDIA_RESERVATION_H
#define ANYHIP_HAL_NVIDIA_RESERVATION_H

#include "hal/backend.h"

extern const struct reservation_ops gpu_reservations;

#endif
