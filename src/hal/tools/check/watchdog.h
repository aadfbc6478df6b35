/* Notices threads that wait for memory to change, and reports a deadlock. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_WATCHDOG_H
#define ANYHIP_HAL_TOOLS_CHECK_WATCHDOG_H

#include "hal/tools/check/locate.h"

/* After a CHECK_POLLS access. On a deadlock it ends the program. */
void watchdog_poll(struct check_thread *thread, const struct check_site *site,
                   const struct check_target *target);

/* Around a host thread's wait for a device. */
void watchdog_host_blocks(void);
void watchdog_host_resumes(void);

#endif
