/* Runs a kernel that was compiled for the host, with no part of anyhip.
 *
 * Each thread is a fiber. Warp operations carry a site number that rises with their place in the
 * source, and the back edge of a loop is a site after those of its body. Of a warp's waiting lanes,
 * those at the lowest site go on together, which is how structured code rejoins.
 *
 * In lockstep kernels each access to common memory has a site too, and the sites of a call or of a
 * loop's round are nested in one site. Warps take turns, and blocks run one after the other. */
#ifndef ANYHIP_TESTS_FUZZ_PROGRAM_HOST_GRID_H
#define ANYHIP_TESTS_FUZZ_PROGRAM_HOST_GRID_H

#include "fuzz/program/case.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { HOST_MAX_NESTING = 24 };

/* The running thread. */
struct host_place {
    struct fuzz_shape thread, block;
    struct fuzz_launch launch;
    u32 lane;
    u32 nesting;
    u32 sites[HOST_MAX_NESTING]; /* of the next warp operation, outermost first */
};
extern struct host_place host_place;

struct host_exchange {
    u64 value;  /* that of the source lane; 0 if it did not take part */
    u64 ballot; /* the lanes that gave a non-zero value */
};
struct host_exchange host_exchange(u64 value, u32 source_lane);

/* Waits for the lanes that are at lower sites. */
void host_meet(u32 site);
/* Around nested sites. The lanes that entered together leave together. */
void host_enter(u32 site);
void host_leave(void);

/* Counts the threads that pass true. */
u32 host_barrier(bool vote);

/* `backwards` reverses the order of lanes and of warps, on which no result may depend. */
void host_grid_run(const struct fuzz_launch *launch, bool backwards, void (*run_thread)(void));

#ifdef __cplusplus
}
#endif

#endif
