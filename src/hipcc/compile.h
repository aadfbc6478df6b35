/* Compiles one source of hipcc's command line. */
#ifndef ANYHIP_HIPCC_COMPILE_H
#define ANYHIP_HIPCC_COMPILE_H

#include "hipcc/session.h"

/* Takes one source as far as the goal. If that is to link, sets `*object` to the object file. */
bool compile_source(struct session *session, const struct command_word *source,
                    const char **object);

#endif
