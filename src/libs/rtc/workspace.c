#include "libs/rtc/workspace.h"

#include "base/file.h"
#include "base/path.h"
#include "base/process.h"

#include <errno.h>
#include <string.h>

static bool log_failure(struct workspace *workspace, const char *action, const char *what) {
    text_format(workspace->log, "error: cannot %s %s: %s\n", action, what, strerror(errno));
    return false;
}

bool workspace_open(struct workspace *workspace, struct text *log) {
    *workspace = (struct workspace){.folder = folder_create_temporary(NULL), .log = log};
    return workspace->folder || log_failure(workspace, "make", "a temporary folder");
}

void workspace_close(struct workspace *workspace) {
    if (workspace->folder) folder_remove(workspace->folder);
    free(workspace->folder);
    arena_free(&workspace->arena);
}

const char *workspace_path(struct workspace *workspace, const char *name) {
    return arena_format(&workspace->arena, "%s/%s", workspace->folder, name);
}

bool workspace_write(struct workspace *workspace, const char *path, const struct text *contents) {
    return file_write(path, contents->data, contents->length, 0600) ||
           log_failure(workspace, "write", path);
}

bool workspace_run_hipcc(struct workspace *workspace, const string_array *arguments,
                         struct text *output) {
    /* Under this name, hipcc ignores the HIPCC_* variables of the user's own builds. */
    char *hipcc = path_in_prefix("bin/amdclang++");
    const char *path = workspace_path(workspace, "output");
    string_array words = {0};
    ARRAY_PUSH(&words, hipcc);
    ARRAY_FOR_EACH (argument, arguments) ARRAY_PUSH(&words, *argument);
    const char *const last[] = {"--offload-device-only", "-o", path, NULL};
    for (size_t i = 0; i < COUNT_OF(last); i++) ARRAY_PUSH(&words, last[i]);

    struct process_result result = process_run(&(struct invocation){
        .arguments = words.items, .output = workspace->log, .errors = workspace->log});
    if (result.end != PROCESS_EXITED) {
        char *description = process_describe(result);
        text_format(workspace->log, "error: %s %s\n", hipcc, description);
        free(description);
    }
    ARRAY_FREE(&words);
    free(hipcc);
    return process_succeeded(result) &&
           (file_read(path, output) || log_failure(workspace, "read", path));
}
