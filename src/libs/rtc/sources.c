#include "libs/rtc/sources.h"

#include "base/path.h"
#include "code/cache.h"

#include <errno.h>
#include <string.h>

static int shortest_name_first(const void *left, const void *right) {
    size_t first = strlen(((const struct rtc_header *)left)->name);
    size_t second = strlen(((const struct rtc_header *)right)->name);
    return (first > second) - (first < second);
}

static void keep(struct rtc_workspace *workspace, const struct rtc_header *file,
                 string_array *arguments) {
    if (strchr(file->name, '=')) return; /* clang would split its argument there */
    const struct cache cache = cache_of_settings();
    errno = 0;
    char *path = cache_keep_file(&cache, path_name(file->name), file->contents);
    workspace->out_of_memory |= !path && errno == ENOMEM;
    if (path)
        workspace_add_word(
            workspace, arguments,
            workspace_format(workspace, "-fdebug-prefix-map=%s=%s", file->name, path));
    free(path);
}

void sources_keep(struct rtc_workspace *workspace, hiprtcProgram program, string_array *arguments) {
    const size_t count = program->headers.count + 1;
    struct rtc_header *files = arena_try_alloc(&workspace->arena, count, sizeof *files);
    workspace->out_of_memory |= !files;
    if (!files) return;
    files[0] = (struct rtc_header){program->name, program->source};
    for (size_t i = 1; i < count; i++) {
        files[i] = program->headers.items[i - 1];
        files[i].name = workspace_header_path(workspace, files[i].name);
    }
    /* clang takes the last prefix that matches, and a.h is a prefix of a.hpp. */
    qsort(files, count, sizeof *files, shortest_name_first);
    for (size_t i = 0; i < count; i++) keep(workspace, &files[i], arguments);
}
