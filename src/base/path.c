#include "base/path.h"

#include "base/file.h"
#include "base/text.h"

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char prefix[PATH_MAX]; /* written once, before main or during dlopen */

/* The loader's name for the library that holds this code, or the program's if it is in none. */
static const char *own_file(void) {
    Dl_info symbol;
    struct link_map *object = NULL;
    bool found = dladdr1(prefix, &symbol, (void **)&object, RTLD_DL_LINKMAP);
    return found && object->l_name[0] ? object->l_name : "/proc/self/exe";
}

static void drop_last_component(char *path) {
    char *slash = strrchr(path, '/');
    if (slash) *slash = '\0';
}

/* A wheel can hold no links, so it has copies of our programs in folders such as lib/llvm/bin. */
static void leave_inner_folder(void) {
    static const char *const inner[] = {"/lib/llvm", "/llvm", "/cuda"};
    struct path marker;
    for (size_t i = 0; i < COUNT_OF(inner); i++) {
        if (!string_ends_with(prefix, inner[i])) continue;
        const int length = (int)(strlen(prefix) - strlen(inner[i]));
        if (!path_find(&marker, "%s/libexec/anyhip", prefix) &&
            path_find(&marker, "%.*s/libexec/anyhip", length, prefix))
            prefix[length] = '\0';
    }
}

/* A constructor, because a library's name may be relative to a folder that the program leaves. */
__attribute__((constructor(101))) static void find_prefix(void) {
    if (!realpath(own_file(), prefix)) prefix[0] = '\0';
    drop_last_component(prefix);
    if (string_ends_with(prefix, "/libexec/anyhip")) drop_last_component(prefix);
    drop_last_component(prefix);
    leave_inner_folder();
}

const char *path_prefix(void) { return prefix; }

char *path_try_in_prefix(const char *relative) { return try_format("%s/%s", prefix, relative); }

bool path_prefix_is_conda(void) {
    struct path marker;
    return path_find(&marker, "%s/conda-meta", prefix);
}

static const char *toolchain; /* written once, under `pthread_once` */

static void find_toolchain(void) {
    static struct path own;
    struct path clang;
    if (path_find(&own, "%s/" PATH_OWN_TOOLCHAIN, prefix))
        toolchain = own.text;
    else if (path_prefix_is_conda() && path_find(&clang, "%s/bin/clang-22", prefix))
        toolchain = prefix;
    else
        toolchain = "/usr/lib/llvm-22";
}

const char *path_toolchain(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_toolchain);
    return toolchain;
}

bool path_find(struct path *found, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(found->text, sizeof found->text, format, arguments);
    va_end(arguments);
    return length < PATH_MAX && file_exists(found->text);
}

bool path_match(const char *folder, const char *pattern, glob_t *found) {
    struct text escaped = {0};
    for (const char *at = folder; *at; at++) {
        if (strchr("*?[\\", *at)) text_try_append_char(&escaped, '\\');
        text_try_append_char(&escaped, *at);
    }
    const bool matched =
        text_try_format(&escaped, "/%s", pattern) && glob(escaped.data, 0, NULL, found) == 0;
    text_free(&escaped);
    return matched;
}

bool path_find_program(struct path *found, const char *name) {
    const char *folders = getenv("PATH");
    while (folders && *folders) {
        const size_t length = strcspn(folders, ":");
        if (*folders == '/' && path_find(found, "%.*s/%s", (int)length, folders, name) &&
            access(found->text, X_OK) == 0)
            return true;
        folders += length + (folders[length] == ':');
    }
    return false;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
}
