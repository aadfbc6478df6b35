/* A temporary folder in which hipcc runs for hipRTC. Whatever goes wrong is appended to the log.
 *
 * A lack of memory is remembered, so callers need not test each step: a string that could not be
 * made is empty, nothing more is written or run, and workspace_close gives the error. */
#ifndef ANYHIP_LIBS_RTC_WORKSPACE_H
#define ANYHIP_LIBS_RTC_WORKSPACE_H

#include "base/arena.h"
#include "base/array.h"
#include "base/text.h"

#include <hip/hiprtc.h>

struct rtc_workspace {
    struct arena arena;
    char *folder;
    struct text *log;
    bool out_of_memory;
};

/* Whether or not this succeeds, the workspace must be closed. */
bool workspace_open(struct rtc_workspace *workspace, struct text *log);
/* Returns `result`, unless memory ran out on the way. */
hiprtcResult workspace_close(struct rtc_workspace *workspace, hiprtcResult result);

/* The strings live as long as the workspace. */
const char *workspace_format(struct rtc_workspace *workspace, const char *format, ...)
    PRINTF_LIKE(2);
const char *workspace_path(struct rtc_workspace *workspace, const char *name);
/* Where clang is told to find a header that the program gave under this name. */
const char *workspace_header_path(struct rtc_workspace *workspace, const char *name);

void workspace_add_word(struct rtc_workspace *workspace, string_array *words, const char *word);
void workspace_add_words(struct rtc_workspace *workspace, string_array *words,
                         const char *const *added, size_t count);
bool workspace_write(struct rtc_workspace *workspace, const char *path,
                     const struct text *contents);

/* Runs hipcc on the device side with `arguments`, and appends the file that hipcc makes to
 * `output`. Relative paths start from the program's working folder. */
bool workspace_run_hipcc(struct rtc_workspace *workspace, const string_array *arguments,
                         struct text *output);

#endif
