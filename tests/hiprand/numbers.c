/* A seed gives ROCm's numbers: on the host those of AMD's library, and on a device the host's. */
#include "harness/test.h"
#include "hiprand/script.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FORM(name) (1U << (name))

/* The digests come from script.c, linked with Debian's build of rocRAND 3.3 (ROCm 6.4.3). */
static const struct known_generator {
    rocrand_rng_type type;
    struct digest digest;
    unsigned sampled_forms;
} known[] = {
    {ROCRAND_RNG_PSEUDO_XORWOW,
     {0xcbc50a651d05c3a7, 12693.28747084, 25250.95},
     FORM(INTS) | FORM(NORMAL_FLOATS) | FORM(LOG_FLOATS)},
    {ROCRAND_RNG_PSEUDO_MRG32K3A,
     {0xf5804789b2315344, 12469.52672642, 25241.61},
     FORM(NORMAL_DOUBLES)},
    {ROCRAND_RNG_PSEUDO_MRG31K3P, {0x09818b27c0743422, 12572.19959381, 25127.59}, FORM(HALVES)},
    {ROCRAND_RNG_PSEUDO_LFSR113, {0x30ba05a8f7449ff8, 12657.64763669, 25084.81}, FORM(SHORTS)},
    {ROCRAND_RNG_PSEUDO_PHILOX4_32_10,
     {0xaf7eb37a6fd93f84, 12564.77732580, 25094.94},
     FORM(INTS) | FORM(POISSON) | FORM(CHARS)},
    {ROCRAND_RNG_PSEUDO_THREEFRY2_32_20,
     {0x8e667b01e6394ae7, 12631.79085745, 25084.48},
     FORM(HUGE_POISSON)},
    {ROCRAND_RNG_PSEUDO_THREEFRY4_32_20,
     {0x9e3caf84284d5ab2, 12644.80980979, 25199.47},
     FORM(DOUBLES)},
    {ROCRAND_RNG_PSEUDO_THREEFRY2_64_20,
     {0x57b4bed1e94ec729, 12491.18797236, 25350.98},
     FORM(LONGS)},
    {ROCRAND_RNG_PSEUDO_THREEFRY4_64_20,
     {0x482f0af6e2951f5a, 12467.58931202, 25170.09},
     FORM(FLOATS)},
    {ROCRAND_RNG_PSEUDO_MTGP32,
     {0x673af239b7eb8fb6, 12549.07150948, 25360.20},
     FORM(NORMAL_HALVES)},
    {ROCRAND_RNG_PSEUDO_MT19937, {0x78b5646683616863, 392.64631906, 714.12}, FORM(CHARS)},
    {ROCRAND_RNG_QUASI_SOBOL32, {0xe66860b6bca657e1, 12617.40859107, 25173.02}, FORM(POISSON)},
    {ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL32,
     {0xd33312e17ba0de8f, 12597.76768610, 25203.35},
     FORM(POISSON)},
    {ROCRAND_RNG_QUASI_SOBOL64, {0x37f270b444495c91, 12558.63207350, 25167.26}, FORM(LOG_DOUBLES)},
    {ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL64,
     {0x38c27371c14b4aff, 12530.44804776, 25165.00},
     FORM(NORMAL_DOUBLES)},
};
enum { KNOWN = sizeof known / sizeof *known };

/* False only where the build has ROCm 5's headers, which come without some generators. */
static bool was_created(rocrand_status status) {
    return !(ROCRAND_VERSION < 300000 && status == ROCRAND_STATUS_TYPE_ERROR) && EXPECT_OK(status);
}

TEST(host_generators_give_the_numbers_of_rocm) {
    for (const struct known_generator *kind = known; kind < known + KNOWN; kind++) {
        rocrand_generator generator;
        if (!was_created(rocrand_create_generator_host_blocking(&generator, kind->type))) continue;
        struct digest digest = digest_of(generator, kind->type);
        if (!EXPECT_EQ(digest.exact, kind->digest.exact) ||
            !EXPECT_NEAR(digest.doubles, kind->digest.doubles, 1e-7) ||
            !EXPECT_NEAR(digest.others, kind->digest.others, 0.1))
            FAIL("in generator %d", kind->type);
        EXPECT_OK(rocrand_destroy_generator(generator));
    }
}

/* A device computes normal halves in half precision, and the inverse of the error function
 * magnifies rounding near the mean. */
static double tolerance_of(enum form form) {
    if (bytes_of(form) == 2) return 0.1;
    return bytes_of(form) == 4 ? 2e-3 : 1e-8;
}

static void expect_alike(rocrand_rng_type type, struct step step, const char *actual,
                         const char *expected, size_t span) {
    size_t size = bytes_of(step.form);
    for (size_t i = 0; i < span; i++) {
        uint64_t got = 0, wanted = 0;
        memcpy(&got, actual + i * size, size);
        memcpy(&wanted, expected + i * size, size);
        if (got == wanted) continue;
        if (!is_exact(step.form) && fabs(real_at(step.form, actual, i) -
                                         real_at(step.form, expected, i)) < tolerance_of(step.form))
            continue;
        FAIL("generator %d, form %d, skew %zu: output %zu of %zu has the bits %#lx, not %#lx", type,
             step.form, step.skew, i, step.count, got, wanted);
        return;
    }
}

static void compare_with_host(rocrand_rng_type type, unsigned forms, void *on_device) {
    static _Alignas(64) char actual[MOST_BYTES], expected[MOST_BYTES];
    rocrand_generator device, host;
    if (!was_created(rocrand_create_generator(&device, type))) return;
    EXPECT_OK(rocrand_create_generator_host_blocking(&host, type));
    configure(device, type);
    configure(host, type);
    for (int number = 0; number < STEPS; number++) {
        struct step step = step_of(type, number);
        if (!(forms & FORM(step.form))) continue;
        size_t span = step.skew + step.count + 16, bytes = span * bytes_of(step.form);
        memset(expected, 0, bytes);
        EXPECT_OK(hipMemset(on_device, 0, bytes));
        EXPECT_EQ(perform(device, step, on_device), perform(host, step, expected));
        EXPECT_OK(hipMemcpy(actual, on_device, bytes, hipMemcpyDeviceToHost));
        expect_alike(type, step, actual, expected, span);
    }
    EXPECT_OK(rocrand_destroy_generator(device));
    EXPECT_OK(rocrand_destroy_generator(host));
}

TEST(device_generators_give_the_numbers_of_the_host) {
    void *on_device;
    if (!EXPECT_OK(hipMalloc(&on_device, MOST_BYTES))) return;
    for (const struct known_generator *kind = known; kind < known + KNOWN; kind++)
        compare_with_host(kind->type, getenv("EVERY_FORM") ? ~0U : kind->sampled_forms, on_device);
    EXPECT_OK(hipFree(on_device));
}
