/* What the layouts share. A layout says which of an engine's words make which outputs, and has:
 *
 *     state_bytes                   of all its states
 *     blocks(job)                   how many blocks have work
 *     run_block(job, form, block)   that work, on a device or on the host
 *     progress_after(job) */
#ifndef ANYHIP_LIBS_RAND_KERNELS_LAYOUT_H
#define ANYHIP_LIBS_RAND_KERNELS_LAYOUT_H

#include "libs/rand/kernels/draw.h"

constexpr unsigned LANES = 256; /* of a block */

/* On the host one thread plays all lanes, so lanes keep nothing from one call to the next. */
#ifdef __HIP_DEVICE_COMPILE__
#define BLOCK_SHARED __shared__
template <class Work> ANYWHERE void each_lane(Work work) { work(unsigned(threadIdx.x)); }
ANYWHERE void await_lanes() { __syncthreads(); }
#else
#define BLOCK_SHARED
template <class Work> ANYWHERE void each_lane(Work work) {
    for (unsigned lane = 0; lane < LANES; lane++) work(lane);
}
ANYWHERE void await_lanes() {}
#endif

constexpr size_t divide_up(size_t count, size_t by) { return count / by + (count % by != 0); }
constexpr size_t least(size_t a, size_t b) { return a < b ? a : b; }

/* rocRAND stores aligned groups of outputs, and treats what lies before and after them apart. The
 * numbers therefore depend on the address. */
struct output_groups {
    char *out;
    unsigned size, width; /* an output's bytes, a group's outputs */
    unsigned head, tail;
    size_t whole;

    ANYWHERE output_groups(const rand_job &job, rand_form form, unsigned outputs)
        : out(static_cast<char *>(job.out)), size(output_bytes(form)), width(outputs),
          head(least(job.count, (width - uintptr_t(out) / size % width) % width)),
          tail((job.count - head) % width), whole((job.count - head) / width) {}

    ANYWHERE bool has_ends() const { return head || tail; }
    /* The tail is the group after the whole ones. */
    ANYWHERE char *address(size_t group) const { return out + (head + group * width) * size; }
};

#endif
