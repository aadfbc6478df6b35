/* Messages on standard error, such as "anyhip: warning: ...". Each is one write, so that lines from
 * different threads and processes do not mix. The formats carry no newline. With no memory left, a
 * long message is cut short, but none is lost. */
#ifndef ANYHIP_BASE_DIAGNOSTIC_H
#define ANYHIP_BASE_DIAGNOSTIC_H

#include "base/memory.h"

#include <stdbool.h>

/* Replaces "anyhip" at the start of the messages. Call it before there are threads. */
void diagnostic_set_program(const char *name);

/* Returns false, so that a failing function can `return report_error(...)`. */
bool report_error(const char *format, ...) PRINTF_LIKE(1);
void report_warning(const char *format, ...) PRINTF_LIKE(1);
/* With no severity: for notes and for ANYHIP_LOG. */
void report(const char *format, ...) PRINTF_LIKE(1);

#endif
