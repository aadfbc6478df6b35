/* The calls that fill memory. */
#include "libs/common/elements.h"
#include "libs/rand/submit.h"

#include <math.h>

/* Takes a job that has only its distribution. As in ROCm, a null `out` asks for nothing. */
static rocrand_status generate(rocrand_generator generator, void *out, size_t n,
                               struct rand_job job) {
    if (!generator) return ROCRAND_STATUS_NOT_CREATED;
    if (job.form == RAND_BITS64 && rand_word_bytes(generator->engine) != 8)
        return ROCRAND_STATUS_TYPE_ERROR;
    if (n % generator->dimensions) return ROCRAND_STATUS_LENGTH_NOT_MULTIPLE;
    job.engine = generator->engine;
    job.out = out;
    job.count = out ? n / generator->dimensions : 0;
    job.dimensions = generator->dimensions;
    job.scrambled = generator->scrambled;
    job.seed = generator->seed;
    job.progress = generator->progress;
    hipError_t error = rand_submit(generator, &job);
    if (error)
        return error == hipErrorOutOfMemory ? ROCRAND_STATUS_ALLOCATION_FAILED
                                            : ROCRAND_STATUS_LAUNCH_FAILURE;
    if (out) generator->progress = generator->facts.progress_after(&job);
    return ROCRAND_STATUS_SUCCESS;
}

static struct rand_job plain(enum rand_form form) { return (struct rand_job){.form = form}; }

static struct rand_job normal(enum rand_form form, double mean, double deviation) {
    return (struct rand_job){.form = form, .mean = mean, .deviation = deviation};
}

static struct rand_job log_normal(enum rand_form form, double mean, double deviation) {
    return (struct rand_job){
        .form = form, .mean = mean, .deviation = deviation, .exponential = true};
}

static double value_of(half number) {
    float value;
    elements_widen(HIP_R_16F, &value, &number, 1, 1);
    return value;
}

rocrand_status rocrand_initialize_generator(rocrand_generator generator) {
    return generate(generator, NULL, 0, plain(RAND_BITS32));
}

rocrand_status rocrand_generate(rocrand_generator generator, unsigned *out, size_t n) {
    return generate(generator, out, n, plain(RAND_BITS32));
}

rocrand_status rocrand_generate_char(rocrand_generator generator, unsigned char *out, size_t n) {
    return generate(generator, out, n, plain(RAND_BITS8));
}

rocrand_status rocrand_generate_short(rocrand_generator generator, unsigned short *out, size_t n) {
    return generate(generator, out, n, plain(RAND_BITS16));
}

rocrand_status rocrand_generate_long_long(rocrand_generator generator, unsigned long long *out,
                                          size_t n) {
    return generate(generator, out, n, plain(RAND_BITS64));
}

rocrand_status rocrand_generate_uniform(rocrand_generator generator, float *out, size_t n) {
    return generate(generator, out, n, plain(RAND_UNIFORM_FLOAT));
}

rocrand_status rocrand_generate_uniform_double(rocrand_generator generator, double *out, size_t n) {
    return generate(generator, out, n, plain(RAND_UNIFORM_DOUBLE));
}

rocrand_status rocrand_generate_uniform_half(rocrand_generator generator, half *out, size_t n) {
    return generate(generator, out, n, plain(RAND_UNIFORM_HALF));
}

rocrand_status rocrand_generate_normal(rocrand_generator generator, float *out, size_t n,
                                       float mean, float stddev) {
    return generate(generator, out, n, normal(RAND_NORMAL_FLOAT, mean, stddev));
}

rocrand_status rocrand_generate_normal_double(rocrand_generator generator, double *out, size_t n,
                                              double mean, double stddev) {
    return generate(generator, out, n, normal(RAND_NORMAL_DOUBLE, mean, stddev));
}

rocrand_status rocrand_generate_normal_half(rocrand_generator generator, half *out, size_t n,
                                            half mean, half stddev) {
    return generate(generator, out, n, normal(RAND_NORMAL_HALF, value_of(mean), value_of(stddev)));
}

rocrand_status rocrand_generate_log_normal(rocrand_generator generator, float *out, size_t n,
                                           float mean, float stddev) {
    return generate(generator, out, n, log_normal(RAND_NORMAL_FLOAT, mean, stddev));
}

rocrand_status rocrand_generate_log_normal_double(rocrand_generator generator, double *out,
                                                  size_t n, double mean, double stddev) {
    return generate(generator, out, n, log_normal(RAND_NORMAL_DOUBLE, mean, stddev));
}

rocrand_status rocrand_generate_log_normal_half(rocrand_generator generator, half *out, size_t n,
                                                half mean, half stddev) {
    return generate(generator, out, n,
                    log_normal(RAND_NORMAL_HALF, value_of(mean), value_of(stddev)));
}

rocrand_status rocrand_generate_poisson(rocrand_generator generator, unsigned *out, size_t n,
                                        double lambda) {
    if (!generator) return ROCRAND_STATUS_NOT_CREATED;
    if (!(lambda > 0) || isinf(lambda)) return ROCRAND_STATUS_OUT_OF_RANGE;
    if (lambda > POISSON_TABLE_MOST_LAMBDA)
        return generate(generator, out, n, normal(RAND_POISSON_BY_NORMAL, lambda, sqrt(lambda)));
    struct poisson_table *table = &generator->poisson;
    if (table->lambda != lambda)
        poisson_table_fill(table, lambda, rand_is_sobol(generator->engine));
    struct rand_job job = plain(RAND_POISSON_BY_TABLE);
    job.table.size = table->size;
    job.table.offset = table->first_value;
    return generate(generator, out, n, job);
}
