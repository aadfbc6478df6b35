/* AMD's conversions to and from packed integers, and floating-point formats of 4, 8 and 16 bits. */
#include "builtins.h"
#include "formats.h"

#define CLAMP(x, low, high) __builtin_elementwise_min(__builtin_elementwise_max(x, low), high)

static uint32_t with_field(uint32_t old, uint32_t index, uint32_t width, uint32_t field) {
    const uint32_t offset = index * width % 32;
    return (old & ~(((1U << width) - 1) << offset)) | (field << offset);
}

short2 __amdgcn_cvt_pk_i16(int32_t low, int32_t high) {
    return (short2){CLAMP(low, INT16_MIN, INT16_MAX), CLAMP(high, INT16_MIN, INT16_MAX)};
}

ushort2 __amdgcn_cvt_pk_u16(uint32_t low, uint32_t high) {
    return (ushort2){CLAMP(low, 0U, 0xffffU), CLAMP(high, 0U, 0xffffU)};
}

/* A NaN gives 0. */
static int32_t nearest_within(float x, float lowest, float highest) {
    const float within = __builtin_fminf(__builtin_fmaxf(x, lowest), highest);
    return __builtin_isnan(x) ? 0 : (int32_t)__builtin_rintf(within);
}

short2 __amdgcn_cvt_pknorm_i16(float low, float high) {
    return (short2){nearest_within(low * INT16_MAX, -INT16_MAX, INT16_MAX),
                    nearest_within(high * INT16_MAX, -INT16_MAX, INT16_MAX)};
}

ushort2 __amdgcn_cvt_pknorm_u16(float low, float high) {
    return (ushort2){nearest_within(low * UINT16_MAX, 0, UINT16_MAX),
                     nearest_within(high * UINT16_MAX, 0, UINT16_MAX)};
}

uint32_t __amdgcn_cvt_pk_u8_f32(float x, uint32_t index, uint32_t old) {
    return with_field(old, index, 8, (uint32_t)nearest_within(x, 0, UINT8_MAX));
}

float __amdgcn_cvt_off_f32_i4(uint32_t nibble) {
    return (float)((int32_t)(nibble << 28) >> 28) / 16;
}

/* gfx942 has AMD's own formats of 8 bits, and later GPUs those of the Open Compute Project. */
static bool has_own_formats(void) { return __amdgcn_architecture() >> 4 == 0x94; }

#define DEFINE_BYTE_CONVERSIONS(format, OPEN, OWN)                                                 \
    static uint32_t format##_of(float x, enum small_rounding rounding, uint32_t random) {          \
        return has_own_formats() ? small_of_float(x, OWN, rounding, random, false)                 \
                                 : small_of_float(x, OPEN, rounding, random, false);               \
    }                                                                                              \
    float __amdgcn_cvt_f32_##format(uint32_t bytes, uint32_t index) {                              \
        const uint32_t byte = bytes >> (8 * (index & 3));                                          \
        return has_own_formats() ? float_of_small(byte, OWN) : float_of_small(byte, OPEN);         \
    }                                                                                              \
    float2 __amdgcn_cvt_pk_f32_##format(uint32_t bytes, bool high) {                               \
        return (float2){__amdgcn_cvt_f32_##format(bytes, 2 * high),                                \
                        __amdgcn_cvt_f32_##format(bytes, (2 * high) + 1)};                         \
    }                                                                                              \
    uint32_t __amdgcn_cvt_pk_##format##_f32(float a, float b, uint32_t old, bool high) {           \
        return with_field(old, high, 16,                                                           \
                          format##_of(a, TO_EVEN, 0) | (format##_of(b, TO_EVEN, 0) << 8));         \
    }                                                                                              \
    uint32_t __amdgcn_cvt_sr_##format##_f32(float x, uint32_t random, uint32_t old,                \
                                            uint32_t index) {                                      \
        return with_field(old, index, 8, format##_of(x, AT_RANDOM, random));                       \
    }                                                                                              \
    float __amdgcn_dot4_f32_##format##_fp8(uint32_t a, uint32_t b, float sum) {                    \
        return BYTE_DOT(format, fp8);                                                              \
    }                                                                                              \
    float __amdgcn_dot4_f32_##format##_bf8(uint32_t a, uint32_t b, float sum) {                    \
        return BYTE_DOT(format, bf8);                                                              \
    }
