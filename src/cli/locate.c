#include "cli/locate.h"

#include "contract/ptx_abi.h"
#include "libs/common/loader.h"

#include <dlfcn.h>
#include <link.h>

static bool locate_library(enum part part, struct path *found) {
    struct loader loader = {part, .lock = PTHREAD_MUTEX_INITIALIZER};
    struct link_map *object = NULL;
    return loader_load(&loader) == LOAD_DONE &&
           dlinfo(loader.library, RTLD_DI_LINKMAP, (void *)&object) == 0 &&
           path_find(found, "%s", object->l_name);
}

bool locate_part(enum part part, struct path *found) {
    const char *file = part_facts(part)->files[0];
    switch (part) {
    case PART_LLVM: return part_find_llvm(found);
    case PART_HOST_COMPILER: return path_find_program(found, file) || part_find_cxx_headers(found);
    case PART_LINKER: return part_find_linker(found);
    case PART_GDB:
    case PART_PERL: return path_find_program(found, file);
    case PART_LIBDEVICE: return ptx_libdevice() && path_find(found, "%s", ptx_libdevice());
    default: return locate_library(part, found);
    }
}
