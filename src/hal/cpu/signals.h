/* Seeing the signals of faults before the program does, without changing what it sees. */
#ifndef ANYHIP_HAL_CPU_SIGNALS_H
#define ANYHIP_HAL_CPU_SIGNALS_H

#include <signal.h>
#include <stdbool.h>
#include <ucontext.h>

/* Returns whether the filter has dealt with the signal. If not, the program's own action follows.
 */
typedef bool cpu_signal_filter(const siginfo_t *info, ucontext_t *context);

/* Puts the filter, one of at most two, in front of the actions for SIGSEGV, SIGBUS, SIGILL, SIGFPE
 * and SIGTRAP. Call again whenever the program may have installed other actions. That costs one
 * system call if the action for SIGSEGV is unchanged. */
void cpu_signals_intercept(cpu_signal_filter *filter);

/* Between these, a thread that writes to protected memory waits, and then tries again. For one
 * thread at a time, once the signals are intercepted. */
void cpu_signals_hold_writers(void);
void cpu_signals_release_writers(void);

/* Lets the calling thread receive those signals. Returns whether its mask `before` blocked any. */
bool cpu_signals_unblock(sigset_t *before);

#endif
