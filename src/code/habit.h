/* The facts for which a kernel last got a special version, kept in the cache for later runs. */
#ifndef ANYHIP_CODE_HABIT_H
#define ANYHIP_CODE_HABIT_H

#include "code/code.h"

void code_keep_habit(const struct code_module *module, const char *kernel,
                     const struct variant *variant);

/* Sets the variant's facts, if any are kept for its target. */
bool code_recall_habit(const struct code_module *module, const char *kernel,
                       struct variant *variant);

#endif
