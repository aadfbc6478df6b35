/* In which order a gang runs the blocks of a kernel whose lanes may part ways.
 *
 * This is the partial linearisation of Moll and Hack ("Partial Control-Flow Linearization", PLDI
 * 2018). At a divergent branch the gang takes the successor that comes first in lockstep order, and
 * the lanes for the other wait there. Any other branch stays a branch, unless lanes wait at a block
 * that comes before its target. Needs simplified loops and one return. */
#ifndef ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_SCHEDULE_H
#define ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_SCHEDULE_H

#include "compiler/ir/cfg.h"

struct scheduled_block {
    bool divergent;    /* input: lanes may disagree about the terminator's condition */
    bool merges;       /* lanes may arrive at different times. Never cleared once set. */
    uint64_t *waiting; /* a bit for each later block at which lanes may wait while this one runs */
    unsigned farthest_left; /* the last successor at which it may leave lanes waiting, or 0 */
};

struct schedule {
    const struct cfg *cfg;
    struct scheduled_block *blocks; /* by index */
    unsigned words;                 /* of each set */
};

void schedule_init(struct unit *unit, const struct cfg *cfg, struct schedule *schedule);

/* Works the schedule out for the present `divergent` flags. Returns whether a block newly merges.
 */
bool schedule_update(struct schedule *schedule);

/* Whether lanes may be waiting at `target` while `block` runs. */
bool schedule_waits_at(const struct schedule *schedule, const struct cfg_block *block,
                       const struct cfg_block *target);

/* Where the gang goes when `block` has no lanes. Null if none wait, so that it has all of them. */
struct cfg_block *schedule_first_waiting(const struct schedule *schedule,
                                         const struct cfg_block *block);

/* Where the gang goes after lanes have taken that edge; the same for all edges if it diverges. */
struct cfg_block *schedule_next(const struct schedule *schedule, const struct cfg_block *block,
                                unsigned edge);

/* A dominator that always runs with the same lanes as `block`, or null. */
struct cfg_block *schedule_same_lanes(const struct schedule *schedule,
                                      const struct cfg_block *block);

#endif
