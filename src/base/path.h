/* Where anyhip's parts are, and pieces of paths. Results of type `char *` are the caller's to
 * free. */
#ifndef ANYHIP_BASE_PATH_H
#define ANYHIP_BASE_PATH_H

#include "base/memory.h"

#include <glob.h>
#include <limits.h>
#include <stdbool.h>

#define PATH_OWN_TOOLCHAIN "lib/anyhip/toolchain"
/* In a toolchain. */
#define PATH_CLANG_HEADERS "lib/clang/22/include"

/* The installation or build tree that holds the running program or library. */
const char *path_prefix(void);
/* A part of that tree, such as "libexec/anyhip/anyhip-kc". */
MUST_CHECK char *path_try_in_prefix(const char *relative);
ABORTS char *path_in_prefix(const char *relative);
bool path_prefix_is_conda(void);
/* The folder whose bin/ and lib/ hold LLVM 22: the installation's PATH_OWN_TOOLCHAIN, or its conda
 * environment, or else the place that Debian and Ubuntu use. */
const char *path_toolchain(void);
/* A program there, such as "clang" or "ld.lld". */
ABORTS char *path_of_llvm_tool(const char *name);

struct path {
    char text[PATH_MAX];
};
/* Writes a path, and tells whether there is such a file. */
bool path_find(struct path *found, const char *format, ...) PRINTF_LIKE(2);
/* The files below `folder` that match the pattern. After success the caller calls globfree. */
bool path_match(const char *folder, const char *pattern, glob_t *found);
/* Searches the absolute folders of $PATH. */
bool path_find_program(struct path *found, const char *name);

/* The last component. */
const char *path_name(const char *path);
/* The last component's extension with its dot, or the empty end of `path`. */
const char *path_extension(const char *path);
/* All but the last component; "." if there is only one. */
ABORTS char *path_folder(const char *path);

#endif
