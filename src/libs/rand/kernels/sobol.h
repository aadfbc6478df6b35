/* Sobol sequences, one dimension after the other. A point is the sum of the direction vectors that
 * the Gray code of its index selects. There is no state in memory, and `used` counts points. */
#ifndef ANYHIP_LIBS_RAND_KERNELS_SOBOL_H
#define ANYHIP_LIBS_RAND_KERNELS_SOBOL_H

#include "libs/rand/kernels/layout.h"

template <rand_engine E> struct sobol_layout {
    static constexpr size_t state_bytes = 0;

    ANYWHERE static size_t blocks(const rand_job &job) {
        return job.dimensions * divide_up(job.count, LANES);
    }

    static rand_progress progress_after(const rand_job &job) {
        return {job.progress.used + job.count, 0, 0};
    }

    ANYWHERE static void run_block(const rand_job &job, rand_form form, size_t block) {
        using word = word_of<E>;
        size_t per_dimension = divide_up(job.count, LANES), dimension = block / per_dimension;
        const auto *table = static_cast<const word *>(job.constants);
        each_lane([&](unsigned lane) {
            size_t point = (block - dimension * per_dimension) * LANES + lane;
            if (point >= job.count) return;
            word index = job.seed.offset + job.progress.used + point;
            /* ROCm 7 scrambles with the first words of the table, not its scramble constants. */
            word value = job.scrambled ? table[dimension] : 0;
            const word *vector = table + dimension * 8 * sizeof(word);
            for (word gray = index ^ index >> 1; gray; gray >>= 1) value ^= *vector++ & -(gray & 1);
            size_t place = dimension * job.count + point;
            draw<E>(job, form, &value, static_cast<char *>(job.out) + place * output_bytes(form),
                    1);
        });
    }
};

#endif
