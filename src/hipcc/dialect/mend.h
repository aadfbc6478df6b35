/* Makes clang accept CUDA source in which nvcc overlooks something (rules.h). clang's errors say
 * where to edit, and it then reads edited copies under the names of the files, which stay as they
 * are. */
#ifndef ANYHIP_HIPCC_DIALECT_MEND_H
#define ANYHIP_HIPCC_DIALECT_MEND_H

#include "hipcc/session.h"

/* `messages` are those of the build that failed. True if the session now has mends. */
bool dialect_mend(struct session *session, const struct command_word *source, const char *messages);

#endif
