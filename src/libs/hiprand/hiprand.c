/* hipRAND's host API: other names and statuses for rocRAND's calls. */
#include <hiprand/hiprand.h>

static hiprandStatus_t status_of(rocrand_status status) {
    if (status == ROCRAND_STATUS_LAUNCH_FAILURE) return HIPRAND_STATUS_LAUNCH_FAILURE;
    if (status == ROCRAND_STATUS_INTERNAL_ERROR) return HIPRAND_STATUS_INTERNAL_ERROR;
    return (hiprandStatus_t)status;
}

/* 0, which rocRAND refuses, for a type that hipRAND lacks. */
static rocrand_rng_type rocrand_type(hiprandRngType_t type) {
    switch (type) {
    case HIPRAND_RNG_PSEUDO_DEFAULT: return ROCRAND_RNG_PSEUDO_DEFAULT;
    case HIPRAND_RNG_PSEUDO_XORWOW: return ROCRAND_RNG_PSEUDO_XORWOW;
    case HIPRAND_RNG_PSEUDO_MRG32K3A: return ROCRAND_RNG_PSEUDO_MRG32K3A;
    case HIPRAND_RNG_PSEUDO_MTGP32: return ROCRAND_RNG_PSEUDO_MTGP32;
    case HIPRAND_RNG_PSEUDO_MT19937: return ROCRAND_RNG_PSEUDO_MT19937;
    case HIPRAND_RNG_PSEUDO_PHILOX4_32_10: return ROCRAND_RNG_PSEUDO_PHILOX4_32_10;
    case HIPRAND_RNG_QUASI_DEFAULT: return ROCRAND_RNG_QUASI_DEFAULT;
    case HIPRAND_RNG_QUASI_SOBOL32: return ROCRAND_RNG_QUASI_SOBOL32;
    case HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32: return ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL32;
    case HIPRAND_RNG_QUASI_SOBOL64: return ROCRAND_RNG_QUASI_SOBOL64;
    case HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64: return ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL64;
    default: return 0;
    }
}

hiprandStatus_t hiprandGetVersion(int *version) { return status_of(rocrand_get_version(version)); }

hiprandStatus_t hiprandCreateGenerator(hiprandGenerator_t *generator, hiprandRngType_t type) {
    return status_of(rocrand_create_generator(generator, rocrand_type(type)));
}

hiprandStatus_t hiprandCreateGeneratorHost(hiprandGenerator_t *generator, hiprandRngType_t type) {
    return status_of(rocrand_create_generator_host_blocking(generator, rocrand_type(type)));
}

hiprandStatus_t hiprandGenerateSeeds(hiprandGenerator_t generator) {
    return status_of(rocrand_initialize_generator(generator));
}

hiprandStatus_t hiprandDestroyGenerator(hiprandGenerator_t generator) {
    return status_of(rocrand_destroy_generator(generator));
}

hiprandStatus_t hiprandSetStream(hiprandGenerator_t generator, hipStream_t stream) {
    return status_of(rocrand_set_stream(generator, stream));
}

hiprandStatus_t hiprandSetPseudoRandomGeneratorSeed(hiprandGenerator_t generator,
                                                    unsigned long long seed) {
    return status_of(rocrand_set_seed(generator, seed));
}

hiprandStatus_t hiprandSetGeneratorOffset(hiprandGenerator_t generator, unsigned long long offset) {
    return status_of(rocrand_set_offset(generator, offset));
}

hiprandStatus_t hiprandSetGeneratorOrdering(hiprandGenerator_t generator, hiprandOrdering_t order) {
    if (order != HIPRAND_ORDERING_QUASI_DEFAULT &&
        (order < HIPRAND_ORDERING_PSEUDO_BEST || order > HIPRAND_ORDERING_PSEUDO_DYNAMIC))
        return HIPRAND_STATUS_TYPE_ERROR;
    return status_of(rocrand_set_ordering(generator, (rocrand_ordering)order));
}

hiprandStatus_t hiprandSetQuasiRandomGeneratorDimensions(hiprandGenerator_t generator,
                                                         unsigned int dimensions) {
    return status_of(rocrand_set_quasi_random_generator_dimensions(generator, dimensions));
}

hiprandStatus_t hiprandGenerate(hiprandGenerator_t generator, unsigned int *out, size_t n) {
    return status_of(rocrand_generate(generator, out, n));
}

