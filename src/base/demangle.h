/* C++ names as people write them. */
#ifndef ANYHIP_BASE_DEMANGLE_H
#define ANYHIP_BASE_DEMANGLE_H

#include "base/memory.h"

/* Gives a copy of the name if it is not mangled. The caller frees the result. Thread-safe. */
MUST_CHECK char *try_demangle(const char *name);
ABORTS NEVER_NULL char *demangle(const char *name);

#endif
