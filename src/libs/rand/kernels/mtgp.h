/* MTGP32 (Saito and Matsumoto): 512 twisters take turns, each with a draw for all its lanes. Every
 * job starts at the first twister, and drops the words that its last draws leave over. */
#ifndef ANYHIP_LIBS_RAND_KERNELS_MTGP_H
#define ANYHIP_LIBS_RAND_KERNELS_MTGP_H

#include "libs/rand/kernels/layout.h"

struct mtgp_layout {
    static constexpr rand_engine E = RAND_MTGP32;
    static constexpr unsigned TWISTERS = 512;
    struct mtgp_state {
        unsigned ring[MTGP_STATE], start;
        uint64_t epoch;
    };
    static constexpr size_t state_bytes = TWISTERS * sizeof(mtgp_state);

    ANYWHERE static size_t blocks(const rand_job &job) {
        output_groups groups(job, job.form, shape_of(E, job.form).outputs);
        return groups.has_ends() ? TWISTERS : least(divide_up(groups.whole, LANES), TWISTERS);
    }

    static rand_progress progress_after(const rand_job &job) { return job.progress; }

    ANYWHERE static void seed(mtgp_state &state, const mtgp32_fast_params &parameters,
                              unsigned value) {
        unsigned hidden = parameters.tbl[4] ^ parameters.tbl[8] << 16, fill = hidden;
        fill += fill >> 16;
        fill += fill >> 8;
        fill = (fill & 0xff) * 0x01010101;
        state.ring[0] = value;
        for (unsigned i = 1; i < MTGP_N; i++)
            state.ring[i] = value =
                (i == 1 ? hidden : fill) ^ (1812433253 * (value ^ value >> 30) + i);
        state.start = 0;
    }

    /* No lane reads what another writes in the same step. */
    ANYWHERE static unsigned step(mtgp_state &state, const mtgp32_fast_params &parameters,
                                  unsigned place) {
        auto at = [&](unsigned ahead) -> unsigned & {
            return state.ring[(place + ahead) % MTGP_STATE];
        };
        unsigned mixed = (at(0) & parameters.mask) ^ at(1);
        mixed ^= mixed << parameters.sh1;
        mixed ^= at(parameters.pos) >> parameters.sh2;
        unsigned word = at(MTGP_N) = mixed ^ parameters.tbl[mixed % 16];
        unsigned tempering = at(parameters.pos - 1);
        tempering ^= tempering >> 16;
        tempering ^= tempering >> 8;
        return word ^ parameters.tmp_tbl[tempering % 16];
    }

    /* The first two lanes of the turn after the whole groups make the head and the tail. */
    ANYWHERE static void store(const rand_job &job, rand_form form, const unsigned *in,
                               const output_groups &groups, size_t group) {
        size_t end = group - divide_up(groups.whole, LANES) * LANES;
        if (group < groups.whole)
            draw<E>(job, form, in, groups.address(group), groups.width);
        else if (groups.width > 1 && end < 2)
            draw<E>(job, form, in, end ? groups.address(groups.whole) : groups.out,
                    end ? groups.tail : groups.head);
    }

    ANYWHERE static void run_block(const rand_job &job, rand_form form, size_t block) {
        mtgp_state &state = static_cast<mtgp_state *>(job.states)[block];
        const auto &parameters = static_cast<const mtgp32_fast_params *>(job.constants)[block];
        each_lane([&](unsigned lane) {
            if (lane || state.epoch == job.seed.epoch) return;
            seed(state, parameters, (job.seed.value ^ job.seed.value >> 32) + block + 1);
            state.epoch = job.seed.epoch;
        });
        await_lanes();
        output_groups groups(job, form, shape_of(E, form).outputs);
        size_t turns = divide_up(groups.whole, LANES);
        unsigned start = state.start;
        BLOCK_SHARED unsigned words[MOST_DRAW_WORDS][LANES];
        /* If there are ends, every twister takes one more turn. */
        for (size_t turn = block; turn < turns + (groups.has_ends() ? TWISTERS : 0);
             turn += TWISTERS) {
            for (unsigned i = 0; i < shape_of(E, form).words; i++, start += LANES) {
                each_lane(
                    [&](unsigned lane) { words[i][lane] = step(state, parameters, start + lane); });
                await_lanes();
            }
            each_lane([&](unsigned lane) {
                unsigned in[MOST_DRAW_WORDS] = {};
                for (unsigned i = 0; i < shape_of(E, form).words; i++) in[i] = words[i][lane];
                store(job, form, in, groups, turn * LANES + lane);
            });
        }
        await_lanes();
        each_lane([&](unsigned lane) {
            if (lane == 0) state.start = start;
        });
    }
};

#endif
