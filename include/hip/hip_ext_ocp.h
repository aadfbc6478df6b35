/* Conversions to and from the Open Compute Project's floats of 8, 6 and 4 bits, with a scale and
 * with stochastic rounding. They need clang. */
#pragma once

#include <hip/hip_fp4.h>
#include <hip/hip_fp6.h>

#if defined(__cplusplus) && defined(__ANYHIP_HAS_BF16)

enum __amd_fp8_interpretation_t { __AMD_OCP_E4M3 = 0, __AMD_OCP_E5M2 = 1 };
enum __amd_fp6_interpretation_t { __AMD_OCP_E2M3 = 0, __AMD_OCP_E3M2 = 1 };
enum __amd_fp4_interpretation_t { __AMD_OCP_E2M1 = 0 };

typedef signed char __amd_scale_t; /* an exponent of two; the lowest stands for a NaN */
typedef _Float16 __amd_fp16_storage_t;
typedef __bf16 __amd_bf16_storage_t;
typedef unsigned char __amd_fp8_storage_t;
typedef unsigned short __amd_fp8x2_storage_t;
typedef unsigned char __amd_fp4x2_storage_t;
typedef unsigned __amd_fp4x8_storage_t;

#define __ANYHIP_OCP_VECTOR(name, element, count)                                                  \
    typedef element __amd_##name##_storage_t __attribute__((ext_vector_type(count)));
