/* Copies files into a bundle, together with the shared libraries that they need. A function that
 * returns false has said why. Each `to` is relative to the bundle. */
#ifndef ANYHIP_CLI_BUNDLE_COPIER_H
#define ANYHIP_CLI_BUNDLE_COPIER_H

#include "base/arena.h"
#include "base/array.h"
#include "base/text.h"

struct copier {
    struct arena arena;
    const char *folder;
    string_array foreign; /* the copied files that are not from anyhip's installation */
};

bool copier_has(struct copier *copier, const char *to);
bool copier_write(struct copier *copier, const char *to, const char *contents, bool executable);
/* A file or a whole folder. Links are followed. */
bool copier_add(struct copier *copier, const char *from, const char *to);
/* What `file` loads as it starts, but for the C library and NVIDIA's driver, into the folder `to`.
 */
bool copier_add_libraries(struct copier *copier, const char *file, const char *to);
/* A script at `to` that runs `program` with the folder `libraries` first in the loader's path. */
bool copier_add_launcher(struct copier *copier, const char *to, const char *program,
                         const char *libraries);
/* A program with its libraries, which the user's program does not see, behind a launcher. */
bool copier_add_tool(struct copier *copier, const char *from, const char *to);

#endif
