/* Whether a loop may be waiting for another thread, which must then get to run. */
#ifndef ANYHIP_COMPILER_CPU_COMMON_WAITS_H
#define ANYHIP_COMPILER_CPU_COMMON_WAITS_H

#include "compiler/ir/cfg.h"

enum wait_likelihood {
    WAIT_NEVER,
    WAIT_PERHAPS, /* it counts its turns or works in each, so it is likely to end by itself */
    WAIT_LIKELY,
};

/* Needs a simplified loop, and does not look into the functions that the loop calls. */
enum wait_likelihood wait_of_loop(struct unit *unit, const struct cfg *cfg,
                                  const struct cfg_loop *loop);

/* Whether the loop watches one place and ends on data, however few its turns are. */
bool wait_is_evident(struct unit *unit, const struct cfg *cfg, const struct cfg_loop *loop);

/* Whether any loop of the function may wait. */
bool waits_in_function(struct unit *unit, LLVMValueRef function);

/* Makes each wait that can give up take about as long as on a GPU. Keeps loops simplified. */
bool waits_slow_down(struct unit *unit);

#endif
