/* Turns an engine's words into outputs, with AMD's distributions.
 *
 * The form is an ordinary argument. A kernel passes a constant, and the host has one copy of the
 * code for all forms. */
#ifndef ANYHIP_LIBS_RAND_KERNELS_DRAW_H
#define ANYHIP_LIBS_RAND_KERNELS_DRAW_H

#include "libs/rand/job.h"

#define ANYWHERE __forceinline__ __host__ __device__

/* States need no room for a spare normal number. */
#define ROCRAND_DETAIL_BM_NOT_IN_STATE
/* Without this, rocRAND 2's functions are for the device alone. */
#define FQUALIFIERS ANYWHERE
#include <rocrand/rocrand_kernel.h>

#include <type_traits>

/* Before this version LFSR113 and the 64-bit Threefries had other numbers. */
#define HAS_NEWER_ENGINES (ROCRAND_VERSION >= 300101)

namespace amd = rocrand_device::detail;

template <rand_engine E>
using word_of = std::conditional_t<rand_word_bytes(E) == 8, unsigned long long, unsigned>;
template <rand_engine E>
using mrg_of =
    std::conditional_t<E == RAND_MRG32K3A, rocrand_state_mrg32k3a, rocrand_state_mrg31k3p>;

constexpr bool is_mrg(rand_engine engine) {
    return engine == RAND_MRG32K3A || engine == RAND_MRG31K3P;
}

constexpr unsigned MOST_DRAW_WORDS = 4;

constexpr unsigned output_bytes(rand_form form) {
    if (form == RAND_BITS8) return 1;
    if (form == RAND_BITS16 || form == RAND_UNIFORM_HALF || form == RAND_NORMAL_HALF) return 2;
    return form == RAND_BITS64 || form == RAND_UNIFORM_DOUBLE || form == RAND_NORMAL_DOUBLE ? 8 : 4;
}

struct draw_shape {
    unsigned words, outputs;
};

constexpr draw_shape shape_of(rand_engine engine, rand_form form) {
    unsigned word = rand_word_bytes(engine), words_of_double = is_mrg(engine) ? 1 : 8 / word;
    if (rand_is_sobol(engine)) return {1, 1};
    switch (form) {
    case RAND_BITS8:
    case RAND_BITS16:
    case RAND_BITS32:
    case RAND_UNIFORM_HALF: return {1, word / output_bytes(form)};
    case RAND_UNIFORM_DOUBLE: return {words_of_double, 1};
    case RAND_NORMAL_HALF: return {1, 2};
    case RAND_NORMAL_FLOAT: return {8 / word, 2};
    case RAND_NORMAL_DOUBLE:
        return engine == RAND_THREEFRY2X32 ? draw_shape{1, 1} : draw_shape{2 * words_of_double, 2};
    default: return {1, 1};
    }
}

/* An MRG's words do not fill their range. */
template <rand_engine E> ANYWHERE word_of<E> full_range(word_of<E> word) {
    if constexpr (is_mrg(E)) return amd::mrg_uniform_distribution_uint<mrg_of<E>>(word);
    return word;
}

template <rand_engine E, class T> ANYWHERE T bits(word_of<E> word, unsigned part) {
    if constexpr (rand_is_sobol(E) && sizeof(T) < sizeof word)
        return word >> 8 * (sizeof word - sizeof(T));
    return full_range<E>(word) >> 8 * sizeof(T) * part;
}

template <rand_engine E> ANYWHERE float uniform_float(const word_of<E> *in) {
    if constexpr (is_mrg(E)) return amd::mrg_uniform_distribution<mrg_of<E>>(in[0]);
    return amd::uniform_distribution(in[0]);
}

template <rand_engine E> ANYWHERE double uniform_double(const word_of<E> *in) {
    if constexpr (is_mrg(E))
        return amd::mrg_uniform_distribution_double<mrg_of<E>>(in[0]);
    else if constexpr (shape_of(E, RAND_UNIFORM_DOUBLE).words == 2)
        return amd::uniform_distribution_double(in[0], in[1]);
    else
        return amd::uniform_distribution_double(in[0]);
}

/* rocRAND computes with halves on a device, and with floats on the host. */
ANYWHERE float half_on_device(float value) {
#ifdef __HIP_DEVICE_COMPILE__
    return __half2float(__float2half(value));
#else
    return value;
#endif
}

