/* Running one block on the scalar engine. */
#ifndef ANYHIP_HAL_CPU_BLOCK_H
#define ANYHIP_HAL_CPU_BLOCK_H

#include "hal/cpu/plan.h"

/* Gives the workspace what the launch's blocks need, if anything. False if there is too little
 * memory; `essential` is as for cpu_stacks_reserve. */
bool cpu_block_prepare(struct cpu_workspace *workspace, const struct cpu_launch *launch,
                       bool essential);

/* Runs the block that the workspace's worker names, to its end. */
void cpu_block_run(struct cpu_workspace *workspace);

/* Steps to the next thread or block, x first. */
static inline void cpu_advance_index(uint32_t *index, const uint32_t *size) {
    if (++index[0] < size[0]) return;
    index[0] = 0;
    if (++index[1] < size[1]) return;
    index[1] = 0;
    index[2]++;
}

#endif
