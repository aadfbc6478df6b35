/* Writing JSON. */
#ifndef ANYHIP_BASE_JSON_H
#define ANYHIP_BASE_JSON_H

#include "base/text.h"

/* Appends the string in quotes. A byte that is not part of valid UTF-8 is taken as Latin-1.
 * Aborts when memory runs out, so it is for programs. */
void json_append_string(struct text *text, const char *string);

#endif
