/* Response files and flags from the environment, in the syntax of GCC's response files. */
#ifndef ANYHIP_HIPCC_ARGUMENTS_H
#define ANYHIP_HIPCC_ARGUMENTS_H

#include "base/arena.h"
#include "base/array.h"
#include "base/text.h"

/* Appends the argument, or for @FILE the words in that file. Reports a failure. */
bool arguments_add(string_array *arguments, struct arena *arena, const char *argument);
/* The same for each word of `text`. */
bool arguments_add_text(string_array *arguments, struct arena *arena, const char *text);

/* Appends a space and the word, quoted so that a response file or a shell gives it back. */
void arguments_quote(struct text *text, const char *word);

#endif
