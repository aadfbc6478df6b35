/* Starting hipcc costs far more than one more kernel does, so each round takes two batches: one
 * that drops each part alone, and one that drops ever more of those that were not needed. */
#include "fuzz/shrink.h"

#include <stdio.h>

typedef ARRAY(unsigned) part_array;

struct shrinker {
    struct setup setup;
    struct recipe *recipe;
    const struct verdict *verdict;
    struct generated whole;
};

static bool still_fails(const struct shrinker *shrinker, const struct batch *batch, size_t index) {
    struct verdict verdict = batch_judge(batch, index);
    text_free(&verdict.details);
    return verdict.fault == shrinker->verdict->fault && verdict.place == shrinker->verdict->place;
}

static part_array parts_left(const struct shrinker *shrinker, bool statements) {
    part_array left = {0};
    for (unsigned i = 0; i < shrinker->whole.parts.count && i < MAX_PARTS;) {
        const struct part *part = &shrinker->whole.parts.items[i];
        bool dropped = shrinker->recipe->dropped[i];
        if (!dropped && part->is_statement == statements) ARRAY_PUSH(&left, i);
        i = dropped ? part->end : i + 1;
    }
    return left;
}

static part_array needless_parts(const struct shrinker *shrinker, part_array candidates) {
    struct batch batch = {.setup = &shrinker->setup};
    ARRAY_FOR_EACH (part, &candidates) {
        struct recipe smaller = *shrinker->recipe;
        smaller.dropped[*part] = true;
        batch_add(&batch, &smaller);
    }
    part_array needless = {0};
    if (candidates.count > 0 && batch_build(&batch)) {
        unsigned covered = 0;
        for (size_t i = 0; i < candidates.count; i++) {
            unsigned part = candidates.items[i];
            if (part < covered || !still_fails(shrinker, &batch, i)) continue;
            ARRAY_PUSH(&needless, part);
            covered = shrinker->whole.parts.items[part].end;
        }
    }
    batch_free(&batch);
    return needless;
}

/* Drops as many as can go together, from the front, and returns their number. */
static size_t drop_together(const struct shrinker *shrinker, part_array needless) {
    struct batch batch = {.setup = &shrinker->setup};
    struct recipe smaller = *shrinker->recipe;
    ARRAY_FOR_EACH (part, &needless) {
        smaller.dropped[*part] = true;
        batch_add(&batch, &smaller);
    }
    size_t count = needless.count > 0 && batch_build(&batch) ? needless.count : 0;
    while (count > 0 && !still_fails(shrinker, &batch, count - 1)) count--;
    for (size_t i = 0; i < count; i++) shrinker->recipe->dropped[needless.items[i]] = true;
    batch_free(&batch);
    return count;
}

static void shrink_parts(const struct shrinker *shrinker, bool statements) {
    part_array candidates = parts_left(shrinker, statements);
    while (candidates.count > 0) {
        part_array needless = needless_parts(shrinker, candidates);
        size_t dropped = drop_together(shrinker, needless);
        fprintf(stderr, "dropped %zu of %zu %s\n", dropped, candidates.count,
                statements ? "statements" : "expressions");
        /* What was needed before is rarely needless now, and would cost a trial each round. */
        candidates.count = 0;
        for (size_t i = dropped + 1; i < needless.count; i++)
            ARRAY_PUSH(&candidates, needless.items[i]);
        ARRAY_FREE(&needless);
    }
    ARRAY_FREE(&candidates);
}

void shrink(const struct setup *setup, struct recipe *recipe, const struct verdict *verdict) {
    struct shrinker shrinker = {*setup, recipe, verdict, generate_kernel(recipe, "whole")};
    if (verdict->place != ON_SCALAR)
        for (enum place place = ON_HOST; place < PLACE_COUNT; place++)
            shrinker.setup.places[place] = place == verdict->place;
    shrink_parts(&shrinker, true);
    shrink_parts(&shrinker, true);
    shrink_parts(&shrinker, false);
    generated_free(&shrinker.whole);
}
