/* CUDA source: telling it from HIP, and what clang needs for it. */
#ifndef ANYHIP_HIPCC_CUDA_H
#define ANYHIP_HIPCC_CUDA_H

#include "hipcc/session.h"

/* Whether a source is written for CUDA. Under --cuda-arch every source is. Otherwise one that
 * includes a header of HIP's is not, and any other is if it is named .cu or includes one of CUDA's.
 */
bool cuda_is_source(struct session *session, const struct command_word *source);

/* These stand before and after hipcc's other flags for a CUDA source, but before the user's. */
void cuda_add_headers(struct session *session, struct tool_job *job);
void cuda_add_language(struct session *session, struct tool_job *job);

#endif
