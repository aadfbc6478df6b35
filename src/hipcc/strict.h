/* --strict: what only AMD's back end and linker can refuse. */
#ifndef ANYHIP_HIPCC_STRICT_H
#define ANYHIP_HIPCC_STRICT_H

#include "contract/image.h"
#include "hipcc/session.h"

/* Compiles linked bitcode for its real GPU, and throws the result away. Reports a refusal, such as
 * of too much shared memory, of assembly that the GPU lacks, or of an undefined function. */
bool strict_check_code(struct session *session, const struct image *header, const char *bitcode);

#endif
