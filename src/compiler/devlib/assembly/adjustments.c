/* What modifiers do to a source or a result: "clamp" and ".sat", ".ftz", and ".relu". */
#include "common.h"

#define SYMBOL(name) __anyhip_##name

/* A NaN becomes 0. */
#define SATURATED(x) ((x) > 0 ? MINNUM(x, (__typeof__(x))1) : 0)
#define RECTIFIED(x) ((x) <= 0 ? 0 : (x))

#define REALS(T, Bits, exponent)                                                                   \
    UNARY(saturate, T, SATURATED(a))                                                               \
    UNARY(rectify, T, RECTIFIED(a))                                                                \
    UNARY(flush, T, AS(Bits, a) & (exponent) ? a : __builtin_elementwise_copysign((T)0, a))
REALS(f16, u16, 0x7c00)
REALS(f32, u32, 0x7f800000)
REALS(f64, u64, 0x7ff0000000000000)

UNARY(rectify, bf16, bfloat_of_float(RECTIFIED(float_of_bfloat(a))))
UNARY(flush, bf16, AS(bf16, (u16)(AS(u16, a) & (AS(u16, a) & 0x7f80 ? 0xffff : 0x8000))))
UNARY(rectify, s16, RECTIFIED(a))
UNARY(rectify, s32, RECTIFIED(a))
