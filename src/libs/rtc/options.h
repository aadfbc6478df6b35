/* The options of one compilation: the program's, the environment's, and those of anyhip's tools. */
#ifndef ANYHIP_LIBS_RTC_OPTIONS_H
#define ANYHIP_LIBS_RTC_OPTIONS_H

#include "libs/rtc/workspace.h"

struct rtc_options {
    string_array words; /* for hipcc */
    bool relocatable, debug;
};

/* The caller frees `words`. */
struct rtc_options options_gather(struct rtc_workspace *workspace, size_t count,
                                  const char *const *own);

/* Adds the words that build for the device's architecture, if the process has HIP's runtime. */
void options_add_device(struct rtc_workspace *workspace, string_array *words);

#endif
