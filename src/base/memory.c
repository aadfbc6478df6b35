#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void out_of_memory(void) {
    fputs("anyhip: out of memory\n", stderr);
    abort();
}

static void *checked(void *memory) {
    if (!memory) out_of_memory();
    return memory;
}

void *xcalloc(size_t count, size_t size) { return checked(calloc(count ? count : 1, size)); }

void *xrealloc(void *old, size_t size) { return checked(realloc(old, size ? size : 1)); }

char *xstrdup(const char *string) { return checked(strdup(string)); }

char *xformat(const char *format, ...) {
    char *result = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&result, format, arguments);
    va_end(arguments);
    return checked(length < 0 ? NULL : result);
}