#define __ANYHIP_OCP_VECTORS(count)                                                                \
    __ANYHIP_OCP_VECTOR(floatx##count, float, count)                                               \
    __ANYHIP_OCP_VECTOR(fp16x##count, _Float16, count)                                             \
    __ANYHIP_OCP_VECTOR(bf16x##count, __bf16, count)
__ANYHIP_OCP_VECTORS(2)
__ANYHIP_OCP_VECTORS(8)
__ANYHIP_OCP_VECTORS(16)
__ANYHIP_OCP_VECTORS(32)
__ANYHIP_OCP_VECTOR(fp8x8, unsigned char, 8)
__ANYHIP_OCP_VECTOR(fp6x16, unsigned, 3)
__ANYHIP_OCP_VECTOR(fp6x32, unsigned, 6)
__ANYHIP_OCP_VECTOR(uintx2, unsigned, 2)
__ANYHIP_OCP_VECTOR(shortx2, short, 2)

__ANYHIP_ANYWHERE float __amd_scale_to_float(__amd_scale_t scale) {
    return __hip_bfloat16(__hip_cvt_e8m0_to_bf16raw(static_cast<__hip_fp8_storage_t>(scale + 127)));
}

namespace __anyhip {

struct ocp_format {
    small_format format;
    unsigned width;
    bool saturates;

    __ANYHIP_ANYWHERE ocp_format(__amd_fp8_interpretation_t kind)
        : format(family<__hip_fp8_interpretation_t>::format(kind == __AMD_OCP_E4M3 ? __HIP_E4M3
                                                                                   : __HIP_E5M2)),
          width(8), saturates(kind != __AMD_OCP_E4M3) {}
    __ANYHIP_ANYWHERE ocp_format(__amd_fp6_interpretation_t kind)
        : format(family<__hip_fp6_interpretation_t>::format(kind == __AMD_OCP_E2M3 ? __HIP_E2M3
                                                                                   : __HIP_E3M2)),
          width(6), saturates(true) {}
    __ANYHIP_ANYWHERE ocp_format(__amd_fp4_interpretation_t)
        : format(family<__hip_fp4_interpretation_t>::format(__HIP_E2M1)), width(4),
          saturates(true) {}
};

/* Rounders, which choose the neighbour that `encode` will find exact. */
struct left_to_encode {
    __ANYHIP_ANYWHERE float operator()(small_format, float x) const { return x; }
};
struct by_chance {
    unsigned seed; /* a fraction of the last place, which is added before the rest is cut off */

    __ANYHIP_ANYWHERE float operator()(small_format format, float x) const {
        if (is_nan(x) || is_infinite(x)) return x;
        const int own = static_cast<int>(bit_cast<unsigned>(x) >> 23 & 0xff) - 127;
        const int lowest = 1 - static_cast<int>(format.bias);
        const int last_place =
            (own > lowest ? own : lowest) - static_cast<int>(format.fraction_bits);
        const float places = __builtin_fabsf(x) * power_of_two(-last_place);
        const float whole = static_cast<float>(static_cast<int>(places));
        const bool up = static_cast<unsigned>((places - whole) * power_of_two(32)) > ~seed;
        return __builtin_copysignf((up ? whole + 1 : whole) * power_of_two(last_place), x);
    }
};

/* The codes follow each other without gaps, from the lowest bit on. `Element` is our class for the
 * elements of `Values`, so that the host needs no support for the compiler's types. */
template <class Codes, class Element, class Values, class Rounder>
__ANYHIP_ANYWHERE Codes to_ocp(const Values &values, ocp_format kind, __amd_scale_t scale,
                               Rounder round) {
    Element elements[sizeof(Values) / sizeof(Element)];
    __builtin_memcpy(static_cast<void *>(elements), &values, sizeof elements);
    const float factor = __amd_scale_to_float(static_cast<__amd_scale_t>(-scale));
    unsigned words[sizeof(Codes) / 4 + 2] = {};
#pragma unroll
    for (unsigned i = 0; i < sizeof elements / sizeof(Element); i++) {
        const float scaled = widen(elements[i]) * factor;
        const unsigned long long code =
            encode(kind.format, round(kind.format, scaled), kind.saturates);
        const unsigned at = i * kind.width;
        words[at / 32] |= static_cast<unsigned>(code << at % 32);
        words[at / 32 + 1] |= static_cast<unsigned>(code << at % 32 >> 32);
    }
    Codes codes;
    __builtin_memcpy(&codes, words, sizeof codes);
    return codes;
}

template <class Values, class Element, class Codes>
__ANYHIP_ANYWHERE Values from_ocp(const Codes &codes, ocp_format kind, __amd_scale_t scale) {
    unsigned words[sizeof(Codes) / 4 + 2] = {};
    __builtin_memcpy(words, &codes, sizeof codes);
    Element elements[sizeof(Values) / sizeof(Element)];
#pragma unroll
    for (unsigned i = 0; i < sizeof elements / sizeof(Element); i++) {
        const unsigned at = i * kind.width;
        const unsigned long long next = words[at / 32 + 1];
        const unsigned code = static_cast<unsigned>((words[at / 32] | next << 32) >> at % 32);
        elements[i] = shrink<Element>(decode(kind.format, code) * __amd_scale_to_float(scale));
    }
    Values values;
    __builtin_memcpy(&values, elements, sizeof values);
    return values;
}

} // namespace __anyhip

/* X(the type's name, the type, our class for its elements, the arguments) for each wider type. */
#define __ANYHIP_OCP_SINGLES(X, ...)                                                               \
    X(float, float, float, __VA_ARGS__)                                                            \
    X(fp16, __amd_fp16_storage_t, __half, __VA_ARGS__)                                             \
    X(bf16, __amd_bf16_storage_t, __hip_bfloat16, __VA_ARGS__)
#define __ANYHIP_OCP_MANY(count, X, ...)                                                           \
    X(floatx##count, __amd_floatx##count##_storage_t, float, __VA_ARGS__)                          \
    X(fp16x##count, __amd_fp16x##count##_storage_t, __half, __VA_ARGS__)                           \
    X(bf16x##count, __amd_bf16x##count##_storage_t, __hip_bfloat16, __VA_ARGS__)

#define __ANYHIP_OCP_FUNCTIONS(wide, type, element, small, fp)                                     \
    __ANYHIP_ANYWHERE __amd_##small##_storage_t __amd_cvt_##wide##_to_##small##_scale(             \
        type values, __amd_##fp##_interpretation_t kind, __amd_scale_t scale) {                    \
        return __anyhip::to_ocp<__amd_##small##_storage_t, element>(values, kind, scale,           \
                                                                    __anyhip::left_to_encode{});   \
    }                                                                                              \
    __ANYHIP_ANYWHERE __amd_##small##_storage_t __amd_cvt_##wide##_to_##small##_sr_scale(          \
        type values, __amd_##fp##_interpretation_t kind, unsigned seed, __amd_scale_t scale) {     \
        return __anyhip::to_ocp<__amd_##small##_storage_t, element>(values, kind, scale,           \
                                                                    __anyhip::by_chance{seed});    \
    }                                                                                              \
    __ANYHIP_ANYWHERE type __amd_cvt_##small##_to_##wide##_scale(                                  \
        __amd_##small##_storage_t codes, __amd_##fp##_interpretation_t kind,                       \
        __amd_scale_t scale) {                                                                     \
        return __anyhip::from_ocp<type, element>(codes, kind, scale);                              \
    }
__ANYHIP_OCP_SINGLES(__ANYHIP_OCP_FUNCTIONS, fp8, fp8)
__ANYHIP_OCP_MANY(2, __ANYHIP_OCP_FUNCTIONS, fp8x2, fp8)
__ANYHIP_OCP_MANY(8, __ANYHIP_OCP_FUNCTIONS, fp8x8, fp8)
__ANYHIP_OCP_MANY(2, __ANYHIP_OCP_FUNCTIONS, fp4x2, fp4)
__ANYHIP_OCP_MANY(8, __ANYHIP_OCP_FUNCTIONS, fp4x8, fp4)
__ANYHIP_OCP_MANY(16, __ANYHIP_OCP_FUNCTIONS, fp6x16, fp6)
__ANYHIP_OCP_MANY(32, __ANYHIP_OCP_FUNCTIONS, fp6x32, fp6)

__ANYHIP_ANYWHERE __amd_fp8_storage_t __amd_cvt_float_to_fp8_sr(float value,
                                                                __amd_fp8_interpretation_t kind,
                                                                unsigned seed) {
    return __amd_cvt_float_to_fp8_sr_scale(value, kind, seed, 0);
}
__ANYHIP_ANYWHERE float __amd_cvt_fp8_to_float(__amd_fp8_storage_t code,
                                               __amd_fp8_interpretation_t kind) {
    return __amd_cvt_fp8_to_float_scale(code, kind, 0);
}
__ANYHIP_ANYWHERE __amd_fp8x2_storage_t
__amd_cvt_floatx2_to_fp8x2(__amd_floatx2_storage_t values, __amd_fp8_interpretation_t kind) {
    return __amd_cvt_floatx2_to_fp8x2_scale(values, kind, 0);
}
__ANYHIP_ANYWHERE __amd_floatx2_storage_t
__amd_cvt_fp8x2_to_floatx2(__amd_fp8x2_storage_t codes, __amd_fp8_interpretation_t kind) {
    return __amd_cvt_fp8x2_to_floatx2_scale(codes, kind, 0);
}
__ANYHIP_ANYWHERE __amd_fp6x32_storage_t __amd_cvt_floatx16_floatx16_to_fp6x32_scale(
    __amd_floatx16_storage_t low, __amd_floatx16_storage_t high, __amd_fp6_interpretation_t kind,
    __amd_scale_t scale) {
    const __amd_floatx16_storage_t both[] = {low, high};
    return __anyhip::to_ocp<__amd_fp6x32_storage_t, float>(both, kind, scale,
                                                           __anyhip::left_to_encode{});
}

__ANYHIP_ANYWHERE __amd_fp16_storage_t __amd_cvt_float_to_fp16_sr(float value, unsigned seed) {
    const float chosen = __anyhip::by_chance{seed}(__anyhip::half_codec::format(), value);
    return __anyhip::bit_cast<_Float16>(__float2half(chosen));
}
__ANYHIP_ANYWHERE __amd_fp16x2_storage_t __amd_cvt_float_float_to_fp16x2_sr(float low, float high,
                                                                            unsigned seed) {
    return {__amd_cvt_float_to_fp16_sr(low, seed), __amd_cvt_float_to_fp16_sr(high, seed)};
}
__ANYHIP_ANYWHERE __amd_bf16_storage_t __amd_cvt_float_to_bf16_sr(float value, unsigned seed) {
    const float raised =
        __anyhip::bit_cast<float>(__anyhip::bit_cast<unsigned>(value) + (seed >> 16));
    const bool is_finite = !__anyhip::is_nan(value) && !__anyhip::is_infinite(value);
    return __anyhip::bit_cast<__bf16>(
        __anyhip::bfloat16_codec::truncate(is_finite ? raised : value));
}

/* ---- Packing, and the types of the other headers */

__ANYHIP_ANYWHERE __amd_fp8x2_storage_t __amd_create_fp8x2(__amd_fp8_storage_t low,
                                                           __amd_fp8_storage_t high) {
    return static_cast<__amd_fp8x2_storage_t>(low | high << 8);
}
__ANYHIP_ANYWHERE __amd_fp4x2_storage_t __amd_create_fp4x2(unsigned char low, unsigned char high) {
    return static_cast<__amd_fp4x2_storage_t>((low & 0xf) | high << 4);
}
__ANYHIP_ANYWHERE __amd_fp4x8_storage_t __amd_create_fp4x8(__amd_fp4x2_storage_t a,
                                                           __amd_fp4x2_storage_t b,
                                                           __amd_fp4x2_storage_t c,
                                                           __amd_fp4x2_storage_t d) {
    return __anyhip::bit_cast<__amd_fp4x8_storage_t>(uchar4{a, b, c, d});
}
__ANYHIP_ANYWHERE __amd_fp8x8_storage_t __amd_create_fp8x8(__amd_fp8x2_storage_t a,
                                                           __amd_fp8x2_storage_t b,
                                                           __amd_fp8x2_storage_t c,
                                                           __amd_fp8x2_storage_t d) {
    return __anyhip::bit_cast<__amd_fp8x8_storage_t>(ushort4{a, b, c, d});
}
__ANYHIP_ANYWHERE __amd_fp8_storage_t __amd_extract_fp8(__amd_fp8x2_storage_t codes,
                                                        __SIZE_TYPE__ index) {
    return static_cast<__amd_fp8_storage_t>(codes >> 8 * index);
}
__ANYHIP_ANYWHERE __amd_fp8x2_storage_t __amd_extract_fp8x2(__amd_fp8x8_storage_t codes,
                                                            __SIZE_TYPE__ index) {
    return __amd_create_fp8x2(codes[2 * index], codes[2 * index + 1]);
}
__ANYHIP_ANYWHERE unsigned char __amd_extract_fp4(__amd_fp4x2_storage_t codes,
                                                  __SIZE_TYPE__ index) {
    return codes >> 4 * index & 0xf;
}
__ANYHIP_ANYWHERE __amd_fp4x2_storage_t __amd_extract_fp4x2(__amd_fp4x8_storage_t codes,
                                                            __SIZE_TYPE__ index) {
    return static_cast<__amd_fp4x2_storage_t>(codes >> 8 * index);
}

#define __ANYHIP_OCP_SAME_BITS(name, type, other_name, other)                                      \
    __ANYHIP_ANYWHERE other __amd_cvt_##name##_to_##other_name(type a) {                           \
        return __anyhip::bit_cast<other>(a);                                                       \
    }                                                                                              \
    __ANYHIP_ANYWHERE type __amd_cvt_##other_name##_to_##name(other a) {                           \
        return __anyhip::bit_cast<type>(a);                                                        \
    }
