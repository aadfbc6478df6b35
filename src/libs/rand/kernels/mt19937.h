/* MT19937: 8,192 twisters, 2^1000 words apart. A twist gives each 624 words, which rocRAND deals to
 * eight columns of 78. The columns of all twisters take turns, one draw each. `used` counts the
 * draws since the last twist, and is 0 when the next draw needs a twist. */
#ifndef ANYHIP_LIBS_RAND_KERNELS_MT19937_H
#define ANYHIP_LIBS_RAND_KERNELS_MT19937_H

#include "libs/rand/kernels/layout.h"

struct mt19937_layout {
    static constexpr rand_engine E = RAND_MT19937;
    static constexpr unsigned TWISTERS = 8192, WORDS = 624, MIDDLE = 397;
    static constexpr unsigned OWN_COLUMNS = 8, COLUMNS = TWISTERS * OWN_COLUMNS;
    struct mt19937_state {
        unsigned words[WORDS];
        uint64_t epoch;
    };
    static constexpr size_t state_bytes = TWISTERS * sizeof(mt19937_state);
    /* A state, and room for the next one. */
    using window = unsigned[2 * WORDS];

    ANYWHERE static size_t blocks(const rand_job &) { return TWISTERS; }

    static constexpr unsigned draws_per_twist(unsigned draw_words) {
        return WORDS / OWN_COLUMNS / draw_words * COLUMNS;
    }

    /* After draws of another size, a job starts at a row that none of them has touched. */
    ANYWHERE static size_t first_draw(const rand_progress &progress, unsigned draw_words) {
        if (draw_words == progress.draw_words) return progress.used;
        size_t rows = divide_up(progress.used, COLUMNS) * progress.draw_words;
        size_t first = divide_up(rows, draw_words) * COLUMNS;
        return first < draws_per_twist(draw_words) ? first : 0;
    }

    static rand_progress progress_after(const rand_job &job) {
        draw_shape shape = shape_of(E, job.form);
        output_groups groups(job, job.form, shape.outputs);
        size_t first = first_draw(job.progress, shape.words), each = draws_per_twist(shape.words);
        size_t end = first + groups.whole + groups.has_ends();
        return {end % each, shape.words, job.progress.twists + divide_up(end, each) - (first != 0)};
    }

    template <class Work> ANYWHERE static void each_word(Work work) {
        each_lane([&](unsigned lane) {
            for (unsigned i = lane; i < WORDS; i += LANES) work(i);
        });
        await_lanes();
    }

    ANYWHERE static void extend(window &words) {
        for (unsigned done = 0; done < WORDS; done += WORDS - MIDDLE) {
            each_lane([&](unsigned lane) {
                unsigned i = done + lane;
                if (lane >= WORDS - MIDDLE || i >= WORDS) return;
                unsigned joined = (words[i] & 0x80000000) | (words[i + 1] & 0x7fffffff);
                words[i + WORDS] = words[i + MIDDLE] ^ joined >> 1 ^ (joined & 1) * 0x9908b0df;
            });
            await_lanes();
        }
    }

    ANYWHERE static void twist(window &words) {
        extend(words);
        each_word([&](unsigned i) { words[i] = words[i + WORDS]; });
    }

    /* Sums the later states that the polynomial's coefficients select (Haramoto and others). */
    ANYWHERE static void jump(window &words, const unsigned *polynomial) {
        BLOCK_SHARED unsigned sum[WORDS];
        each_word([&](unsigned i) { sum[i] = 0; });
        for (unsigned twists = 0; twists < 32; twists++) {
            extend(words);
            each_lane(
                [&](unsigned lane) { add_states(sum, words, polynomial, twists * WORDS, lane); });
            await_lanes();
            each_word([&](unsigned i) { words[i] = words[i + WORDS]; });
        }
        each_word([&](unsigned i) { words[i] = sum[i]; });
    }

    /* A lane sums three words, a third of a state apart. */
    ANYWHERE static void add_states(unsigned *sum, const window &words, const unsigned *polynomial,
                                    unsigned first, unsigned lane) {
        constexpr unsigned THIRD = WORDS / 3;
        if (lane >= THIRD) return;
        unsigned parts[3] = {};
        for (unsigned ahead = 0; ahead < WORDS; ahead += 16) {
            unsigned chosen = polynomial[(first + ahead) / 32] >> (first + ahead) % 32 & 0xffff;
            for (; chosen; chosen &= chosen - 1)
                for (unsigned i = 0; i < 3; i++)
                    parts[i] ^= words[ahead + __builtin_ctz(chosen) + i * THIRD + lane];
        }
        for (unsigned i = 0; i < 3; i++) sum[i * THIRD + lane] ^= parts[i];
    }

