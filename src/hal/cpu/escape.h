/* Leaving a kernel after a fault. The faulting worker notes what happened and drops everything on
 * its kernel stacks. The other workers stop at their next claim or pause, and the thread that runs
 * the launch prints the message. */
#ifndef ANYHIP_HAL_CPU_ESCAPE_H
#define ANYHIP_HAL_CPU_ESCAPE_H

#include "hal/cpu/fault.h"

/* Puts our signal handlers in front of the program's, if they are not there. */
void cpu_fault_watch_signals(void);

/* Inside a kernel: records the fault as the running GPU thread's, and leaves the kernel. */
_Noreturn void cpu_fault_raise(const struct cpu_fault *fault);
_Noreturn void cpu_fault_leave_kernel(void);

#endif
