/* One call that fills memory, as the library's C side hands it to the kernels.
 *
 * An engine gives words of 32 or 64 bits. A draw turns a few words into a few outputs. Which words
 * go to which outputs decides the numbers that a seed gives, so it follows rocRAND 4 exactly. */
#ifndef ANYHIP_LIBS_RAND_JOB_H
#define ANYHIP_LIBS_RAND_JOB_H

#include <rocrand/rocrand.h>

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
#define RAND_PURE constexpr
extern "C" {
#else
#define RAND_PURE static inline
#endif

enum rand_engine {
    RAND_XORWOW,
    RAND_MRG32K3A,
    RAND_MRG31K3P,
    RAND_LFSR113,
    RAND_PHILOX,
    RAND_THREEFRY2X32,
    RAND_THREEFRY4X32,
    RAND_THREEFRY2X64,
    RAND_THREEFRY4X64,
    RAND_SOBOL32,
    RAND_SOBOL64,
    RAND_MTGP32,
    RAND_MT19937,
    RAND_ENGINES
};

enum rand_form {
    RAND_BITS8,
    RAND_BITS16,
    RAND_BITS32,
    RAND_BITS64,
    RAND_UNIFORM_HALF,
    RAND_UNIFORM_FLOAT,
    RAND_UNIFORM_DOUBLE,
    RAND_NORMAL_HALF,
    RAND_NORMAL_FLOAT,
    RAND_NORMAL_DOUBLE,
    RAND_POISSON_BY_TABLE,
    RAND_POISSON_BY_NORMAL,
    RAND_FORMS
};

struct rand_seed {
    uint64_t value;
    unsigned wide[4]; /* LFSR113's */
    uint64_t offset;
    /* Grows with each restart. A state from another epoch is seeded by the first job that needs
     * it, so a short job does not pay for all states. */
    uint64_t epoch;
};

/* What the jobs since the last restart have consumed. */
struct rand_progress {
    uint64_t used;       /* each layout has its own unit */
    unsigned draw_words; /* MT19937: of the last job */
    uint64_t twists;     /* MT19937 */
};

struct rand_job {
    enum rand_engine engine;
    enum rand_form form;
    void *out;
    size_t count; /* in each dimension */
    unsigned dimensions;
    bool scrambled;
    double mean, deviation;
    bool exponential; /* makes a normal form log-normal */
    struct rocrand_discrete_distribution_st table;
    struct rand_seed seed;
    struct rand_progress progress;
    const void *constants; /* direction vectors, MTGP's parameters or MT19937's jumps */
    void *states;          /* all zero before the first job */
};

RAND_PURE bool rand_is_sobol(enum rand_engine engine) {
    return engine == RAND_SOBOL32 || engine == RAND_SOBOL64;
}

RAND_PURE unsigned rand_word_bytes(enum rand_engine engine) {
    return engine == RAND_THREEFRY2X64 || engine == RAND_THREEFRY4X64 || engine == RAND_SOBOL64 ? 8
                                                                                                : 4;
}

struct rand_engine_facts {
    bool present; /* old headers of AMD's lack some engines */
    size_t state_bytes;
    struct rand_progress (*progress_after)(const struct rand_job *job);
    hipError_t (*launch)(const struct rand_job *job, hipStream_t stream);
    void (*run_on_host)(const struct rand_job *job);
};

struct rand_engine_facts rand_engine_facts(enum rand_engine engine);

/* Copies in stream order. Unlike hipMemcpyAsync it never reads `from` later, even in a graph. */
hipError_t rand_upload(void *to, const void *from, size_t bytes, hipStream_t stream);

/* AMD's table, which only C++ can include. */
const void *rand_mtgp_parameters(size_t *bytes);

#ifdef __cplusplus
}
#endif

#endif
