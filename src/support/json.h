/* Writing JSON. */
#ifndef ANYHIP_SUPPORT_JSON_H
#define ANYHIP_SUPPORT_JSON_H

#include "support/text.h"

/* Appends the string in quotes. A byte that is not part of valid UTF-8 is taken as Latin-1. */
void json_append_string(struct text *text, const char *string);

#endif
