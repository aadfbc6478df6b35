/* The demangler is the C++ library's, loaded on first use so that C programs need not link it. */
#include "base/demangle.h"

#include "base/text.h"

#include <dlfcn.h>
#include <pthread.h>
#include <string.h>

enum { DEMANGLER_OUT_OF_MEMORY = -1 };

static char *(*cxa_demangle)(const char *name, char *buffer, size_t *length, int *status);

static void load_demangler(void) {
    void *library = dlopen("libstdc++.so.6", RTLD_LAZY | RTLD_LOCAL);
    if (library) *(void **)&cxa_demangle = dlsym(library, "__cxa_demangle");
}

char *try_demangle(const char *name) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (!string_starts_with(name, "_Z")) return strdup(name);
    pthread_once(&once, load_demangler);
    int status = 0;
    char *readable = cxa_demangle ? cxa_demangle(name, NULL, NULL, &status) : NULL;
    return readable || status == DEMANGLER_OUT_OF_MEMORY ? readable : strdup(name);
}
