/* The built-in headers, precompiled. Reading them is most of what a small program costs. */
#ifndef ANYHIP_LIBS_RTC_PRELUDE_H
#define ANYHIP_LIBS_RTC_PRELUDE_H

#include "libs/rtc/workspace.h"

/* A file in the workspace for -include-pch, or null. `options` are all that the headers depend on,
 * with no source and nothing else of the workspace. Writes nothing to the log. */
const char *prelude_obtain(struct rtc_workspace *workspace, const string_array *options);

#endif