__ANYHIP_OCP_SAME_BITS(fp16, __amd_fp16_storage_t, half, __half)
__ANYHIP_OCP_SAME_BITS(fp16x2, __amd_fp16x2_storage_t, half2, __half2)
__ANYHIP_OCP_SAME_BITS(bf16, __amd_bf16_storage_t, hipbf16, __hip_bfloat16)
__ANYHIP_OCP_SAME_BITS(bf16x2, __amd_bf16x2_storage_t, hipbf162, __hip_bfloat162)
__ANYHIP_ANYWHERE float2 __amd_cvt_floatx2_to_float2(__amd_floatx2_storage_t a) {
    return {a[0], a[1]};
}

/* ---- Classes */

#define __ANYHIP_OCP_MEMBERS(wide, type, element, name, small)                                     \
    __ANYHIP_ANYWHERE name(type values, unsigned seed, __amd_scale_t scale)                        \
        : __x(__amd_cvt_##wide##_to_##small##_sr_scale(values, __default_interpret, seed,          \
                                                       scale)) {}                                  \
    __ANYHIP_ANYWHERE type get_scaled_##wide(__amd_scale_t scale) const {                          \
        return __amd_cvt_##small##_to_##wide##_scale(__x, __default_interpret, scale);             \
    }
#define __ANYHIP_OCP_VECTOR_MEMBERS(wide, type, element, name, small)                              \
    __ANYHIP_OCP_MEMBERS(wide, type, element, name, small)                                         \
    __ANYHIP_ANYWHERE name(type values, __amd_scale_t scale)                                       \
        : __x(__amd_cvt_##wide##_to_##small##_scale(values, __default_interpret, scale)) {}
#define __ANYHIP_OCP_STORAGE(name, small, kind)                                                    \
    __amd_##small##_storage_t __x;                                                                 \
    static constexpr auto __default_interpret = kind;                                              \
    name() = default;
#define __ANYHIP_OCP_PAIR(name, small, kind)                                                       \
    __ANYHIP_OCP_STORAGE(name, small, kind)                                                        \
    __ANYHIP_OCP_MANY(2, __ANYHIP_OCP_VECTOR_MEMBERS, name, small)                                 \
    __ANYHIP_ANYWHERE name(float low, float high, __amd_scale_t scale)                             \
        : name(__amd_floatx2_storage_t{low, high}, scale) {}

#define __ANYHIP_OCP_FP8_CLASSES(one, two, kind)                                                   \
    struct one {                                                                                   \
        __ANYHIP_OCP_STORAGE(one, fp8, kind)                                                       \
        __ANYHIP_OCP_SINGLES(__ANYHIP_OCP_MEMBERS, one, fp8)                                       \
        __ANYHIP_ANYWHERE explicit one(float value)                                                \
            : __x(__amd_cvt_float_to_fp8_scale(value, kind, 0)) {}                                 \
        __ANYHIP_ANYWHERE one(float value, unsigned seed) : one(value, seed, 0) {}                 \
        __ANYHIP_ANYWHERE operator float() const { return get_scaled_float(0); }                   \
    };                                                                                             \
    struct two {                                                                                   \
        __ANYHIP_OCP_PAIR(two, fp8x2, kind)                                                        \
        __ANYHIP_ANYWHERE explicit two(__amd_floatx2_storage_t values) : two(values, 0) {}         \
        __ANYHIP_ANYWHERE two(float low, float high) : two(low, high, 0) {}                        \
        __ANYHIP_ANYWHERE operator __amd_floatx2_storage_t() const {                               \
            return get_scaled_floatx2(0);                                                          \
        }                                                                                          \
    };
__ANYHIP_OCP_FP8_CLASSES(__hipext_ocp_fp8_e4m3, __hipext_ocp_fp8x2_e4m3, __AMD_OCP_E4M3)
__ANYHIP_OCP_FP8_CLASSES(__hipext_ocp_fp8_e5m2, __hipext_ocp_fp8x2_e5m2, __AMD_OCP_E5M2)

#define __ANYHIP_OCP_FP6_CLASS(name, kind)                                                         \
    struct name {                                                                                  \
        __ANYHIP_OCP_STORAGE(name, fp6x32, kind)                                                   \
        __ANYHIP_OCP_MANY(32, __ANYHIP_OCP_VECTOR_MEMBERS, name, fp6x32)                           \
        __ANYHIP_ANYWHERE name(__amd_floatx16_storage_t a, __amd_floatx16_storage_t b,             \
                               __amd_scale_t scale)                                                \
            : __x(__amd_cvt_floatx16_floatx16_to_fp6x32_scale(a, b, kind, scale)) {}               \
    };
__ANYHIP_OCP_FP6_CLASS(__hipext_ocp_fp6x32_e2m3, __AMD_OCP_E2M3)
__ANYHIP_OCP_FP6_CLASS(__hipext_ocp_fp6x32_e3m2, __AMD_OCP_E3M2)

struct __hipext_ocp_fp4x2_e2m1 {
    __ANYHIP_OCP_PAIR(__hipext_ocp_fp4x2_e2m1, fp4x2, __AMD_OCP_E2M1)
};

#endif