hiprandStatus_t hiprandGenerateChar(hiprandGenerator_t generator, unsigned char *out, size_t n) {
    return status_of(rocrand_generate_char(generator, out, n));
}

hiprandStatus_t hiprandGenerateShort(hiprandGenerator_t generator, unsigned short *out, size_t n) {
    return status_of(rocrand_generate_short(generator, out, n));
}

hiprandStatus_t hiprandGenerateLongLong(hiprandGenerator_t generator, unsigned long long *out,
                                        size_t n) {
    return status_of(rocrand_generate_long_long(generator, out, n));
}

hiprandStatus_t hiprandGenerateUniform(hiprandGenerator_t generator, float *out, size_t n) {
    return status_of(rocrand_generate_uniform(generator, out, n));
}

hiprandStatus_t hiprandGenerateUniformDouble(hiprandGenerator_t generator, double *out, size_t n) {
    return status_of(rocrand_generate_uniform_double(generator, out, n));
}

hiprandStatus_t hiprandGenerateUniformHalf(hiprandGenerator_t generator, half *out, size_t n) {
    return status_of(rocrand_generate_uniform_half(generator, out, n));
}

hiprandStatus_t hiprandGenerateNormal(hiprandGenerator_t generator, float *out, size_t n,
                                      float mean, float stddev) {
    return status_of(rocrand_generate_normal(generator, out, n, mean, stddev));
}

hiprandStatus_t hiprandGenerateNormalDouble(hiprandGenerator_t generator, double *out, size_t n,
                                            double mean, double stddev) {
    return status_of(rocrand_generate_normal_double(generator, out, n, mean, stddev));
}

hiprandStatus_t hiprandGenerateNormalHalf(hiprandGenerator_t generator, half *out, size_t n,
                                          half mean, half stddev) {
    return status_of(rocrand_generate_normal_half(generator, out, n, mean, stddev));
}

hiprandStatus_t hiprandGenerateLogNormal(hiprandGenerator_t generator, float *out, size_t n,
                                         float mean, float stddev) {
    return status_of(rocrand_generate_log_normal(generator, out, n, mean, stddev));
}

hiprandStatus_t hiprandGenerateLogNormalDouble(hiprandGenerator_t generator, double *out, size_t n,
                                               double mean, double stddev) {
    return status_of(rocrand_generate_log_normal_double(generator, out, n, mean, stddev));
}

hiprandStatus_t hiprandGenerateLogNormalHalf(hiprandGenerator_t generator, half *out, size_t n,
                                             half mean, half stddev) {
    return status_of(rocrand_generate_log_normal_half(generator, out, n, mean, stddev));
}

hiprandStatus_t hiprandGeneratePoisson(hiprandGenerator_t generator, unsigned int *out, size_t n,
                                       double lambda) {
    return status_of(rocrand_generate_poisson(generator, out, n, lambda));
}

hiprandStatus_t hiprandCreatePoissonDistribution(double lambda,
                                                 hiprandDiscreteDistribution_t *distribution) {
    return status_of(rocrand_create_poisson_distribution(lambda, distribution));
}

hiprandStatus_t hiprandDestroyDistribution(hiprandDiscreteDistribution_t distribution) {
    return status_of(rocrand_destroy_discrete_distribution(distribution));
}

hiprandStatus_t hiprandGetDirectionVectors32(hiprandDirectionVectors32_t **vectors,
                                             hiprandDirectionVectorSet_t set) {
    return status_of(rocrand_get_direction_vectors32((const unsigned **)vectors,
                                                     (rocrand_direction_vector_set)set));
}

hiprandStatus_t hiprandGetDirectionVectors64(hiprandDirectionVectors64_t **vectors,
                                             hiprandDirectionVectorSet_t set) {
    return status_of(rocrand_get_direction_vectors64((const unsigned long long **)vectors,
                                                     (rocrand_direction_vector_set)set));
}

hiprandStatus_t hiprandGetScrambleConstants32(const unsigned int **constants) {
    return status_of(rocrand_get_scramble_constants32(constants));
}

hiprandStatus_t hiprandGetScrambleConstants64(const unsigned long long **constants) {
    return status_of(rocrand_get_scramble_constants64(constants));
}
