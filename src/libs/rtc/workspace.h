/* A temporary folder in which hipcc works for us. Whatever goes wrong is appended to the log. */
#ifndef ANYHIP_LIBS_RTC_WORKSPACE_H
#define ANYHIP_LIBS_RTC_WORKSPACE_H

#include "base/arena.h"
#include "base/array.h"
#include "base/text.h"

struct workspace {
    struct arena arena;
    char *folder;
    struct text *log;
};

/* Whether or not this succeeds, the workspace must be closed. */
bool workspace_open(struct workspace *workspace, struct text *log);
void workspace_close(struct workspace *workspace);

const char *workspace_path(struct workspace *workspace, const char *name);
bool workspace_write(struct workspace *workspace, const char *path, const struct text *contents);

/* Runs hipcc on the device side with `arguments`, and appends the file that it makes to `output`.
 * Relative paths mean what they mean to the program. */
bool workspace_run_hipcc(struct workspace *workspace, const string_array *arguments,
                         struct text *output);

#endif
