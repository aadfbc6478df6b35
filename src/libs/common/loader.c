#include "libs/common/loader.h"

#include <dlfcn.h>
#include <errno.h>
#include <string.h>

static enum load_result try_to_load(struct loader *loader) {
    const char *why_not = NULL;
    for (const char *const *name = loader->names; *name && !loader->library; name++) {
        errno = 0;
        loader->library = dlopen(*name, RTLD_LAZY | (loader->binds_to_itself ? RTLD_DEEPBIND : 0));
        if (loader->library) break;
        if (errno == ENOMEM) return LOAD_NO_MEMORY;
        why_not = dlerror(); /* sets errno to the cause, if the dynamic loader has kept one */
        if (errno == ENOMEM || !why_not || strstr(why_not, "failed to map segment") ||
            strstr(why_not, "out of memory"))
            return LOAD_NO_MEMORY;
    }
    if (loader->settle) loader->settle(loader->library, why_not);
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
