/* How the installation's clang takes an image's code through LLVM's back end for AMD's GPUs. */
#ifndef ANYHIP_CONTRACT_AMD_BACK_END_H
#define ANYHIP_CONTRACT_AMD_BACK_END_H

#include "base/arena.h"
#include "base/array.h"
#include "contract/image.h"

/* Appends the command but for its goal and output. `input` is bitcode or IR, built as the header
 * says. Aborts without memory, so it is for programs only. */
void amd_back_end_command(const struct image *header, const char *input, bool standard_parallelism,
                          struct arena *arena, string_array *command);

/* Whether ROCm's own libraries would define a function that the result still calls. */
bool amd_back_end_supplies(const char *symbol);

#endif
