/* Compares the engines with each other and with the host on random kernels. */
#include "base/file.h"
#include "code/host.h"
#include "fuzz/batch.h"
#include "fuzz/shrink.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Fewer kernels per file start hipcc more often; more make each one's compilation slower. */
enum { BATCH_SIZE = 50 };
enum { EXIT_USAGE = 2 };

static const char usage[] =
    "usage: fuzz [OPTIONS] FIRST LAST   tries the seeds from FIRST to LAST\n"
    "       fuzz [OPTIONS] SEED         tries one, and leaves its source and program\n"
    "  --lockstep    makes kernels whose lanes meet through memory\n"
    "  --shrink      makes one seed's failing kernel small\n"
    "  --on=PLACE    scalar, nvidia or a value of ANYHIP_ISA; may be repeated\n"
    "                (default: the scalar engine and each instruction set of this CPU)\n"
    "  --hipcc=FLAG  builds with this flag, such as -O0 or --offload-arch=gfx90a\n"
    "  --with=HIPCC  tests the anyhip of this hipcc, given by its absolute path\n"
    "  --save=DIR    only builds the range, as one batch in this folder\n"
    "  --write=DIR   only writes the range's source, as kernels.hip in this folder\n"
    "  --load=DIR    only runs a range that was saved, which needs no compiler\n";

struct options {
    struct setup setup;
    uint64_t seeds[2];
    unsigned seed_count;
    bool shrink, has_places;
    const char *save, *load, *write; /* folders */
};

static bool choose_place(struct options *options, const char *name) {
    options->has_places = true;
    for (enum place place = ON_SCALAR; place < PLACE_COUNT; place++)
        if (string_equals(name, place_name(place))) return options->setup.places[place] = true;
    return false;
}

static bool take_value(const char *argument, const char *prefix, const char **value) {
    const char *rest = string_after(argument, prefix);
    if (rest && *rest) *value = rest;
    return rest && *rest;
}

static bool parse_argument(struct options *options, const char *argument) {
    const char *place = string_after(argument, "--on="), *flag = string_after(argument, "--hipcc=");
    if (place) return choose_place(options, place);
    if (flag) {
        ARRAY_PUSH(&options->setup.hipcc_flags, flag);
        return true;
    }
    if (take_value(argument, "--with=", &options->setup.hipcc) ||
        take_value(argument, "--save=", &options->save) ||
        take_value(argument, "--write=", &options->write) ||
        take_value(argument, "--load=", &options->load))
        return true;
    if (string_equals(argument, "--lockstep")) return options->setup.lockstep = true;
    if (string_equals(argument, "--shrink")) return options->shrink = true;
    size_t digits = strspn(argument, "0123456789");
    if (digits == 0 || digits > 18 || argument[digits] || options->seed_count == 2) return false;
    options->seeds[options->seed_count++] = strtoull(argument, NULL, 10);
    return true;
}

static bool parse_options(struct options *options, int argc, char **argv) {
    for (int i = 1; i < argc; i++)
        if (!parse_argument(options, argv[i])) return false;
    if (!options->has_places) {
        bool *places = options->setup.places;
        places[ON_SCALAR] = true;
        for (enum place place = ON_SIMD; place < ON_NVIDIA; place++) {
            places[place] = host_offers(place - ON_SIMD) != NULL;
            if (!places[place]) printf("skipped %s: this CPU lacks it\n", place_name(place));
        }
    }
    if (options->save && options->load) return false;
    if (options->seed_count == 2) return !options->shrink && options->seeds[0] <= options->seeds[1];
    return options->seed_count == 1 && !options->save && !options->load && !options->write;
}

static void report(uint64_t seed, const struct generated *kernel, const struct verdict *verdict) {
    static const char *const faults[] = {[FAULT_DIFFERS] = "wrong result",
                                         [FAULT_FELL_BACK] = "fell back",
                                         [FAULT_FAILED] = "failed",
                                         [FAULT_HUNG] = "hung"};
    printf("seed %" PRIu64 "%s on %s: %s\n%s\n", seed, text_string(&kernel->features),
           place_name(verdict->place), faults[verdict->fault], text_string(&verdict->details));
    fflush(stdout);
}

struct tally {
    struct text failed_seeds;
    uint64_t tried, failed, inexact;
};

static struct batch batch_of_range(const struct setup *setup, uint64_t first, uint64_t last) {
    struct batch batch = {.setup = setup};
    for (uint64_t seed = first; seed <= last; seed++)
        batch_add(&batch, &(struct recipe){.seed = seed, .lockstep = setup->lockstep});
    return batch;
}

