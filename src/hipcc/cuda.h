/* CUDA source: telling it from HIP, and what clang needs for it. */
#ifndef ANYHIP_HIPCC_CUDA_H
#define ANYHIP_HIPCC_CUDA_H

#include "hipcc/session.h"

/* Whether a source is written for CUDA. Under --cuda-arch every source is. Otherwise one that
 * includes a header of HIP's or is built for an AMD GPU is not, and any other is if it is named .cu
 * or includes one of CUDA's.
 */
bool cuda_is_source(struct session *session, const struct command_word *source);

/* These stand before and after hipcc's other flags for a CUDA source, but before the user's. */
void cuda_add_headers(struct session *session, struct tool_job *job);
void cuda_add_language(struct session *session, struct tool_job *job);

/* For a flag of a CUDA source: a real toolkit's include folder becomes ours. */
const char *cuda_redirect(struct session *session, const char *word);

/* Call it before and after the user's flags. The folder with -lcublas and its kin comes first for
 * CUDA, and otherwise last, so that a HIP program can still name a real toolkit's. */
void cuda_add_library_folder(struct session *session, struct tool_job *job, bool before);

#endif