    /* The table has a jump for each value but 0 of each byte of a twister's number. */
    ANYWHERE static void seed(const rand_job &job, window &words, unsigned twister) {
        each_lane([&](unsigned lane) {
            if (lane) return;
            unsigned value = words[0] = job.seed.value ^ job.seed.value >> 32;
            for (unsigned i = 1; i < WORDS; i++)
                words[i] = value = 1812433253 * (value ^ value >> 30) + i;
        });
        await_lanes();
        const auto *jumps = static_cast<const unsigned *>(job.constants);
        for (; twister; twister /= 256, jumps += 255 * WORDS)
            if (twister % 256) jump(words, jumps + (twister % 256 - 1) * WORDS);
        for (uint64_t i = 0; i < job.progress.twists; i++) twist(words);
    }

    /* Row 0 has eight single words. The others lie in runs of 56 between these, 7 to a column. */
    ANYWHERE static unsigned tempered(const window &words, unsigned row, unsigned column) {
        static constexpr unsigned singles[] = {0, 113, 170, 283, 340, 397, 510, 567};
        static constexpr unsigned runs[] = {1, 57, 114, 171, 227, 284, 341, 398, 454, 511, 568};
        unsigned word =
            words[row ? runs[(row - 1) / 7] + column * 7 + (row - 1) % 7 : singles[column]];
        word ^= word >> 11;
        word ^= word << 7 & 0x9d2c5680;
        word ^= word << 15 & 0xefc60000;
        return word ^ word >> 18;
    }

    /* One draw gives both ends: the head from its front, and the tail backwards from its back. */
    ANYWHERE static void draw_ends(const rand_job &job, rand_form form, const unsigned *in,
                                   const output_groups &groups) {
        alignas(double) char outputs[2 * sizeof(double)];
        draw<E>(job, form, in, outputs, groups.width);
        for (unsigned i = 0; i + 1 < groups.width; i++) {
            const char *backwards = outputs + (groups.width - 1 - i) * groups.size;
            if (i < groups.head)
                memcpy(groups.out + i * groups.size, outputs + i * groups.size, groups.size);
            if (i < groups.tail)
                memcpy(groups.address(groups.whole) + i * groups.size, backwards, groups.size);
        }
    }

    /* `origin` is the group that the twister's first draw would make. It may wrap below 0. */
    ANYWHERE static void draw_all(const rand_job &job, rand_form form, const window &words,
                                  const output_groups &groups, size_t origin) {
        unsigned draw_words = shape_of(E, form).words;
        each_word([&](unsigned place) {
            unsigned turn = place / OWN_COLUMNS, column = place % OWN_COLUMNS;
            size_t group = origin + turn * COLUMNS + column;
            if (turn * COLUMNS >= draws_per_twist(draw_words) ||
                group >= groups.whole + groups.has_ends())
                return;
            unsigned in[MOST_DRAW_WORDS] = {};
            for (unsigned i = 0; i < draw_words; i++)
                in[i] = tempered(words, turn * draw_words + i, column);
            if (group < groups.whole)
                draw<E>(job, form, in, groups.address(group), groups.width);
            else
                draw_ends(job, form, in, groups);
        });
    }

    ANYWHERE static void run_block(const rand_job &job, rand_form form, size_t block) {
        draw_shape shape = shape_of(E, form);
        output_groups groups(job, form, shape.outputs);
        size_t first = first_draw(job.progress, shape.words),
               draws = groups.whole + groups.has_ends();
        size_t own = block * OWN_COLUMNS, each = draws_per_twist(shape.words);
        bool has_draws = (own + OWN_COLUMNS - 1 - first) % COLUMNS < draws + OWN_COLUMNS - 1;
        bool twists = first == 0 || first + draws > each;
        mt19937_state &state = static_cast<mt19937_state *>(job.states)[block];
        bool seeded = state.epoch == job.seed.epoch;
        if (!has_draws && !(seeded && twists)) return;

        BLOCK_SHARED window words;
        if (seeded)
            each_word([&](unsigned i) { words[i] = state.words[i]; });
        else
            seed(job, words, block);
        for (size_t done = 0; done < first + draws; done += each) {
            if (done >= first) twist(words);
            draw_all(job, form, words, groups, done + own - first);
        }
        each_word([&](unsigned i) {
            state.words[i] = words[i];
            if (i == 0) state.epoch = job.seed.epoch;
        });
    }
};

#endif
