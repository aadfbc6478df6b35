/* The calls that simulated_driver.c does not define. */
#include "hal/nvidia/driver/driver.h"

#define DRIVER_FUNCTION(field, symbol, parameters)                                                 \
    int symbol(void);                                                                              \
    __attribute__((weak)) int symbol(void) { return DRIVER_NOT_SUPPORTED; }
#include "hal/nvidia/driver/functions.def"
