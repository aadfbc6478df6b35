/* The step `survey`: what hipcc warns of when it builds a source. */
#ifndef ANYHIP_COMPILER_SURVEY_H
#define ANYHIP_COMPILER_SURVEY_H

#include "base/text.h"
#include "compiler/ir/unit.h"

/* Writes a line for each builtin and each statement of assembly that the CPU cannot run, as
 * "FILE:LINE:COLUMN<tab>PROBLEM". The place is empty without debug information. Needs a labelled
 * module, and destroys its functions. */
bool survey_run(struct unit *unit, struct text *output);

#endif
