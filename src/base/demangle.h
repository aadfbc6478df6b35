/* C++ names as people write them. */
#ifndef ANYHIP_BASE_DEMANGLE_H
#define ANYHIP_BASE_DEMANGLE_H

/* Gives a copy of the name if it is not mangled. The caller frees the result. Thread-safe. */
char *demangle(const char *name);

#endif
