/* The operations through which the headers reach a device. The kernel compiler's operations.def
 * states what each one means. Executables store calls to them, so none ever changes. */
#pragma once

#include <hip/hip_common.h>

#define __ANYHIP_QUERY __device__ __attribute__((const, nothrow))
#define __ANYHIP_COLLECTIVE __device__ __attribute__((convergent, nothrow))
#define __ANYHIP_SERVICE __device__ __attribute__((nothrow))
#define __ANYHIP_FATAL __device__ __attribute__((noreturn, nothrow))

extern "C" {
__ANYHIP_QUERY unsigned __anyhip_thread_id(unsigned axis);
__ANYHIP_QUERY unsigned __anyhip_block_id(unsigned axis);
__ANYHIP_QUERY unsigned __anyhip_block_dim(unsigned axis);
__ANYHIP_QUERY unsigned __anyhip_grid_dim(unsigned axis);
__ANYHIP_QUERY unsigned __anyhip_lane_id();

__ANYHIP_COLLECTIVE void __anyhip_barrier();
__ANYHIP_COLLECTIVE int __anyhip_barrier_count(int predicate);
__ANYHIP_COLLECTIVE unsigned long long __anyhip_ballot(unsigned long long mask, int predicate);
__ANYHIP_COLLECTIVE unsigned __anyhip_shuffle(unsigned long long mask, unsigned value,
                                              unsigned lane);
__ANYHIP_COLLECTIVE void __anyhip_warp_sync(unsigned long long mask);

__ANYHIP_SERVICE long long __anyhip_clock();
__ANYHIP_SERVICE long long __anyhip_wall_clock();
__ANYHIP_SERVICE void __anyhip_pause();
__ANYHIP_SERVICE unsigned __anyhip_multiprocessor_id();
__ANYHIP_SERVICE void *__anyhip_grid_workspace();

__ANYHIP_QUERY int __anyhip_has_samplers();
__ANYHIP_SERVICE unsigned __anyhip_sample(unsigned long long sampler, unsigned x, unsigned y,
                                          unsigned channel);

__ANYHIP_FATAL void __anyhip_assert_fail(const char *expression, const char *file, unsigned line,
                                         const char *function);
__ANYHIP_FATAL void __anyhip_trap();
}
