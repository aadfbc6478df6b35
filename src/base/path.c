#include "base/path.h"

#include "base/text.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>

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

/* A constructor, because a library's name may be relative to a folder that the program leaves. */
__attribute__((constructor(101))) static void find_prefix(void) {
    if (!realpath(own_file(), prefix)) prefix[0] = '\0';
    drop_last_component(prefix);
    if (string_ends_with(prefix, "/libexec/anyhip")) drop_last_component(prefix);
    drop_last_component(prefix);
}

const char *path_prefix(void) { return prefix; }

char *path_try_in_prefix(const char *relative) { return try_format("%s/%s", prefix, relative); }

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
}
