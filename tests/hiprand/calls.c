/* hipRAND's calls: published vectors, settings, streams, graphs and wrong arguments. */
#include "harness/test.h"

#include <hiprand/hiprand.h>

#include <math.h>
#include <string.h>

enum { COUNT = 64 };

static hiprandGenerator_t host_generator(hiprandRngType_t type) {
    hiprandGenerator_t generator = NULL;
    EXPECT_OK(hiprandCreateGeneratorHost(&generator, type));
    return generator;
}

static void expect_words(const unsigned *anywhere, const unsigned *expected, size_t count) {
    unsigned actual[4 * COUNT];
    EXPECT_OK(hipMemcpy(actual, anywhere, count * sizeof *actual, hipMemcpyDefault));
    for (size_t i = 0; i < count; i++)
        if (!EXPECT_EQ(actual[i], expected[i])) return;
}

static void expect_start(hiprandGenerator_t generator, const unsigned *expected, size_t count) {
    unsigned actual[COUNT];
    EXPECT_OK(hiprandGenerate(generator, actual, count));
    expect_words(actual, expected, count);
    EXPECT_OK(hiprandDestroyGenerator(generator));
}

TEST(generators_give_their_published_vectors) {
    /* Random123's answer for a counter and key of zero. */
    expect_start(host_generator(HIPRAND_RNG_PSEUDO_PHILOX4_32_10),
                 (unsigned[]){0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8}, 4);
    if (ROCRAND_VERSION < 300000) return;
    hiprandGenerator_t generator = host_generator(HIPRAND_RNG_PSEUDO_MT19937);
    EXPECT_OK(hiprandSetPseudoRandomGeneratorSeed(generator, 5489));
    expect_start(generator, (unsigned[]){3499211612}, 1);
    /* 0, 1/2, 3/4, 1/4 in the first dimension, and 0, 1/2, 1/4, 3/4 in the second. */
    generator = host_generator(HIPRAND_RNG_QUASI_DEFAULT);
    EXPECT_OK(hiprandSetQuasiRandomGeneratorDimensions(generator, 2));
    expect_start(generator,
                 (unsigned[]){0, 2U << 30, 3U << 30, 1U << 30, 0, 2U << 30, 1U << 30, 3U << 30}, 8);
}

TEST(an_offset_skips_and_a_seed_restarts) {
    unsigned all[COUNT];
    hiprandGenerator_t generator = host_generator(HIPRAND_RNG_PSEUDO_DEFAULT);
    EXPECT_OK(hiprandGenerateSeeds(generator));
    EXPECT_OK(hiprandGenerate(generator, all, COUNT));
    EXPECT_OK(hiprandSetGeneratorOffset(generator, 5));
    expect_start(generator, all + 5, 9);
    generator = host_generator(HIPRAND_RNG_PSEUDO_XORWOW);
    EXPECT_OK(hiprandGenerate(generator, (unsigned[9]){0}, 9));
    EXPECT_OK(hiprandSetPseudoRandomGeneratorSeed(generator, 0));
    expect_start(generator, all, 9);
}

/* Captures a fresh generator's first calls, and destroys the generator before the graph runs. */
static hipGraphExec_t capture(hiprandGenerator_t generator, hipStream_t stream, unsigned *out,
                              const double lambdas[2]) {
    hipGraph_t graph = NULL;
    hipGraphExec_t exec = NULL;
    EXPECT_OK(hiprandSetStream(generator, stream));
    EXPECT_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    for (int i = 0; i < 2; i++)
        EXPECT_OK(lambdas ? hiprandGeneratePoisson(generator, out + i * COUNT, COUNT, lambdas[i])
                          : hiprandGenerate(generator, out + i * COUNT, COUNT));
    EXPECT_OK(hipStreamEndCapture(stream, &graph));
    EXPECT_OK(hiprandDestroyGenerator(generator));
    EXPECT_OK(hipGraphInstantiateWithFlags(&exec, graph, 0));
    EXPECT_OK(hipGraphDestroy(graph));
    return exec;
}

static void expect_replay(hipGraphExec_t exec, hipStream_t stream, const unsigned *out,
                          const unsigned *expected) {
    EXPECT_OK(hipGraphLaunch(exec, stream));
    EXPECT_OK(hipStreamSynchronize(stream));
    expect_words(out, expected, 2 * COUNT);
}

static void replay_both_kinds(rocrand_status (*create)(rocrand_generator *, rocrand_rng_type),
                              unsigned *out) {
    unsigned expected[2 * COUNT];
    hipStream_t stream;
    hiprandGenerator_t generator, host = host_generator(HIPRAND_RNG_PSEUDO_XORWOW);
    EXPECT_OK(hipStreamCreate(&stream));
    EXPECT_OK(create(&generator, ROCRAND_RNG_PSEUDO_XORWOW));
    hipGraphExec_t exec = capture(generator, stream, out, NULL);
    /* Each replay takes the next word of the same states, of which there are 131,072. */
    for (int replay = 0; replay < 2; replay++) {
        EXPECT_OK(hiprandSetGeneratorOffset(host, replay * 131072ULL));
        EXPECT_OK(hiprandGenerate(host, expected, 2 * COUNT));
        expect_replay(exec, stream, out, expected);
    }
    EXPECT_OK(hipGraphExecDestroy(exec));
    EXPECT_OK(hiprandDestroyGenerator(host));

    const double lambdas[] = {3, 3000};
    host = host_generator(HIPRAND_RNG_PSEUDO_PHILOX4_32_10);
    EXPECT_OK(create(&generator, ROCRAND_RNG_PSEUDO_PHILOX4_32_10));
    exec = capture(generator, stream, out, lambdas);
    _Alignas(64) unsigned counts[2 * COUNT];
    for (int i = 0; i < 2; i++)
        EXPECT_OK(hiprandGeneratePoisson(host, counts + i * COUNT, COUNT, lambdas[i]));
    for (int replay = 0; replay < 2; replay++) expect_replay(exec, stream, out, counts);
    EXPECT_OK(hipGraphExecDestroy(exec));
    EXPECT_OK(hiprandDestroyGenerator(host));
    EXPECT_OK(hipStreamDestroy(stream));
}

