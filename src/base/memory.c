#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>

char *try_format(const char *format, ...) {
    char *result = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&result, format, arguments);
    va_end(arguments);
    return length < 0 ? NULL : result;
}
