#include "libs/rand/generator.h"

#include "libs/common/unsupported.h"
#include "libs/rand/tables.h"

#include <stdlib.h>

static const struct generator_kind {
    rocrand_rng_type type;
    const char *name;
    enum rand_engine engine;
    bool scrambled;
} kinds[] = {
#define KIND(type, engine, scrambled)                                                              \
    {ROCRAND_RNG_##type, "in this build, ROCRAND_RNG_" #type, engine, scrambled}
    KIND(PSEUDO_DEFAULT, RAND_XORWOW, false),
    KIND(PSEUDO_XORWOW, RAND_XORWOW, false),
    KIND(PSEUDO_MRG32K3A, RAND_MRG32K3A, false),
    KIND(PSEUDO_MRG31K3P, RAND_MRG31K3P, false),
    KIND(PSEUDO_LFSR113, RAND_LFSR113, false),
    KIND(PSEUDO_PHILOX4_32_10, RAND_PHILOX, false),
    KIND(PSEUDO_THREEFRY2_32_20, RAND_THREEFRY2X32, false),
    KIND(PSEUDO_THREEFRY4_32_20, RAND_THREEFRY4X32, false),
    KIND(PSEUDO_THREEFRY2_64_20, RAND_THREEFRY2X64, false),
    KIND(PSEUDO_THREEFRY4_64_20, RAND_THREEFRY4X64, false),
    KIND(PSEUDO_MTGP32, RAND_MTGP32, false),
    KIND(PSEUDO_MT19937, RAND_MT19937, false),
    KIND(QUASI_DEFAULT, RAND_SOBOL32, false),
    KIND(QUASI_SOBOL32, RAND_SOBOL32, false),
    KIND(QUASI_SCRAMBLED_SOBOL32, RAND_SOBOL32, true),
    KIND(QUASI_SOBOL64, RAND_SOBOL64, false),
    KIND(QUASI_SCRAMBLED_SOBOL64, RAND_SOBOL64, true),
#undef KIND
};
enum { KINDS = sizeof kinds / sizeof *kinds };

/* A smaller word would leave its part of LFSR113 at zero. These are also the default seed. */
static const unsigned least_wide_seed[4] = {2, 8, 16, 128};

static rocrand_status restart(rocrand_generator generator) {
    generator->seed.epoch++;
    generator->progress = (struct rand_progress){0};
    return ROCRAND_STATUS_SUCCESS;
}

static void set_wide_seed(rocrand_generator generator, const unsigned words[4],
                          int words_to_raise) {
    for (int i = 0; i < 4; i++) {
        bool raise = i < words_to_raise && words[i] < least_wide_seed[i];
        generator->seed.wide[i] = words[i] + (raise ? least_wide_seed[i] : 0);
    }
}

static bool is_present(enum rand_engine engine) {
    bool needs_tables = rand_is_sobol(engine) || engine == RAND_MT19937;
    return rand_engine_facts(engine).present && (!needs_tables || rand_has_tables());
}

static rocrand_status create(rocrand_generator *generator, rocrand_rng_type type,
                             enum rand_runner runner) {
    static atomic_bool reported[KINDS];
    const struct generator_kind *kind = kinds;
    while (kind < kinds + KINDS && kind->type != type) kind++;
    if (kind == kinds + KINDS) return ROCRAND_STATUS_TYPE_ERROR;
    if (!generator) return ROCRAND_STATUS_OUT_OF_RANGE;
    if (!is_present(kind->engine)) {
        report_unsupported(&reported[kind - kinds], kind->name);
        return ROCRAND_STATUS_TYPE_ERROR;
    }
    rocrand_generator made = calloc(1, sizeof *made);
    if (!made) return ROCRAND_STATUS_ALLOCATION_FAILED;
    made->engine = kind->engine;
    made->facts = rand_engine_facts(kind->engine);
    made->scrambled = kind->scrambled;
    made->runner = runner;
    made->dimensions = 1;
    set_wide_seed(made, least_wide_seed, 0);
    *generator = made;
    return restart(made);
}

rocrand_status rocrand_create_generator(rocrand_generator *generator, rocrand_rng_type type) {
    return create(generator, type, RAND_BY_DEVICE);
}

rocrand_status rocrand_create_generator_host(rocrand_generator *generator, rocrand_rng_type type) {
    return create(generator, type, RAND_BY_HOST_IN_STREAM);
}

rocrand_status rocrand_create_generator_host_blocking(rocrand_generator *generator,
                                                      rocrand_rng_type type) {
    return create(generator, type, RAND_BY_CALLER);
}

rocrand_status rocrand_destroy_generator(rocrand_generator generator) {
    if (!generator) return ROCRAND_STATUS_SUCCESS;
    /* ROCm waits when it frees states, and programs then read the numbers. */
    if (generator->runner == RAND_BY_HOST_IN_STREAM && generator->memory)
        (void)hipDeviceSynchronize();
    rand_memory_retire(generator->memory);
    free(generator);
    return ROCRAND_STATUS_SUCCESS;
}

rocrand_status rocrand_set_stream(rocrand_generator generator, hipStream_t stream) {
    if (!generator) return ROCRAND_STATUS_NOT_CREATED;
    generator->stream = stream;
    return ROCRAND_STATUS_SUCCESS;
}

rocrand_status rocrand_set_seed(rocrand_generator generator, unsigned long long seed) {
    if (!generator) return ROCRAND_STATUS_NOT_CREATED;
    if (rand_is_sobol(generator->engine)) return ROCRAND_STATUS_SUCCESS;
    generator->seed.value = seed;
    set_wide_seed(generator, (unsigned[]){seed, seed >> 16, seed >> 32, seed >> 48}, 2);
    return restart(generator);
}

rocrand_status rocrand_set_seed_uint4(rocrand_generator generator, uint4 seed) {
    if (!generator) return ROCRAND_STATUS_NOT_CREATED;
    if (generator->engine != RAND_LFSR113) return ROCRAND_STATUS_TYPE_ERROR;
    set_wide_seed(generator, (unsigned[]){seed.x, seed.y, seed.z, seed.w}, 4);
    return restart(generator);
}

rocrand_status rocrand_set_offset(rocrand_generator generator, unsigned long long offset) {
    if (!generator) return ROCRAND_STATUS_NOT_CREATED;
    if (generator->engine == RAND_MTGP32 || generator->engine == RAND_MT19937)
        return ROCRAND_STATUS_TYPE_ERROR;
    generator->seed.offset = offset;
    return restart(generator);
}

static bool accepts(rocrand_generator generator, rocrand_ordering order) {
    if (rand_is_sobol(generator->engine)) return order == ROCRAND_ORDERING_QUASI_DEFAULT;
    switch (order) {
    case ROCRAND_ORDERING_PSEUDO_BEST:
    case ROCRAND_ORDERING_PSEUDO_DEFAULT:
    case ROCRAND_ORDERING_PSEUDO_LEGACY: return true;
    case ROCRAND_ORDERING_PSEUDO_SEEDED: return generator->engine == RAND_XORWOW;
    case ROCRAND_ORDERING_PSEUDO_DYNAMIC:
        return generator->runner == RAND_BY_DEVICE && generator->engine != RAND_MT19937;
    default: return false;
    }
}

/* In ROCm only the dynamic ordering differs from the default, and that one may be any order. */
rocrand_status rocrand_set_ordering(rocrand_generator generator, rocrand_ordering order) {
    if (!generator) return ROCRAND_STATUS_NOT_CREATED;
    return accepts(generator, order) ? restart(generator) : ROCRAND_STATUS_OUT_OF_RANGE;
}

rocrand_status rocrand_set_quasi_random_generator_dimensions(rocrand_generator generator,
                                                             unsigned dimensions) {
    if (!generator) return ROCRAND_STATUS_NOT_CREATED;
    if (!rand_is_sobol(generator->engine)) return ROCRAND_STATUS_TYPE_ERROR;
    if (dimensions < 1 || dimensions > SOBOL_DIMENSIONS) return ROCRAND_STATUS_OUT_OF_RANGE;
    generator->dimensions = dimensions;
    return restart(generator);
}

/* AMD's C++ wrappers throw unless the library has the version of their header. */
rocrand_status rocrand_get_version(int *version) {
    if (!version) return ROCRAND_STATUS_OUT_OF_RANGE;
    *version = ROCRAND_VERSION;
    return ROCRAND_STATUS_SUCCESS;
}