static void judge_batch(const struct batch *batch, uint64_t first, struct tally *tally) {
    for (size_t i = 0; i < batch->kernels.count; i++) {
        struct verdict verdict = batch_judge(batch, i);
        tally->tried++;
        tally->inexact += batch->kernels.items[i].inexact;
        if (verdict.fault != FAULT_NONE) {
            report(first + i, &batch->kernels.items[i], &verdict);
            text_format(&tally->failed_seeds, " %" PRIu64, first + i);
            tally->failed++;
        }
        text_free(&verdict.details);
    }
    printf("%" PRIu64 " kernels (%" PRIu64 " not on the host), %" PRIu64 " failed%s%s\n",
           tally->tried, tally->inexact, tally->failed, tally->failed ? ":" : "",
           text_string(&tally->failed_seeds));
    fflush(stdout);
}

static int try_range(const struct setup *setup, uint64_t first, uint64_t last) {
    struct tally tally = {0};
    bool built = true;
    for (uint64_t seed = first; built && seed <= last; seed += BATCH_SIZE) {
        struct batch batch =
            batch_of_range(setup, seed, last - seed < BATCH_SIZE ? last : seed + BATCH_SIZE - 1);
        built = batch_build(&batch);
        if (built) judge_batch(&batch, seed, &tally);
        batch_free(&batch);
    }
    if (built) folder_remove(setup->folder);
    text_free(&tally.failed_seeds);
    return built && tally.failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

static struct verdict try_recipe(const struct setup *setup, const struct recipe *recipe) {
    struct batch batch = {.setup = setup};
    batch_add(&batch, recipe);
    if (!batch_build(&batch)) exit(EXIT_FAILURE);
    struct verdict verdict = batch_judge(&batch, 0);
    if (verdict.fault != FAULT_NONE) report(recipe->seed, &batch.kernels.items[0], &verdict);
    text_free(&verdict.details);
    batch_free(&batch);
    return verdict;
}

static int try_seed(const struct setup *setup, uint64_t seed, bool wants_shrinking) {
    struct recipe recipe = {.seed = seed, .lockstep = setup->lockstep};
    struct verdict verdict = try_recipe(setup, &recipe);
    if (verdict.fault != FAULT_NONE && wants_shrinking) {
        shrink(setup, &recipe, &verdict);
        try_recipe(setup, &recipe);
    }
    printf("%s\nsource: %s/kernels.hip\nrun:    %s/program 0 device > output\n",
           verdict.fault == FAULT_NONE ? "passed" : "FAILED", setup->folder, setup->folder);
    return verdict.fault == FAULT_NONE ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* The name of a batch's folder holds its range, so that another range cannot be loaded. */
static int save_or_load(const struct options *options) {
    uint64_t first = options->seeds[0], last = options->seeds[1];
    struct setup setup = options->setup;
    char *folder =
        xformat("%s/%s%" PRIu64 "-%" PRIu64, options->save ? options->save : options->load,
                setup.lockstep ? "lockstep-" : "", first, last);
    setup.folder = folder;
    struct batch batch = batch_of_range(&setup, first, last);
    struct tally tally = {0};
    bool done = false;
    if (options->save && !folder_create(folder, 0755)) {
        perror(folder);
    } else if (options->save) {
        done = batch_build(&batch) && batch_save(&batch);
    } else if (batch_load(&batch)) {
        judge_batch(&batch, first, &tally);
        done = tally.failed == 0;
    }
    text_free(&tally.failed_seeds);
    batch_free(&batch);
    free(folder);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int write_range(const struct options *options) {
    struct setup setup = options->setup;
    setup.folder = options->write;
    struct batch batch = batch_of_range(&setup, options->seeds[0], options->seeds[1]);
    bool written = batch_write_source(&batch);
    batch_free(&batch);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int try_seeds(const struct options *options) {
    if (options->write) return write_range(options);
    if (options->save || options->load) return save_or_load(options);
    char *folder = folder_create_temporary(NULL);
    if (!folder) {
        perror("cannot create a temporary folder");
        return EXIT_FAILURE;
    }
    struct setup setup = options->setup;
    setup.folder = folder;
    int status = options->seed_count == 2 ? try_range(&setup, options->seeds[0], options->seeds[1])
                                          : try_seed(&setup, options->seeds[0], options->shrink);
    free(folder);
    return status;
}

int main(int argc, char **argv) {
    struct options options = {.setup.hipcc = FUZZ_HIPCC};
    int status = EXIT_USAGE;
    if (parse_options(&options, argc, argv))
        status = try_seeds(&options);
    else
        fputs(usage, stderr);
    ARRAY_FREE(&options.setup.hipcc_flags);
    return status;
}
