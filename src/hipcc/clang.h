/* The arguments of each kind of clang run. */
#ifndef ANYHIP_HIPCC_CLANG_H
#define ANYHIP_HIPCC_CLANG_H

#include "hipcc/session.h"

/* clang with our flags for the step and none of the user's. */
struct job clang_job(struct session *session, enum step step);

/* The whole command but for its goal and output. For a HIP source `step` says which side. */
struct job clang_compile_job(struct session *session, const struct word *source, enum step step);

/* Adds the flag that stops clang at the goal, and the output if there is one. */
void clang_add_goal(struct job *job, enum goal goal, const char *output);

/* Whether the device side is compiled as with -O0. */
bool clang_is_unoptimized(const struct options *options);

#endif
