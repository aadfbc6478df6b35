#include "libs/common/float8.h"

#include <math.h>
#include <string.h>

enum { SIGN = 0x80, FLOAT_MANTISSA_BITS = 23, FLOAT_BIAS = 127 };

struct float8_format {
    uint32_t mantissa_bits, bias;
    uint32_t largest, infinity, nan; /* codes; `infinity` is 0 if there is none */
    float smallest;                  /* the distance between subnormal numbers */
};

static const struct float8_format *format_of(hipDataType type) {
    static const struct float8_format e4m3 = {3, 7, 0x7e, 0, 0x7f, 0x1p-9f};
    static const struct float8_format e5m2 = {2, 15, 0x7b, 0x7c, 0x7f, 0x1p-16f};
    static const struct float8_format e4m3_fnuz = {3, 8, 0x7f, 0, SIGN, 0x1p-10f};
    static const struct float8_format e5m2_fnuz = {2, 16, 0x7f, 0, SIGN, 0x1p-17f};
    switch (type) {
    case HIP_R_8F_E4M3: return &e4m3;
    case HIP_R_8F_E5M2: return &e5m2;
    case HIP_R_8F_E4M3_FNUZ: return &e4m3_fnuz;
    case HIP_R_8F_E5M2_FNUZ: return &e5m2_fnuz;
    default: return NULL;
    }
}

bool is_float8(hipDataType type) { return format_of(type); }

static float decode(const struct float8_format *format, uint32_t code) {
    uint32_t magnitude = code & ~SIGN;
    float value = (float)magnitude * format->smallest;
    if (magnitude > format->largest || code == format->nan) {
        value = magnitude && magnitude == format->infinity ? INFINITY : NAN;
    } else if (magnitude >> format->mantissa_bits) {
        uint32_t bits = (magnitude << (FLOAT_MANTISSA_BITS - format->mantissa_bits)) +
                        ((FLOAT_BIAS - format->bias) << FLOAT_MANTISSA_BITS);
        memcpy(&value, &bits, sizeof value);
    }
    return code & SIGN ? -value : value;
}

static uint32_t encode_magnitude(const struct float8_format *format, float magnitude) {
    float steps = magnitude / format->smallest;
    /* A float from 2^23 on has no fraction, so the sum rounds. */
    if (steps < (float)(1U << format->mantissa_bits))
        return (uint32_t)(steps + 0x1p23f) - (1U << 23);
    uint32_t bits = 0, dropped = FLOAT_MANTISSA_BITS - format->mantissa_bits;
    memcpy(&bits, &magnitude, sizeof bits);
    bits -= (FLOAT_BIAS - format->bias) << FLOAT_MANTISSA_BITS;
    uint32_t code = (bits + (1U << (dropped - 1)) - 1 + (bits >> dropped & 1)) >> dropped;
    return code < format->largest ? code : format->largest;
}

static uint32_t encode(const struct float8_format *format, float value) {
    if (isnan(value)) return format->nan;
    uint32_t code = encode_magnitude(format, fabsf(value));
    return signbit(value) && (code || format->nan != SIGN) ? code | SIGN : code;
}

void float8_widen(hipDataType type, float *to, const uint8_t *from, ptrdiff_t step,
                  ptrdiff_t count) {
    const struct float8_format *format = format_of(type);
    for (ptrdiff_t i = 0; format && i < count; i++) to[i] = decode(format, from[i * step]);
}

void float8_narrow(hipDataType type, uint8_t *to, const float *from, ptrdiff_t count) {
    const struct float8_format *format = format_of(type);
    for (ptrdiff_t i = 0; format && i < count; i++) to[i] = (uint8_t)encode(format, from[i]);
}
