#include "libs/rtc/workspace.h"

#include "base/file.h"
#include "base/path.h"
#include "base/process.h"

#include <errno.h>
#include <string.h>

static bool log_failure(struct rtc_workspace *workspace, const char *action, const char *what) {
    workspace->out_of_memory |= errno == ENOMEM;
    text_try_format(workspace->log, "error: cannot %s %s: %s\n", action, what, strerror(errno));
    return false;
}

bool workspace_open(struct rtc_workspace *workspace, struct text *log) {
    *workspace = (struct rtc_workspace){.folder = folder_create_temporary(NULL), .log = log};
    return workspace->folder || log_failure(workspace, "make", "a temporary folder");
}

hiprtcResult workspace_close(struct rtc_workspace *workspace, hiprtcResult result) {
    if (workspace->folder) folder_remove(workspace->folder);
    free(workspace->folder);
    arena_free(&workspace->arena);
    return workspace->out_of_memory || workspace->log->failed ? HIPRTC_ERROR_OUT_OF_MEMORY : result;
}

const char *workspace_format(struct rtc_workspace *workspace, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *string = arena_try_vformat(&workspace->arena, format, arguments);
    va_end(arguments);
    workspace->out_of_memory |= !string;
    return string ? string : "";
}

const char *workspace_path(struct rtc_workspace *workspace, const char *name) {
    return workspace_format(workspace, "%s/%s", workspace->folder, name);
}

const char *workspace_header_path(struct rtc_workspace *workspace, const char *name) {
    return name[0] == '/' ? name : workspace_path(workspace, name);
}

void workspace_add_word(struct rtc_workspace *workspace, string_array *words, const char *word) {
    workspace->out_of_memory |= !ARRAY_TRY_PUSH(words, word);
}

void workspace_add_words(struct rtc_workspace *workspace, string_array *words,
                         const char *const *added, size_t count) {
    for (size_t i = 0; i < count; i++) workspace_add_word(workspace, words, added[i]);
}

bool workspace_write(struct rtc_workspace *workspace, const char *path,
                     const struct text *contents) {
    workspace->out_of_memory |= contents->failed;
    return !workspace->out_of_memory && (file_write(path, contents->data, contents->length, 0600) ||
                                         log_failure(workspace, "write", path));
}

static bool run(struct rtc_workspace *workspace, const char *const *words) {
    if (workspace->out_of_memory) return false;
    struct process_result result = process_run(&(struct invocation){
        .arguments = words, .output = workspace->log, .errors = workspace->log});
    workspace->out_of_memory |= result.end == PROCESS_NOT_STARTED && result.code == ENOMEM;
    if (result.end != PROCESS_EXITED)
        text_try_format(workspace->log, "error: %s %s\n", words[0], process_clause(result).text);
    return process_succeeded(result);
}

bool workspace_run_hipcc(struct rtc_workspace *workspace, const string_array *arguments,
                         struct text *output) {
    /* Under this name, hipcc ignores the HIPCC_* variables of the user's own builds. */
    const char *hipcc = workspace_format(workspace, "%s/bin/amdclang++", path_prefix());
    const char *path = workspace_path(workspace, ".output");
    const char *const last[] = {"--offload-device-only", "-o", path, NULL};
    string_array words = {0};
    workspace_add_word(workspace, &words, hipcc);
    workspace_add_words(workspace, &words, arguments->items, arguments->count);
    workspace_add_words(workspace, &words, last, COUNT_OF(last));
    bool succeeded = run(workspace, words.items);
    ARRAY_FREE(&words);
    return succeeded && (file_read(path, output) || log_failure(workspace, "read", path));
}
