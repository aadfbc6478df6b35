/* A fixed series of calls, whose results AMD's own library has given too. */
#ifndef ANYHIP_TESTS_HIPRAND_SCRIPT_H
#define ANYHIP_TESTS_HIPRAND_SCRIPT_H

#include <rocrand/rocrand.h>

#include <stdbool.h>
#include <stdint.h>

enum form {
    INTS,
    CHARS,
    SHORTS,
    LONGS,
    FLOATS,
    DOUBLES,
    HALVES,
    POISSON,
    HUGE_POISSON,
    NORMAL_FLOATS,
    NORMAL_DOUBLES,
    NORMAL_HALVES,
    LOG_FLOATS,
    LOG_DOUBLES,
    LOG_HALVES,
    FORMS
};

/* Numbers depend on the address, so a step starts `skew` outputs after an aligned one. */
struct step {
    enum form form;
    size_t skew, count;
};

enum { STEPS = 2 * FORMS + 2, MOST_BYTES = 1 << 20 };

struct step step_of(rocrand_rng_type type, int number);
void configure(rocrand_generator generator, rocrand_rng_type type);
rocrand_status perform(rocrand_generator generator, struct step step, void *aligned);

size_t bytes_of(enum form form);
/* Whether the outputs are the same bits on every device. If not, they have a real value. */
bool is_exact(enum form form);
double real_at(enum form form, const void *outputs, size_t index);

struct digest {
    uint64_t exact;         /* a hash */
    double doubles, others; /* weighted sums */
};

/* Of all steps, on a blocking host generator. */
struct digest digest_of(rocrand_generator generator, rocrand_rng_type type);

#endif
