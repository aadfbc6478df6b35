/* The arguments of each kind of clang run. */
#ifndef ANYHIP_HIPCC_CLANG_H
#define ANYHIP_HIPCC_CLANG_H

#include "contract/image.h"
#include "hipcc/session.h"

/* clang with our flags for the step and none of the user's. */
struct tool_job clang_job(struct session *session, enum step step);

/* Another program of LLVM's, with no arguments yet. */
struct tool_job llvm_tool_job(struct session *session, const char *tool);

/* The whole command but for its goal and output. For a HIP source `step` says which side, and
 * `gpu` is the device side's architecture. */
struct tool_job clang_compile_job(struct session *session, const struct command_word *source,
                                  enum step step, const struct architecture *gpu);

/* Adds the flag that stops clang at the goal, and the output if there is one. */
void clang_add_goal(struct tool_job *job, enum goal goal, const char *output);

/* How these commands compile device code, in the form of an image's header. */
struct image clang_image_header(const struct options *options, const struct architecture *gpu);

/* The folder with OpenMP's headers and library, which set-up unpacks where clang's own cannot be
 * installed; else NULL. */
const char *clang_own_openmp(struct session *session);

#endif
