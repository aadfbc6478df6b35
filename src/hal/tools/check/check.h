/* The checker, as the runtime sees it: CPU devices inside a wrapper. See docs/checking.md. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_CHECK_H
#define ANYHIP_HAL_TOOLS_CHECK_CHECK_H

#include "hal/platform.h"

/* Only if ANYHIP_CHECK is set, which also has the CPU back end load instrumented kernels.
 * If checking is impossible, the platform has no device and says why. */
extern const struct platform check_platform;

/* Tells `anyhip check` that the program also has code for warps of 64, which is not being run. */
void check_ask_for_wide_run(void);

#endif
