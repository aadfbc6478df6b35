/* The list of architectures that a command line builds for. */
#ifndef ANYHIP_HIPCC_ARCHITECTURES_H
#define ANYHIP_HIPCC_ARCHITECTURES_H

#include "hipcc/command_line.h"

/* Adds or removes those of a list such as "gfx90a:xnack+,gfx1030". Reports what is wrong. */
bool architectures_change(struct options *options, const char *list, bool adds);

/* After the last flag: supplies the default, and sets the warp sizes. Reports what is wrong. */
bool architectures_finish(struct options *options);

/* The one that runs unless ANYHIP_ARCH names another. Host code sees its warp size. */
const struct architecture *architectures_usual(const struct options *options);

/* Whether a word such as -Xarch_gfx90a gives the next word to that architecture. */
bool architecture_is_addressed(const struct architecture *architecture, const char *word);

#endif
