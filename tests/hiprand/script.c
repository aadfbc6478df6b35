#include "hiprand/script.h"

#include <math.h>
#include <string.h>

/* Every form aligned and then skewed, more numbers than there are states, and a few after them.
 * Each eight numbers of MT19937 cost a long jump. */
struct step step_of(rocrand_rng_type type, int number) {
    bool few = type == ROCRAND_RNG_PSEUDO_MT19937;
    if (number < FORMS) return (struct step){number, 0, few ? 12 : 801};
    if (number < 2 * FORMS) return (struct step){number - FORMS, 1, few ? 24 : 306};
    return (struct step){INTS, 0, number == 2 * FORMS && !few ? 140001 : 9};
}

/* A generator that lacks a setting refuses it. */
void configure(rocrand_generator generator, rocrand_rng_type type) {
    (void)rocrand_set_seed(generator, 0x123456789abcdef);
    (void)rocrand_set_offset(generator, type >= ROCRAND_RNG_QUASI_DEFAULT ? 1000003 : 393001);
    (void)rocrand_set_quasi_random_generator_dimensions(generator, 3);
}

size_t bytes_of(enum form form) {
    static const size_t bytes[FORMS] = {4, 1, 2, 8, 4, 8, 2, 4, 4, 4, 8, 2, 4, 8, 2};
    return bytes[form];
}

rocrand_status perform(rocrand_generator generator, struct step step, void *aligned) {
    const half one = {0x3c00}, quarter = {0x3400};
    void *out = (char *)aligned + step.skew * bytes_of(step.form);
    size_t n = step.count;
    switch (step.form) {
    case INTS: return rocrand_generate(generator, out, n);
    case CHARS: return rocrand_generate_char(generator, out, n);
    case SHORTS: return rocrand_generate_short(generator, out, n);
    case LONGS: return rocrand_generate_long_long(generator, out, n);
    case FLOATS: return rocrand_generate_uniform(generator, out, n);
    case DOUBLES: return rocrand_generate_uniform_double(generator, out, n);
    case HALVES: return rocrand_generate_uniform_half(generator, out, n);
    case POISSON: return rocrand_generate_poisson(generator, out, n, step.skew ? 4000 : 2.5);
    case HUGE_POISSON: return rocrand_generate_poisson(generator, out, n, 4001);
    case NORMAL_FLOATS: return rocrand_generate_normal(generator, out, n, 1, 0.25F);
    case NORMAL_DOUBLES: return rocrand_generate_normal_double(generator, out, n, 1, 0.25);
    case NORMAL_HALVES: return rocrand_generate_normal_half(generator, out, n, one, quarter);
    case LOG_FLOATS: return rocrand_generate_log_normal(generator, out, n, 1, 0.25F);
    case LOG_DOUBLES: return rocrand_generate_log_normal_double(generator, out, n, 1, 0.25);
    default: return rocrand_generate_log_normal_half(generator, out, n, one, quarter);
    }
}

bool is_exact(enum form form) { return form < NORMAL_FLOATS; }

double real_at(enum form form, const void *outputs, size_t index) {
    if (bytes_of(form) == 8) return ((const double *)outputs)[index];
    if (bytes_of(form) == 4) return ((const float *)outputs)[index];
    int bits = ((const half *)outputs)[index].x, exponent = bits >> 10 & 31;
    double size = exponent ? ldexp(1024 + bits % 1024, exponent - 25) : ldexp(bits % 1024, -24);
    return bits >> 15 ? -size : size;
}

struct digest digest_of(rocrand_generator generator, rocrand_rng_type type) {
    static _Alignas(64) unsigned char out[MOST_BYTES];
    struct digest digest = {0};
    configure(generator, type);
    for (int number = 0; number < STEPS; number++) {
        struct step step = step_of(type, number);
        /* For the ends of a skewed array, AMD's host and device generators disagree. */
        if (type == ROCRAND_RNG_PSEUDO_MT19937) step.skew = 0;
        size_t size = bytes_of(step.form), span = step.skew + step.count + 16;
        memset(out, 0, span * size);
        digest.exact += perform(generator, step, out);
        double *sum = size == 8 ? &digest.doubles : &digest.others;
        if (is_exact(step.form))
            for (size_t i = 0; i < span * size; i++)
                digest.exact = (digest.exact ^ out[i]) * 0x100000001b3;
        else
            for (size_t i = 0; i < span; i++) *sum += real_at(step.form, out, i) * (double)(i % 7);
    }
    return digest;
}
