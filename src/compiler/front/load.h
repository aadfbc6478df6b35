/* Reading modules: the user's, and the libraries that are linked into it. */
#ifndef ANYHIP_COMPILER_FRONT_LOAD_H
#define ANYHIP_COMPILER_FRONT_LOAD_H

#include "compiler/ir/unit.h"

/* Parses bitcode or IR text into the unit, and labels it: every global has a name, and kernels and
 * variables are marked as neutral.h says. */
bool load_module(struct unit *unit, const void *bytes, size_t size);

/* The same, but reads only what options.kernel can reach. Needs unit->manifest and unit->entry. */
bool load_kernel(struct unit *unit, const void *bytes, size_t size);

/* Links in the definitions that the module lacks from a library, such as "math". */
bool load_library(struct unit *unit, const char *name);

/* The same in two steps, between which the library's functions can be looked at. The first gives
 * null on failure, and the second disposes of the library. */
LLVMModuleRef load_open_library(struct unit *unit, const char *name);
bool load_link_library(struct unit *unit, LLVMModuleRef library);

/* The same for a file of bitcode. */
bool load_library_file(struct unit *unit, const char *path);

/* The host's data layout for a module that is not yet flat, whose pointers into shared and private
 * memory are short. */
const char *load_image_layout(struct unit *unit);

/* Holds the functions that a lone kernel may call through a pointer. */
#define LOAD_CALLABLE_SYMBOL "anyhip.callable"

#endif
