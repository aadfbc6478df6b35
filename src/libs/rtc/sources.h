/* Source text for debuggers, which read it from files. */
#ifndef ANYHIP_LIBS_RTC_SOURCES_H
#define ANYHIP_LIBS_RTC_SOURCES_H

#include "libs/rtc/program.h"
#include "libs/rtc/workspace.h"

/* Keeps the program's source and headers in the kernel cache, and adds the arguments that make the
 * debug information name those files. Messages and __FILE__ keep the program's own names. */
void sources_keep(struct rtc_workspace *workspace, hiprtcProgram program, string_array *arguments);

#endif
