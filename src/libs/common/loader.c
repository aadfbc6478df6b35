#include "libs/common/loader.h"

#include <dlfcn.h>
#include <errno.h>
#include <string.h>

struct search {
    struct loader *loader;
    const char *why_not;
    bool starved;
};

/* Returns whether the search is over. */
static bool try_file(struct search *search, const char *file, int flags) {
    struct loader *loader = search->loader;
    errno = 0;
    loader->library =
        dlopen(file, flags | RTLD_LAZY | (loader->binds_to_itself ? RTLD_DEEPBIND : 0));
    if (loader->library) return true;
    search->starved = errno == ENOMEM;
    const char *why_not = dlerror(); /* sets errno to the cause, if the loader has kept one */
    if (flags & RTLD_NOLOAD) return search->starved;
    search->why_not = why_not;
    search->starved = search->starved || errno == ENOMEM || !why_not ||
                      strstr(why_not, "failed to map segment") || strstr(why_not, "out of memory");
    return search->starved;
}

static void search_everywhere(struct search *search) {
    const enum part part = search->loader->part;
    const struct part_facts *facts = part_facts(part);
    struct path path;
    /* A second copy would bind to the functions of the one that the program has. */
    for (const char *const *file = facts->files; *file; file++)
        if (try_file(search, *file, RTLD_NOLOAD)) return;
    if (part_find_near(part, "lib", &path) && try_file(search, path.text, 0)) return;
    for (const char *const *file = facts->files; *file; file++) {
        if (try_file(search, *file, 0) ||
            (facts->pypi && path_find(&path, "/usr/local/cuda/lib64/%s", *file) &&
             try_file(search, path.text, 0)))
            return;
    }
}

static enum load_result try_to_load(struct loader *loader) {
    struct search search = {.loader = loader};
    search_everywhere(&search);
    if (search.starved) return LOAD_NO_MEMORY;
    if (loader->settle) loader->settle(loader->library, search.why_not);
    return loader->library ? LOAD_DONE : LOAD_MISSING;
}

enum load_result loader_load(struct loader *loader) {
    if (loader->result != LOAD_NO_MEMORY) return loader->result;
    pthread_mutex_lock(&loader->lock);
    if (loader->result == LOAD_NO_MEMORY) loader->result = try_to_load(loader);
    enum load_result result = loader->result;
    pthread_mutex_unlock(&loader->lock);
    return result;
}
