/* What becomes of unfinished work when the process exits. */
#ifndef ANYHIP_RUNTIME_CORE_EXIT_H
#define ANYHIP_RUNTIME_CORE_EXIT_H

#include <hip/hip_runtime_api.h>

/* Has exit wait for all work, before it destroys the static objects that exist by now. */
void exit_wait_from_here(void);

/* The same before it destroys any part of a vendor's driver that has been loaded by now. */
void exit_wait_before_driver(void);

/* A call has given the program this error. A kernel's fault that no call gave fails the exit. */
void exit_note_reported(hipError_t status);

#endif
