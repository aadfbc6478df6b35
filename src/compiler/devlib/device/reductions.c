/* AMD's reductions and scans, over the active lanes of a warp and over a block. */
#include "device.h"

static uint64_t read_wide(uint64_t bits, uint32_t lane) {
    return read_lane((uint32_t)bits, lane) | (uint64_t)read_lane(bits >> 32, lane) << 32;
}

#define DEFINE_READ(suffix, Type, Bits, read)                                                      \
    static Type read_##suffix(Type value, uint32_t lane) {                                         \
        return __builtin_bit_cast(Type, read(__builtin_bit_cast(Bits, value), lane));              \
    }
DEFINE_READ(i32, int32_t, uint32_t, read_lane)
DEFINE_READ(u32, uint32_t, uint32_t, read_lane)
DEFINE_READ(f32, float, uint32_t, read_lane)
DEFINE_READ(i64, int64_t, uint64_t, read_wide)
DEFINE_READ(u64, uint64_t, uint64_t, read_wide)
DEFINE_READ(f64, double, uint64_t, read_wide)

/* A butterfly would lose what inactive lanes should have passed on, so each active lane is read.
 * The result covers those below `end`. */
#define DEFINE_FOLD(operation, suffix, Type, identity, combined)                                   \
    static Type fold_##operation##_##suffix(Type value, uint32_t end) {                            \
        Type a = identity;                                                                         \
        for (uint64_t lanes = active_lanes(); lanes; lanes &= lanes - 1) {                         \
            const uint32_t lane = (uint32_t)__builtin_ctzll(lanes);                                \
            const Type b = read_##suffix(value, lane);                                             \
            a = lane < end ? (Type)(combined) : a;                                                 \
        }                                                                                          \
        return a;                                                                                  \
    }                                                                                              \
    Type __ockl_wfred_##operation##_##suffix(Type value) {                                         \
        return fold_##operation##_##suffix(value, UINT32_MAX);                                     \
    }                                                                                              \
    Type __ockl_wfscan_##operation##_##suffix(Type value, bool inclusive) {                        \
        return fold_##operation##_##suffix(value, __anyhip_lane_id() + inclusive);                 \
    }

#define DEFINE_INTEGER_FOLDS(suffix, Type, lowest, highest)                                        \
    DEFINE_FOLD(add, suffix, Type, 0, (uint64_t)a + (uint64_t)b)                                   \
    DEFINE_FOLD(min, suffix, Type, highest, __builtin_elementwise_min(a, b))                       \
    DEFINE_FOLD(max, suffix, Type, lowest, __builtin_elementwise_max(a, b))                        \
    DEFINE_FOLD(and, suffix, Type, (Type)UINT64_MAX, (a & b))                                      \
    DEFINE_FOLD(or, suffix, Type, 0, a | b)                                                        \
    DEFINE_FOLD(xor, suffix, Type, 0, a ^ b)
DEFINE_INTEGER_FOLDS(i32, int32_t, INT32_MIN, INT32_MAX)
DEFINE_INTEGER_FOLDS(u32, uint32_t, 0, UINT32_MAX)
DEFINE_INTEGER_FOLDS(i64, int64_t, INT64_MIN, INT64_MAX)
DEFINE_INTEGER_FOLDS(u64, uint64_t, 0, UINT64_MAX)

#define DEFINE_REAL_FOLDS(suffix, Type)                                                            \
    DEFINE_FOLD(add, suffix, Type, 0, a + b)                                                       \
    DEFINE_FOLD(min, suffix, Type, __builtin_inff(), __builtin_elementwise_minnum(a, b))           \
    DEFINE_FOLD(max, suffix, Type, -__builtin_inff(), __builtin_elementwise_maxnum(a, b))
DEFINE_REAL_FOLDS(f32, float)
DEFINE_REAL_FOLDS(f64, double)

#define DEFINE_BUILTIN(name, Type, result)                                                         \
    Type __amdgcn_wave_reduce_##name(Type value, IGNORED uint32_t strategy) { return result; }

/* sub takes each lane's value from zero. */
#define DEFINE_INTEGER_BUILTINS(bits)                                                              \
    DEFINE_BUILTIN(add_i##bits, uint##bits##_t, __ockl_wfred_add_u##bits(value))                   \
    DEFINE_BUILTIN(sub_i##bits, uint##bits##_t, __ockl_wfred_add_u##bits(-value))                  \
    DEFINE_BUILTIN(and_i##bits, uint##bits##_t, __ockl_wfred_and_u##bits(value))                   \
    DEFINE_BUILTIN(or_i##bits, uint##bits##_t, __ockl_wfred_or_u##bits(value))                     \
    DEFINE_BUILTIN(xor_i##bits, uint##bits##_t, __ockl_wfred_xor_u##bits(value))                   \
    DEFINE_BUILTIN(umin_i##bits, uint##bits##_t, __ockl_wfred_min_u##bits(value))                  \
    DEFINE_BUILTIN(umax_i##bits, uint##bits##_t, __ockl_wfred_max_u##bits(value))                  \
    DEFINE_BUILTIN(min_i##bits, int##bits##_t, __ockl_wfred_min_i##bits(value))                    \
    DEFINE_BUILTIN(max_i##bits, int##bits##_t, __ockl_wfred_max_i##bits(value))
DEFINE_INTEGER_BUILTINS(32)
DEFINE_INTEGER_BUILTINS(64)
DEFINE_BUILTIN(fadd_f32, float, __ockl_wfred_add_f32(value))
DEFINE_BUILTIN(fsub_f32, float, __ockl_wfred_add_f32(-value))
DEFINE_BUILTIN(fmin_f32, float, __ockl_wfred_min_f32(value))
DEFINE_BUILTIN(fmax_f32, float, __ockl_wfred_max_f32(value))

/* A barrier can only count, so a block combines one bit at a time. */
static uint32_t threads_with_bit(uint32_t value, uint32_t bit) {
    return __anyhip_barrier_count(value >> bit & 1);
}

uint32_t __ockl_wgred_add_i32(uint32_t value) {
    uint32_t sum = 0;
    for (uint32_t bit = 0; bit < 32; bit++) sum += threads_with_bit(value, bit) << bit;
    return sum;
}

uint32_t __ockl_wgred_or_i32(uint32_t value) {
    uint32_t any = 0;
    for (uint32_t bit = 0; bit < 32; bit++)
        any |= (uint32_t)(threads_with_bit(value, bit) != 0) << bit;
    return any;
}

uint32_t __ockl_wgred_and_i32(uint32_t value) { return ~__ockl_wgred_or_i32(~value); }
