/* What a shared library must not do. */
#include "base/memory.h"

char *copy_or_abort(const char *string);
char *copy_or_abort(const char *string) { return xstrdup(string); }