template <rand_engine E> ANYWHERE float2 normal_halves(const word_of<E> *in) {
    if constexpr (rand_is_sobol(E))
        return {half_on_device(amd::normal_distribution(in[0])), 0};
    else if constexpr (is_mrg(E))
        return __half22float2(amd::mrg_normal_distribution_half2<mrg_of<E>>(in[0]));
    else
        return __half22float2(amd::normal_distribution_half2(in[0]));
}

template <rand_engine E> ANYWHERE float2 normal_floats(const word_of<E> *in) {
    if constexpr (rand_is_sobol(E))
        return {amd::normal_distribution(in[0]), 0};
    else if constexpr (is_mrg(E))
        return amd::mrg_normal_distribution2<mrg_of<E>>(in[0], in[1]);
    else if constexpr (rand_word_bytes(E) == 8)
        return amd::normal_distribution2(in[0]);
    else
        return amd::normal_distribution2(in[0], in[1]);
}

template <rand_engine E> ANYWHERE double2 normal_doubles(const word_of<E> *in) {
    if constexpr (shape_of(E, RAND_NORMAL_DOUBLE).outputs == 1)
        return {amd::normal_distribution_double(in[0]), 0};
    else if constexpr (is_mrg(E))
        return amd::mrg_normal_distribution_double2<mrg_of<E>>(in[0], in[1]);
    else if constexpr (rand_word_bytes(E) == 8)
        return amd::normal_distribution_double2(ulonglong2{in[0], in[1]});
    else
        return amd::normal_distribution_double2(uint4{in[0], in[1], in[2], in[3]});
}

template <class T> ANYWHERE T scaled(const rand_job &job, T normal) {
    T value = T(job.mean) + normal * T(job.deviation);
    return job.exponential ? std::exp(value) : value;
}

ANYWHERE __half scaled_half(const rand_job &job, float normal) {
    float value = float(job.mean) + normal * float(job.deviation);
    return __float2half(job.exponential ? expf(half_on_device(value)) : value);
}

/* The alias method would spoil the even spread of a Sobol sequence. */
template <rand_engine E> ANYWHERE unsigned poisson_by_table(const rand_job &job, word_of<E> word) {
    if constexpr (rand_is_sobol(E)) return amd::discrete_cdf(word, job.table);
    return amd::discrete_alias(full_range<E>(word), job.table);
}

template <rand_engine E> ANYWHERE unsigned poisson_by_normal(const rand_job &job, word_of<E> word) {
    double value =
        round(job.deviation * amd::normal_distribution_double(full_range<E>(word)) + job.mean);
    return unsigned(fmin(value, double(UINT32_MAX)));
}

/* Stores the first `count` outputs of one draw. */
template <rand_engine E>
ANYWHERE void draw(const rand_job &job, rand_form form, const word_of<E> *in, void *out,
                   unsigned count) {
    auto store = [&](auto output) __attribute__((always_inline)) {
        for (unsigned i = 0; i < shape_of(E, form).outputs; i++)
            if (i < count) static_cast<decltype(output(i)) *>(out)[i] = output(i);
    };
    switch (form) {
    case RAND_BITS8: return store([&](unsigned i) { return bits<E, uint8_t>(in[0], i); });
    case RAND_BITS16: return store([&](unsigned i) { return bits<E, uint16_t>(in[0], i); });
    case RAND_BITS32: return store([&](unsigned i) { return bits<E, uint32_t>(in[0], i); });
    case RAND_BITS64: return store([&](unsigned) { return uint64_t{in[0]}; });
    case RAND_UNIFORM_HALF:
        return store([&](unsigned i) {
            return amd::uniform_distribution_half(bits<E, uint16_t>(in[0], i));
        });
    case RAND_UNIFORM_FLOAT: return store([&](unsigned) { return uniform_float<E>(in); });
    case RAND_UNIFORM_DOUBLE: return store([&](unsigned) { return uniform_double<E>(in); });
    case RAND_NORMAL_HALF:
        return store([&, pair = normal_halves<E>(in)](unsigned i) {
            return scaled_half(job, i ? pair.y : pair.x);
        });
    case RAND_NORMAL_FLOAT:
        return store([&, pair = normal_floats<E>(in)](unsigned i) {
            return scaled(job, i ? pair.y : pair.x);
        });
    case RAND_NORMAL_DOUBLE:
        return store([&, pair = normal_doubles<E>(in)](unsigned i) {
            return scaled(job, i ? pair.y : pair.x);
        });
    case RAND_POISSON_BY_TABLE:
        return store([&](unsigned) { return poisson_by_table<E>(job, in[0]); });
    default: return store([&](unsigned) { return poisson_by_normal<E>(job, in[0]); });
    }
}

#endif
