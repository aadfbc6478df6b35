/* Judges two accesses to the same bytes that the quick tests of shadow.c could not put in order. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_RACE_H
#define ANYHIP_HAL_TOOLS_CHECK_RACE_H

#include "hal/tools/check/block.h"

/* Reports a race between the thread's access and the one in `cell`, unless something orders them.
 * At least one of them changed the byte at `offset`. */
void race_judge(struct check_thread *thread, const struct check_site *site, uint64_t offset,
                uint64_t cell);

/* Whether the cell is from another job that precedes the thread's. */
bool race_job_precedes(struct check_thread *thread, uint64_t cell);

/* Two lanes wrote to one place in one store, and the result depends on which came last or
 * lacks the contribution of one. */
void race_report_lanes(const struct check_thread *thread, const struct check_site *site,
                       uint64_t offset, uint32_t other_thread);

#endif
