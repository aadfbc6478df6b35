/* XORWOW, the MRGs and LFSR113: 131,072 subsequences take turns, one draw each. `used` counts
 * draws. */
#ifndef ANYHIP_LIBS_RAND_KERNELS_INTERLEAVED_H
#define ANYHIP_LIBS_RAND_KERNELS_INTERLEAVED_H

#include "libs/rand/kernels/layout.h"

template <rand_engine E, class Engine> struct interleaved_layout {
    static constexpr unsigned SUBSEQUENCES = 512 * LANES;
    struct subsequence {
        Engine engine;
        uint64_t epoch;
    };
    static constexpr size_t state_bytes = SUBSEQUENCES * sizeof(subsequence);

    ANYWHERE static size_t blocks(const rand_job &job) {
        output_groups groups(job, job.form, shape_of(E, job.form).outputs);
        return divide_up(least(groups.whole + groups.has_ends(), SUBSEQUENCES), LANES);
    }

    static rand_progress progress_after(const rand_job &job) {
        return {job.progress.used + divide_up(job.count, shape_of(E, job.form).outputs), 0, 0};
    }

    ANYWHERE static Engine seeded(const rand_seed &seed, unsigned id) {
        uint64_t skipped = seed.offset / SUBSEQUENCES + (id < seed.offset % SUBSEQUENCES);
        if constexpr (E == RAND_LFSR113)
            return Engine(seed.wide, id, skipped);
        else
            return Engine(seed.value, id, skipped);
    }

    ANYWHERE static void draw_next(const rand_job &job, rand_form form, Engine &engine, void *out,
                                   unsigned count) {
        unsigned in[MOST_DRAW_WORDS] = {};
        for (unsigned i = 0; i < shape_of(E, form).words; i++) in[i] = engine();
        draw<E>(job, form, in, out, count);
    }

    ANYWHERE static void run_block(const rand_job &job, rand_form form, size_t block) {
        output_groups groups(job, form, shape_of(E, form).outputs);
        each_lane([&](unsigned lane) {
            size_t group = block * LANES + lane;
            if (group >= groups.whole + groups.has_ends()) return;
            unsigned id = (group + job.seed.offset + job.progress.used) % SUBSEQUENCES;
            subsequence &state = static_cast<subsequence *>(job.states)[id];
            Engine engine = state.epoch == job.seed.epoch ? state.engine : seeded(job.seed, id);
            for (; group < groups.whole; group += SUBSEQUENCES)
                draw_next(job, form, engine, groups.address(group), groups.width);
            if (groups.width > 1 && group == groups.whole)
                for (unsigned end = groups.head ? 0 : 1; end < (groups.tail ? 2 : 1); end++)
                    draw_next(job, form, engine, end ? groups.address(group) : groups.out,
                              end ? groups.tail : groups.head);
            state = {engine, job.seed.epoch};
        });
    }
};

#endif
