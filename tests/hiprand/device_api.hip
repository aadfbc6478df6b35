/* AMD's device API, unedited, against the host API and published vectors. */
#include "harness/test.h"

#include <hiprand/hiprand_kernel.h>

#include <vector>

constexpr unsigned THREADS = 256;
constexpr unsigned long long SEED = 0x123456789abcdef;

template <class Kernel, class... Arguments>
static std::vector<unsigned> results_of(Kernel kernel, Arguments... arguments) {
    std::vector<unsigned> results(THREADS);
    unsigned *out = nullptr;
    EXPECT_OK(hipMalloc(&out, THREADS * sizeof *out));
    kernel<<<1, THREADS>>>(out, arguments...);
    EXPECT_OK(hipGetLastError());
    EXPECT_OK(hipMemcpy(results.data(), out, THREADS * sizeof *out, hipMemcpyDeviceToHost));
    EXPECT_OK(hipFree(out));
    return results;
}

/* With a lambda, expects Poisson's distribution. */
static void expect_as_on_host(const std::vector<unsigned> &actual, hiprandRngType_t type,
                              double lambda = 0) {
    unsigned expected[THREADS];
    hiprandGenerator_t generator = nullptr;
    EXPECT_OK(hiprandCreateGeneratorHost(&generator, type));
    EXPECT_OK(hiprandSetPseudoRandomGeneratorSeed(generator, SEED));
    EXPECT_OK(lambda > 0 ? hiprandGeneratePoisson(generator, expected, THREADS, lambda)
                         : hiprandGenerate(generator, expected, THREADS));
    EXPECT_OK(hiprandDestroyGenerator(generator));
    for (unsigned i = 0; i < THREADS; i++)
        if (!EXPECT_EQ(actual[i], expected[i])) return;
}

template <class State> __global__ void first_of_subsequences(unsigned *out) {
    State state;
    hiprand_init(SEED, threadIdx.x, 0, &state);
    out[threadIdx.x] = hiprand(&state);
}

TEST(subsequences_start_as_the_host_api_does) {
    expect_as_on_host(results_of(first_of_subsequences<hiprandState>), HIPRAND_RNG_PSEUDO_XORWOW);
    expect_as_on_host(results_of(first_of_subsequences<hiprandStateMRG32k3a>),
                      HIPRAND_RNG_PSEUDO_MRG32K3A);
}

__global__ void philox(unsigned *out, unsigned long long seed,
                       hiprandDiscreteDistribution_t table) {
    hiprandStatePhilox4_32_10_t state;
    hiprand_init(seed, 0, threadIdx.x, &state);
    out[threadIdx.x] = table ? hiprand_discrete(&state, table) : hiprand(&state);
}

TEST(philox_gives_its_published_vector_and_draws_from_a_table) {
    hiprandDiscreteDistribution_t table = nullptr;
    std::vector<unsigned> words = results_of(philox, 0ULL, table);
    EXPECT(words[0] == 0x6627e8d5 && words[1] == 0xe169c58d && words[2] == 0xbc57ac4c &&
           words[3] == 0x9b00dbd8);
    EXPECT_OK(hiprandCreatePoissonDistribution(70, &table));
    expect_as_on_host(results_of(philox, SEED, table), HIPRAND_RNG_PSEUDO_PHILOX4_32_10, 70);
    EXPECT_OK(hiprandDestroyDistribution(table));
}

struct dimension {
    hiprandDirectionVectors32_t vectors;
};

__global__ void sobol(unsigned *out, dimension first) {
    hiprandStateSobol32_t state;
    hiprand_init(first.vectors, threadIdx.x, &state);
    out[threadIdx.x] = hiprand(&state);
}

TEST(sobol_takes_the_direction_vectors_of_the_library) {
    if (ROCRAND_VERSION < 300000) {
        test_skip("ROCm 5's headers come without tables");
        return;
    }
    hiprandDirectionVectors32_t *vectors = nullptr;
    if (!EXPECT_OK(hiprandGetDirectionVectors32(&vectors, HIPRAND_DIRECTION_VECTORS_32_JOEKUO6)))
        return;
    dimension first;
    memcpy(first.vectors, vectors, sizeof first);
    expect_as_on_host(results_of(sobol, first), HIPRAND_RNG_QUASI_SOBOL32);
}