#define BYTE_PRODUCT(first, second, i)                                                             \
    (__amdgcn_cvt_f32_##first(a, i) * __amdgcn_cvt_f32_##second(b, i))
#define BYTE_DOT(first, second)                                                                    \
    (sum + BYTE_PRODUCT(first, second, 0) + BYTE_PRODUCT(first, second, 1) +                       \
     BYTE_PRODUCT(first, second, 2) + BYTE_PRODUCT(first, second, 3))
DEFINE_BYTE_CONVERSIONS(fp8, FORMAT_E4M3, FORMAT_E4M3_FNUZ)
DEFINE_BYTE_CONVERSIONS(bf8, FORMAT_E5M2, FORMAT_E5M2_FNUZ)

half2 __amdgcn_cvt_sr_f16_f32(half2 old, float x, uint32_t random, bool high) {
    return AS(half2, with_field(AS(uint32_t, old), high, 16,
                                small_of_float(x, FORMAT_HALF, AT_RANDOM, random, false)));
}

bfloat2 __amdgcn_cvt_sr_bf16_f32(bfloat2 old, float x, uint32_t random, bool high) {
    return AS(bfloat2, with_field(AS(uint32_t, old), high, 16,
                                  small_of_float(x, FORMAT_BFLOAT, AT_RANDOM, random, false)));
}

/* gfx950's conversions with a scale, of which only the exponent counts. */

static int exponent_of(float scale) { return (int)(float_bits(scale) << 1 >> 24) - 127; }

static float scaled(uint32_t bits, struct small_format format, float scale) {
    const float x = __builtin_ldexpf(float_of_small(bits, format), exponent_of(scale));
    return __builtin_isfinite(scale) ? x : FLOAT_NAN;
}

static uint32_t unscaled(float x, struct small_format format, float scale,
                         enum small_rounding rounding, uint32_t random) {
    const bool has_no_nan = format.largest + 1 == sign_bit_of(format);
    x = __builtin_isfinite(scale) ? __builtin_ldexpf(x, -exponent_of(scale)) : FLOAT_NAN;
    return small_of_float(x, format, rounding, random, has_no_nan);
}

static uint32_t unscaled_pair(float a, float b, struct small_format format, float scale) {
    return unscaled(a, format, scale, TO_EVEN, 0) |
           (unscaled(b, format, scale, TO_EVEN, 0) * 2 * sign_bit_of(format));
}

#define AS_IT_IS(x) (x)

#define DEFINE_SCALED_TO(wide, Pair, narrowed, format, FORMAT, Index, bits)                        \
    Pair __amdgcn_cvt_scalef32_pk_##wide##_##format(uint32_t packed, float scale, Index index) {   \
        const uint32_t pair = packed >> (2 * (bits) * index % 32);                                 \
        return (Pair){narrowed(scaled(pair, FORMAT, scale)),                                       \
                      narrowed(scaled(pair >> (bits), FORMAT, scale))};                            \
    }
#define DEFINE_SCALED_FROM(wide, Pair, widened, format, FORMAT, Index, bits, Packed)               \
    Packed __amdgcn_cvt_scalef32_pk_##format##_##wide(Packed old, Pair x, float scale,             \
                                                      Index index) {                               \
        return AS(Packed, with_field(AS(uint32_t, old), index, 2 * (bits),                         \
                                     unscaled_pair(widened(x[0]), widened(x[1]), FORMAT, scale))); \
    }
#define DEFINE_SCALED(format, FORMAT, Index, bits, Packed)                                         \
    DEFINE_SCALED_TO(f32, float2, AS_IT_IS, format, FORMAT, Index, bits)                           \
    DEFINE_SCALED_TO(f16, half2, (half), format, FORMAT, Index, bits)                              \
    DEFINE_SCALED_TO(bf16, bfloat2, bfloat_of_float, format, FORMAT, Index, bits)                  \
    DEFINE_SCALED_FROM(f16, half2, (float), format, FORMAT, Index, bits, Packed)                   \
    DEFINE_SCALED_FROM(bf16, bfloat2, float_of_bfloat, format, FORMAT, Index, bits, Packed)        \
    Packed __amdgcn_cvt_scalef32_pk_##format##_f32(Packed old, float a, float b, float scale,      \
                                                   Index index) {                                  \
        return AS(Packed, with_field(AS(uint32_t, old), index, 2 * (bits),                         \
                                     unscaled_pair(a, b, FORMAT, scale)));                         \
    }
DEFINE_SCALED(fp8, FORMAT_E4M3, bool, 8, short2)
DEFINE_SCALED(bf8, FORMAT_E5M2, bool, 8, short2)
DEFINE_SCALED(fp4, FORMAT_E2M1, uint32_t, 4, uint32_t)

#define DEFINE_SCALED_AT_RANDOM(wide, Real, widened, format, FORMAT)                               \
    uint32_t __amdgcn_cvt_scalef32_sr_##format##_##wide(uint32_t old, Real x, uint32_t random,     \
                                                        float scale, uint32_t index) {             \
        return with_field(old, index, 8, unscaled(widened(x), FORMAT, scale, AT_RANDOM, random));  \
    }
