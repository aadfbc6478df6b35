/* What the cache remembers of earlier runs: which kernels they launched, and the facts for which a
 * kernel last got a special version. */
#ifndef ANYHIP_CODE_HABIT_H
#define ANYHIP_CODE_HABIT_H

#include "code/code.h"

void code_keep_habit(const struct code_module *module, const char *kernel,
                     const struct variant *variant);

/* Sets the variant's facts, if any are kept for its target. */
bool code_recall_habit(const struct code_module *module, const char *kernel,
                       struct variant *variant);

void code_note_launched(const struct image *image, const char *kernel);
/* An empty name stands for any kernel of the image. */
bool code_was_launched(const struct image *image, const char *kernel);

#endif
