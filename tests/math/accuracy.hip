/* Compares the math functions of functions.def with MPFR.
 *
 * MATH_SAMPLES sets the number of samples of each function. With MATH_REPORT set, it prints each
 * function's worst error and a digest of its results. */
#include "kernels/kernel_test.h"

#include <mpfr.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NEAR_ZEROS FUNCTION

enum function_id : unsigned char {
#define FUNCTION(name, ...) id_##name,
#include "functions.def"
#undef FUNCTION
    function_count,
};

template <class Real> struct sample {
    Real x, y, z;
    int n;
    Real result;
};

template <class Real>
static __device__ Real result_of(void (*function)(Real, Real *, Real *), Real x, int which) {
    Real results[2] = {};
    function(x, &results[0], &results[1]);
    return results[which];
}

/* x again, or 42 if the mantissa is out of its range. */
template <class Real> static __device__ Real rebuilt(Real (*split)(Real, int *), Real x) {
    int exponent = 0;
    const Real mantissa = split(x, &exponent);
    if (x == 0 || !isfinite(x)) return mantissa;
    return fabs(mantissa) >= Real{0.5} && fabs(mantissa) < 1 ? ldexp(mantissa, exponent) : 42;
}

static __device__ float evaluate(unsigned function, float x, float y, float z, int n) {
    switch (function) {
#define FUNCTION(name, as_float, ...)                                                              \
    case id_##name: return as_float;
#include "functions.def"
#undef FUNCTION
    default: return 0;
    }
}

static __device__ double evaluate(unsigned function, double x, double y, double z, int n) {
    switch (function) {
#define FUNCTION(name, as_float, as_double, ...)                                                   \
    case id_##name: return as_double;
#include "functions.def"
#undef FUNCTION
    default: return 0;
    }
}

template <class Real>
static __global__ void evaluate_all(sample<Real> *samples, unsigned function) {
    sample<Real> &own = samples[(blockIdx.x * blockDim.x) + threadIdx.x];
    own.result = evaluate(function, own.x, own.y, own.z, own.n);
}

/* Enough for any sum of products of doubles, so that narrowing it is the only rounding. */
static void make_exact(mpfr_ptr r) { mpfr_set_prec(r, 4400); }

static void invert(mpfr_ptr r) { mpfr_ui_div(r, 1, r, MPFR_RNDN); }

static void mpfr_signed_rec_sqrt(mpfr_ptr r, mpfr_srcptr x, mpfr_rnd_t mode) {
    mpfr_sqrt(r, x, mode);
    invert(r);
}

static void norm(mpfr_ptr r, mpfr_srcptr x, mpfr_srcptr y, mpfr_srcptr z) {
    mpfr_hypot(r, x, y, MPFR_RNDN);
    mpfr_hypot(r, r, z, MPFR_RNDN);
}

static void scaled_erfc(mpfr_ptr r, mpfr_ptr x) {
    mpfr_erfc(r, x, MPFR_RNDN);
    mpfr_sqr(x, x, MPFR_RNDN);
    mpfr_exp(x, x, MPFR_RNDN);
    mpfr_mul(r, r, x, MPFR_RNDN);
}

static void normal_cdf(mpfr_ptr r, mpfr_ptr x) {
    mpfr_sqrt_ui(r, 2, MPFR_RNDN);
    mpfr_div(r, x, r, MPFR_RNDN);
    mpfr_neg(r, r, MPFR_RNDN);
    mpfr_erfc(r, r, MPFR_RNDN);
    mpfr_div_ui(r, r, 2, MPFR_RNDN);
}

/* The power series by Horner's rule; 50 terms are ample up to 20. */
static void bessel_i(mpfr_ptr r, mpfr_ptr x, unsigned long order) {
    mpfr_div_ui(x, x, 2, MPFR_RNDN);
    mpfr_set_ui(r, 1, MPFR_RNDN);
    for (unsigned long k = 50; k > 0; k--) {
        mpfr_mul(r, r, x, MPFR_RNDN);
        mpfr_mul(r, r, x, MPFR_RNDN);
        mpfr_div_ui(r, r, k * (k + order), MPFR_RNDN);
        mpfr_add_ui(r, r, 1, MPFR_RNDN);
    }
    if (order == 1) mpfr_mul(r, r, x, MPFR_RNDN);
}

/* Gives the rounding with which r is to be narrowed. */
static mpfr_rnd_t compute_reference(unsigned function, mpfr_ptr r, mpfr_ptr x, mpfr_ptr y,
                                    mpfr_ptr z, int n) {
    mpfr_rnd_t mode = MPFR_RNDN;
    switch (function) {
#define FUNCTION(name, as_float, as_double, reference, ...)                                        \
    case id_##name: reference; break;
#include "functions.def"
#undef FUNCTION
    default: break;
    }
    return mode;
}

static const struct description {
    const char *name;
    bool near_zeros;
    double float_bound, double_bound, low, high;
} descriptions[] = {
#undef NEAR_ZEROS
#define FUNCTION(name, as_float, as_double, reference, ...) {#name, false, __VA_ARGS__},
#define NEAR_ZEROS(name, as_float, as_double, reference, ...) {#name, true, __VA_ARGS__},
#include "functions.def"
};

