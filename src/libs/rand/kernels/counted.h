/* Philox and Threefry: one sequence, in which a counter gives WORDS words. There is no state in
 * memory, and `used` counts words. */
#ifndef ANYHIP_LIBS_RAND_KERNELS_COUNTED_H
#define ANYHIP_LIBS_RAND_KERNELS_COUNTED_H

#include "libs/rand/kernels/layout.h"

template <rand_engine E, class Engine, unsigned WORDS> struct counted_layout {
    static constexpr size_t state_bytes = 0;
    static constexpr unsigned ROCM_THREADS = 1024 * LANES;

    ANYWHERE static output_groups groups_of(const rand_job &job, rand_form form) {
        draw_shape shape = shape_of(E, form);
        return {job, form, WORDS / shape.words * shape.outputs};
    }

    /* A lane for each whole group, one for the tail, and one for the head. */
    ANYWHERE static size_t blocks(const rand_job &job) {
        output_groups groups = groups_of(job, job.form);
        return divide_up(groups.whole + (groups.has_ends() ? 2 : 0), LANES);
    }

    static rand_progress progress_after(const rand_job &job) {
        draw_shape shape = shape_of(E, job.form);
        return {job.progress.used + divide_up(job.count, shape.outputs) * shape.words, 0, 0};
    }

    /* rocRAND's first thread skips the words that it has used for the head. Its others estimate
     * that number, each engine in its own way. */
    ANYWHERE static unsigned words_of_head(draw_shape shape, unsigned head, size_t group) {
        if (group % ROCM_THREADS == 0) return divide_up(head, shape.outputs) * shape.words;
        return E == RAND_PHILOX ? head : head / shape.outputs * shape.words;
    }

    /* Reads WORDS words, from `position` words after the offset. */
    ANYWHERE static void read(const rand_seed &seed, uint64_t position,
                              word_of<E> (&words)[WORDS]) {
        position += seed.offset % WORDS;
        Engine engine(seed.value, 0, seed.offset / WORDS * WORDS);
        engine.discard(position / WORDS * WORDS);
        word_of<E> both[2 * WORDS] = {};
        next_words(engine, both);
        unsigned shift = position % WORDS;
        if (shift) next_words(engine, both + WORDS);
        /* Choices among constant indices keep the words in registers. */
        for (unsigned i = 0; i < WORDS; i++) {
            words[i] = both[i];
            for (unsigned by = 1; by < WORDS; by++)
                words[i] = shift == by ? both[i + by] : words[i];
        }
    }

    ANYWHERE static void next_words(Engine &engine, word_of<E> *words) {
        if constexpr (WORDS == 2) {
            auto next = engine.next2();
            memcpy(words, &next, sizeof next);
        } else {
            auto next = engine.next4();
            memcpy(words, &next, sizeof next);
        }
    }

    ANYWHERE static void draw_group(const rand_job &job, rand_form form, const word_of<E> *words,
                                    char *out, unsigned count) {
        draw_shape shape = shape_of(E, form);
        for (unsigned i = 0; i < WORDS / shape.words; i++)
            if (unsigned done = i * shape.outputs; done < count)
                draw<E>(job, form, words + i * shape.words, out + done * output_bytes(form),
                        count - done);
    }

    ANYWHERE static void run_block(const rand_job &job, rand_form form, size_t block) {
        output_groups groups = groups_of(job, form);
        each_lane([&](unsigned lane) {
            size_t group = block * LANES + lane;
            if (group > groups.whole + 1) return;
            bool is_head = group > groups.whole;
            uint64_t skipped =
                is_head ? 0 : group * WORDS + words_of_head(shape_of(E, form), groups.head, group);
            word_of<E> words[WORDS];
            read(job.seed, job.progress.used + skipped, words);
            if (group < groups.whole)
                draw_group(job, form, words, groups.address(group), groups.width);
            else
                draw_group(job, form, words, is_head ? groups.out : groups.address(group),
                           is_head ? groups.head : groups.tail);
        });
    }
};

#endif
