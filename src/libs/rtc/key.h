/* The key under which the kernel cache holds a compiled program. */
#ifndef ANYHIP_LIBS_RTC_KEY_H
#define ANYHIP_LIBS_RTC_KEY_H

#include "base/hash.h"
#include "libs/rtc/workspace.h"

/* Adds to `key` all that the result of hipcc with these arguments depends on, but for the contents
 * of the workspace's files. Returns false if that cannot be known. Writes nothing to the log. */
bool key_add_inputs(struct rtc_workspace *workspace, const string_array *arguments,
                    struct hash *key);

#endif