template <class Real> static Real reference_of(unsigned function, const sample<Real> &input) {
    constexpr mpfr_prec_t precision = 128;
    mpfr_t r;
    mpfr_t x;
    mpfr_t y;
    mpfr_t z;
    mpfr_inits2(precision, r, x, y, z, nullptr);
    mpfr_set_d(x, input.x, MPFR_RNDN);
    mpfr_set_d(y, input.y, MPFR_RNDN);
    mpfr_set_d(z, input.z, MPFR_RNDN);
    const mpfr_rnd_t mode = compute_reference(function, r, x, y, z, input.n);
    const double exact = sizeof(Real) == 4 ? mpfr_get_flt(r, mode) : mpfr_get_d(r, mode);
    mpfr_clears(r, x, y, z, nullptr);
    return static_cast<Real>(exact);
}

static uint64_t random_bits() {
    static uint64_t state = 1;
    state ^= state << 13;
    state ^= state >> 7;
    return state ^= state << 17;
}

template <class Real> static Real special_value(unsigned index) {
    using limits = std::numeric_limits<Real>;
    const Real values[] = {0,
                           limits::denorm_min(),
                           limits::min(),
                           0.5,
                           1,
                           1 + limits::epsilon(),
                           2,
                           3,
                           limits::max(),
                           limits::infinity(),
                           limits::quiet_NaN()};
    const Real size = values[index / 2];
    return index % 2 != 0 ? -size : size;
}

constexpr unsigned special_count = 22;
constexpr unsigned block_size = 64;

template <class Real> static Real random_real(const description &function, bool any_bits) {
    const uint64_t bits = random_bits();
    Real value = 0;
    memcpy(&value, &bits, sizeof value);
    /* Signalling NaNs may differ from quiet ones, and MPFR has only one kind. */
    if (any_bits && !function.near_zeros && value == value) return value;
    return function.low +
           ((function.high - function.low) * static_cast<double>(bits >> 11) * 0x1p-53);
}

template <class Real> static sample<Real> make_sample(const description &function, unsigned index) {
    const int reach = index % 3 == 0 ? 2200 : 12;
    const int n = static_cast<int>(random_bits() % ((2 * reach) + 1)) - reach;
    if (index < special_count * special_count && !function.near_zeros)
        return {special_value<Real>(index % special_count),
                special_value<Real>(index / special_count),
                special_value<Real>(random_bits() % special_count), n, 0};
    const bool any_bits = index % 2 != 0;
    sample<Real> made = {random_real<Real>(function, any_bits),
                         random_real<Real>(function, any_bits),
                         random_real<Real>(function, any_bits), n, 0};
    if (index % 8 == 0) made.y = round(made.y);
    if (index % 8 == 1) made.z = -made.x * made.y;
    return made;
}

template <class Real> static uint64_t bits_of(Real value) {
    uint64_t bits = 0;
    if (value == value) memcpy(&bits, &value, sizeof value);
    return bits;
}

template <class Real> static double error_of(Real actual, Real expected, bool near_zeros) {
    if (isnan(actual) || isnan(expected)) return isnan(actual) == isnan(expected) ? 0 : INFINITY;
    if (near_zeros && fabs(expected) < 1)
        return ceil(fabs(actual - expected) / std::numeric_limits<Real>::epsilon());
    if (signbit(actual) != signbit(expected)) return INFINITY;
    return fabs(static_cast<double>(static_cast<int64_t>(bits_of(actual) - bits_of(expected))));
}

template <class Real>
static void check_function(unsigned id, sample<Real> *samples, unsigned count) {
    const description &function = descriptions[id];
    for (unsigned i = 0; i < count; i++) samples[i] = make_sample<Real>(function, i);
    evaluate_all<<<count / block_size, block_size>>>(samples, id);
    if (!EXPECT_OK(hipDeviceSynchronize())) return;
    double worst = 0;
    unsigned worst_at = 0;
    uint64_t digest = 0;
    for (unsigned i = 0; i < count; i++) {
        const double error =
            error_of(samples[i].result, reference_of(id, samples[i]), function.near_zeros);
        if (error > worst) worst_at = i;
        worst = fmax(worst, error);
        digest = (digest * 0x9e3779b97f4a7c15) + bits_of(samples[i].result);
    }
    const sample<Real> &at = samples[worst_at];
    if (worst > (sizeof(Real) == 4 ? function.float_bound : function.double_bound))
        FAIL("%s is off by %g at x=%a y=%a z=%a n=%d: %a for %a", function.name, worst, at.x, at.y,
             at.z, at.n, at.result, reference_of(id, at));
    if (getenv("MATH_REPORT") != nullptr)
        printf("%s/%zu %g %016lx\n", function.name, 8 * sizeof(Real), worst, digest);
}

template <class Real> static void check_all() {
    const char *wanted = getenv("MATH_SAMPLES");
    const unsigned blocks = (wanted != nullptr ? strtoul(wanted, nullptr, 10) : 1024) / block_size;
    const unsigned count = blocks * block_size;
    const managed_array<sample<Real>> samples(count);
    for (unsigned id = 0; id < function_count; id++) check_function<Real>(id, samples, count);
}

TEST(float_functions_keep_their_bounds) { check_all<float>(); }
TEST(double_functions_keep_their_bounds) { check_all<double>(); }
