/* Catches the host, whose code is not instrumented, when it faults on a closed page: device memory,
 * freed memory, or what guard.h has closed. The page is then opened, and the program goes on. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_HOST_H
#define ANYHIP_HAL_TOOLS_CHECK_HOST_H

#include <stdint.h>

/* Installs our signal handler. Call again after closing pages: the program may have replaced it. */
void host_watch(void);

/* Around a deputy: host code that does a device's work on device memory. A deputy is not checked.
 */
void host_deputy_begin(void);
void host_deputy_end(void);
/* Opens the device memory around an offset, whose use by the deputy the caller has recorded. */
void host_lend(uint64_t offset);

#endif
