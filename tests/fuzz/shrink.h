/* Makes a failing kernel small. */
#ifndef ANYHIP_TESTS_FUZZ_SHRINK_H
#define ANYHIP_TESTS_FUZZ_SHRINK_H

#include "fuzz/batch.h"

/* Drops parts from the recipe for as long as it shows the same kind of fault in the same place. */
void shrink(const struct setup *setup, struct recipe *recipe, const struct verdict *verdict);

#endif