#define DEFINE_SCALED_BYTE(format, FORMAT)                                                         \
    DEFINE_SCALED_AT_RANDOM(f32, float, AS_IT_IS, format, FORMAT)                                  \
    DEFINE_SCALED_AT_RANDOM(f16, half, (float), format, FORMAT)                                    \
    DEFINE_SCALED_AT_RANDOM(bf16, __bf16, float_of_bfloat, format, FORMAT)                         \
    float __amdgcn_cvt_scalef32_f32_##format(uint32_t bytes, float scale, uint32_t index) {        \
        return scaled(bytes >> (8 * (index & 3)), FORMAT, scale);                                  \
    }                                                                                              \
    half2 __amdgcn_cvt_scalef32_f16_##format(half2 old, uint32_t bytes, float scale,               \
                                             uint32_t index, bool high) {                          \
        const half x = (half)__amdgcn_cvt_scalef32_f32_##format(bytes, scale, index);              \
        return AS(half2, with_field(AS(uint32_t, old), high, 16, AS(uint16_t, x)));                \
    }
DEFINE_SCALED_BYTE(fp8, FORMAT_E4M3)
DEFINE_SCALED_BYTE(bf8, FORMAT_E5M2)

/* 32 numbers of six bits fill six words, from the low bits up. */
typedef uint32_t sextets __attribute__((ext_vector_type(6)));
typedef float float16 __attribute__((ext_vector_type(16)));

#define EIGHT(STEP, first, ...)                                                                    \
    STEP((first), __VA_ARGS__), STEP((first) + 1, __VA_ARGS__), STEP((first) + 2, __VA_ARGS__),    \
        STEP((first) + 3, __VA_ARGS__), STEP((first) + 4, __VA_ARGS__),                            \
        STEP((first) + 5, __VA_ARGS__), STEP((first) + 6, __VA_ARGS__),                            \
        STEP((first) + 7, __VA_ARGS__)
#define ALL_32(STEP, ...)                                                                          \
    EIGHT(STEP, 0, __VA_ARGS__), EIGHT(STEP, 8, __VA_ARGS__), EIGHT(STEP, 16, __VA_ARGS__),        \
        EIGHT(STEP, 24, __VA_ARGS__)

static uint32_t sextet_at(sextets packed, uint32_t index) {
    const uint32_t word = 6 * index / 32;
    return (uint32_t)((packed[word] | (uint64_t)packed[(word + 1) % 6] << 32) >> (6 * index % 32));
}

static sextets with_sextet(sextets packed, uint32_t index, uint32_t code) {
    const uint64_t placed = (uint64_t)code << (6 * index % 32);
    packed[6 * index / 32] |= (uint32_t)placed;
    packed[((6 * index / 32) + 1) % 6] |= (uint32_t)(placed >> 32);
    return packed;
}

#define UNPACKED(i, narrowed, FORMAT) narrowed(scaled(sextet_at(packed, i), FORMAT, scale))
#define PACKED(i, widened, FORMAT)                                                                 \
    packed = with_sextet(packed, i, unscaled(widened(x[i]), FORMAT, scale, TO_EVEN, 0))

#define DEFINE_SEXTETS(wide, Real, narrowed, widened, format, FORMAT)                              \
    typedef Real wide##_of_##format __attribute__((ext_vector_type(32)));                          \
    wide##_of_##format __amdgcn_cvt_scalef32_pk32_##wide##_##format(sextets packed, float scale) { \
        return (wide##_of_##format){ALL_32(UNPACKED, narrowed, FORMAT)};                           \
    }                                                                                              \
    sextets __amdgcn_cvt_scalef32_pk32_##format##_##wide(wide##_of_##format x, float scale) {      \
        sextets packed = 0;                                                                        \
        ALL_32(PACKED, widened, FORMAT);                                                           \
        return packed;                                                                             \
    }
#define INTERLEAVED(i, unused) ((i) % 2 ? odd : even)[(i) / 2]
#define DEFINE_SIX_BITS(format, FORMAT)                                                            \
    DEFINE_SEXTETS(f32, float, AS_IT_IS, AS_IT_IS, format, FORMAT)                                 \
    DEFINE_SEXTETS(f16, half, (half), (float), format, FORMAT)                                     \
    DEFINE_SEXTETS(bf16, __bf16, bfloat_of_float, float_of_bfloat, format, FORMAT)                 \
    sextets __amdgcn_cvt_scalef32_2xpk16_##format##_f32(float16 even, float16 odd, float scale) {  \
        return __amdgcn_cvt_scalef32_pk32_##format##_f32(                                          \
            (f32_of_##format){ALL_32(INTERLEAVED, 0)}, scale);                                     \
    }
DEFINE_SIX_BITS(fp6, FORMAT_E2M3)
DEFINE_SIX_BITS(bf6, FORMAT_E3M2)
