/* One run of clang on the device side of a source, with what assembly and builtins need around it.
 */
#ifndef ANYHIP_HIPCC_DEVICE_SIDE_H
#define ANYHIP_HIPCC_DEVICE_SIDE_H

#include "hipcc/session.h"

/* Appends clang's messages, and a warning for each builtin or statement of assembly that kernels
 * cannot use. `output` is NULL if there is none, or for standard output. */
bool device_side_compile(struct session *session, const struct command_word *source,
                         const struct architecture *gpu, enum goal goal, const char *output,
                         struct text *messages);

#endif
