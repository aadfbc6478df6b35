/* The order that atomics and fences make between warps, blocks and streams.
 *
 * Exact vector clocks would need an entry for each of millions of warps. Instead an atomic write
 * publishes the accesses so far under a signal, which is one bit chosen by its address, and an
 * atomic read acquires that signal along with the signals that the writers had acquired. An access
 * precedes a warp if it was published under a signal that the warp holds. Plain writes are
 * published only if a fence came after them.
 *
 *     data = 1; __threadfence(); atomicExch(&flag, 1);   publishes `data` under a signal
 *     while (!atomicAdd(&flag, 0)) {} use(data);         acquires the signal: no race
 *
 * Every real order is found. Two addresses may share a signal, which can only hide a race. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_PUBLICATION_H
#define ANYHIP_HAL_TOOLS_CHECK_PUBLICATION_H

#include "hal/tools/check/block.h"

/* Before an atomic write to `address` takes effect. */
void signal_release(struct check_thread *thread, const struct check_site *site,
                    const char *address);

/* The same in two steps, for several relaxed atomics on memory that the host cannot see. The first
 * gives the signals of one address. */
uint64_t signal_prepare(const struct check_warp *warp, const char *address, uint32_t size);
void signal_publish(struct check_thread *thread, uint64_t signals, bool in_shared_memory);

enum signal_order { SIGNAL_ORDERED, SIGNAL_UNORDERED, SIGNAL_LACKS_FENCE };

/* Whether an access by another warp, of any job, precedes a thread with these signals. */
enum signal_order signal_order(const struct check_thread *thread, uint64_t acquired,
                               const struct check_access *earlier);

#endif
