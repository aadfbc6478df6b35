/* Runs a kernel that was compiled for the host, with no part of anyhip.
 *
 * Each thread is a fiber. Warp operations carry a site number that rises with their place in the
 * source, and the back edge of a loop is a site after those of its body. Of a warp's waiting lanes,
 * those at the lowest site go on together, which is how structured code rejoins. */
#ifndef ANYHIP_TESTS_FUZZ_PROGRAM_HOST_GRID_H
#define ANYHIP_TESTS_FUZZ_PROGRAM_HOST_GRID_H

#include "fuzz/program/case.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The running thread. */
struct host_place {
    struct fuzz_shape thread, block;
    struct fuzz_launch launch;
    u32 lane;
    u32 site; /* of the next warp operation; the kernel sets it */
};
extern struct host_place host_place;

struct host_exchange {
    u64 value;  /* that of the source lane; 0 if it did not take part */
    u64 ballot; /* the lanes that gave a non-zero value */
};
struct host_exchange host_exchange(u64 value, u32 source_lane);

/* Counts the threads that pass true. */
u32 host_barrier(bool vote);

void host_grid_run(const struct fuzz_launch *launch, void (*run_thread)(void));

#ifdef __cplusplus
}
#endif

#endif
