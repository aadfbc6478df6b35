#include "libs/common/elements.h"

#include "libs/common/float8.h"
#include "libs/common/processors/halves.h"

#include <stdint.h>
#include <string.h>

size_t element_bytes(hipDataType type) {
    switch (type) {
    case HIP_R_8I: return 1;
    case HIP_R_16F:
    case HIP_R_16BF: return 2;
    case HIP_R_32F:
    case HIP_R_32I: return 4;
    case HIP_R_64F:
    case HIP_C_32F: return 8;
    case HIP_C_64F: return 16;
    default: return is_float8(type) ? 1 : 0;
    }
}

char element_letter(hipDataType type) {
    switch (type) {
    case HIP_R_32F: return 'S';
    case HIP_R_64F: return 'D';
    case HIP_C_32F: return 'C';
    case HIP_C_64F: return 'Z';
    default: return 0;
    }
}

static float from_bfloat16(uint16_t upper_half) {
    uint32_t bits = (uint32_t)upper_half << 16;
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static uint16_t to_bfloat16(float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    if (__builtin_isnan(value)) return (uint16_t)(bits >> 16 | 0x40);
    return (uint16_t)((bits + 0x7fff + (bits >> 16 & 1)) >> 16); /* to nearest, ties to even */
}

#define CONVERT(to_type, from_type, step, conversion)                                              \
    for (ptrdiff_t i = 0; i < count; i++)                                                          \
    ((to_type *)to)[i] = conversion(((const from_type *)from)[i * (step)])

WITH_HALF_INSTRUCTIONS static void widen_halves(void *to, const void *from, ptrdiff_t step,
                                                ptrdiff_t count) {
    CONVERT(float, _Float16, step, (float));
}

WITH_HALF_INSTRUCTIONS static void narrow_halves(void *to, const void *from, ptrdiff_t count) {
    CONVERT(_Float16, float, 1, (_Float16));
}

void elements_widen(hipDataType type, void *to, const void *from, ptrdiff_t step, ptrdiff_t count) {
    if (is_float8(type)) {
        float8_widen(type, to, from, step, count);
        return;
    }
    if (type == HIP_R_16F && has_half_instructions()) {
        widen_halves(to, from, step, count);
        return;
    }
    switch (type) {
    case HIP_R_16F: CONVERT(float, _Float16, step, (float)); break;
    case HIP_R_16BF: CONVERT(float, uint16_t, step, from_bfloat16); break;
    case HIP_R_8I: CONVERT(double, int8_t, step, (double)); break;
    case HIP_R_32I: CONVERT(double, int32_t, step, (double)); break;
    default: CONVERT(float, float, step, ); break;
    }
}

void elements_narrow(hipDataType type, void *to, const void *from, ptrdiff_t count) {
    if (is_float8(type)) {
        float8_narrow(type, to, from, count);
        return;
    }
    if (type == HIP_R_16F && has_half_instructions()) {
        narrow_halves(to, from, count);
        return;
    }
    switch (type) {
    case HIP_R_16F: CONVERT(_Float16, float, 1, (_Float16)); break;
    case HIP_R_16BF: CONVERT(uint16_t, float, 1, to_bfloat16); break;
    case HIP_R_32F: CONVERT(float, float, 1, ); break;
    default: CONVERT(int32_t, double, 1, (int32_t)(int64_t)); break;
    }
}
