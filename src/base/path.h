/* Where anyhip's parts are, and pieces of paths. Results of type `char *` are the caller's to
 * free. */
#ifndef ANYHIP_BASE_PATH_H
#define ANYHIP_BASE_PATH_H

#include "base/memory.h"

/* The installation or build tree that holds the running program or library. */
const char *path_prefix(void);
/* A part of that tree, such as "libexec/anyhip/anyhip-kc". */
MUST_CHECK char *path_try_in_prefix(const char *relative);
ABORTS char *path_in_prefix(const char *relative);
/* A program of the LLVM that anyhip was built for, such as "clang" or "ld.lld". */
ABORTS char *path_of_llvm_tool(const char *name);

/* The last component. */
const char *path_name(const char *path);
/* The last component's extension with its dot, or the empty end of `path`. */
const char *path_extension(const char *path);
/* All but the last component; "." if there is only one. */
ABORTS char *path_folder(const char *path);

#endif