TEST(a_graph_outlives_its_generator) {
    static _Alignas(64) unsigned on_host[2 * COUNT];
    unsigned *on_device;
    if (!EXPECT_OK(hipMalloc((void **)&on_device, sizeof on_host))) return;
    replay_both_kinds(rocrand_create_generator, on_device);
    replay_both_kinds(rocrand_create_generator_host, on_host);
    EXPECT_OK(hipFree(on_device));
}

static void fill_with_ones(void *out) { memset(out, 0xff, COUNT * sizeof(unsigned)); }

TEST(a_host_generator_waits_for_its_stream) {
    unsigned out[COUNT];
    hipStream_t stream;
    rocrand_generator generator;
    EXPECT_OK(hipStreamCreate(&stream));
    EXPECT_OK(rocrand_create_generator_host(&generator, ROCRAND_RNG_PSEUDO_MRG32K3A));
    EXPECT_OK(rocrand_set_stream(generator, stream));
    EXPECT_OK(hipLaunchHostFunc(stream, fill_with_ones, out));
    EXPECT_OK(rocrand_generate(generator, out, COUNT));
    EXPECT_OK(rocrand_destroy_generator(generator));
    expect_start(host_generator(HIPRAND_RNG_PSEUDO_MRG32K3A), out, COUNT);
    EXPECT_OK(hipStreamDestroy(stream));
}

TEST(wrong_arguments_change_nothing) {
    unsigned out[4] = {0};
    hiprandGenerator_t none = NULL, generator = host_generator(HIPRAND_RNG_PSEUDO_PHILOX4_32_10);
    hiprandDiscreteDistribution_t distribution = NULL;
    EXPECT_EQ(hiprandCreateGenerator(&none, HIPRAND_RNG_TEST), HIPRAND_STATUS_TYPE_ERROR);
    EXPECT_EQ(hiprandGenerate(none, out, 4), HIPRAND_STATUS_NOT_INITIALIZED);
    EXPECT_EQ(hiprandSetStream(none, NULL), HIPRAND_STATUS_NOT_INITIALIZED);
    EXPECT_EQ(hiprandGenerateLongLong(generator, (unsigned long long[1]){0}, 1),
              HIPRAND_STATUS_TYPE_ERROR);
    EXPECT_EQ(hiprandGeneratePoisson(generator, out, 4, 0), HIPRAND_STATUS_OUT_OF_RANGE);
    EXPECT_EQ(hiprandGeneratePoisson(generator, out, 4, NAN), HIPRAND_STATUS_OUT_OF_RANGE);
    EXPECT_EQ(hiprandCreatePoissonDistribution(-1, &distribution), HIPRAND_STATUS_OUT_OF_RANGE);
    EXPECT_EQ(hiprandSetQuasiRandomGeneratorDimensions(generator, 2), HIPRAND_STATUS_TYPE_ERROR);
    EXPECT_EQ(hiprandSetGeneratorOrdering(generator, HIPRAND_ORDERING_QUASI_DEFAULT),
              HIPRAND_STATUS_OUT_OF_RANGE);
    EXPECT_EQ(hiprandGetVersion(NULL), HIPRAND_STATUS_OUT_OF_RANGE);
    EXPECT_OK(hiprandGenerate(generator, out, 0));
    expect_start(generator, (unsigned[]){0x6627e8d5}, 1);
    generator = host_generator(HIPRAND_RNG_PSEUDO_MTGP32);
    EXPECT_EQ(hiprandSetGeneratorOffset(generator, 1), HIPRAND_STATUS_TYPE_ERROR);
    EXPECT_OK(hiprandDestroyGenerator(generator));
    if (ROCRAND_VERSION >= 300000) {
        generator = host_generator(HIPRAND_RNG_QUASI_SOBOL64);
        EXPECT_OK(hiprandSetQuasiRandomGeneratorDimensions(generator, 3));
        EXPECT_EQ(hiprandSetQuasiRandomGeneratorDimensions(generator, 20001),
                  HIPRAND_STATUS_OUT_OF_RANGE);
        EXPECT_EQ(hiprandGenerate(generator, out, 4), HIPRAND_STATUS_LENGTH_NOT_MULTIPLE);
        EXPECT_OK(hiprandDestroyGenerator(generator));
    }
    EXPECT(!none && !distribution && !(out[0] | out[1] | out[2] | out[3]));
}
