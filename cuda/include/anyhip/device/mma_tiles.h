/* What mma.h is made of: PTX's mma.sync, and how a fragment is cut into its tiles.
 *
 * mma.sync multiplies a tall operand of 16 lines by a flat one of 8, or two flat ones. A is the
 * tall one, but for the shape 8 x 32, which is multiplied transposed. Lane `4 * g + t` holds
 * numbers of line g of a tile, and of line g + 8 of a tall one. */
#pragma once

namespace __anyhip_mma {

template <int count> using words = unsigned __attribute__((ext_vector_type(count)));
template <int count> using doubles = double __attribute__((ext_vector_type(count)));

struct tf32;
struct s4;
struct u4;
struct b1;
struct plain;
struct saturating;
struct by_xor;
struct by_and;

/* One instruction, by the types of A and B, of C and of D. */
template <class Input, class C, class D, class Kind> struct instruction;

/* The kernel compiler defines any such function, from its name. */
#define __ANYHIP_MMA(name, Input, C, D, Kind, RegistersA, RegistersB, RegistersC, RegistersD)      \
    extern "C" __device__ RegistersD __anyhip_mma_##name(RegistersA, RegistersB, RegistersC);      \
    template <> struct instruction<Input, C, D, Kind> {                                            \
        static __device__ __forceinline__ void run(void *d, const void *a, const void *b,          \
                                                   const void *c) {                                \
            const RegistersD result = __anyhip_mma_##name(                                         \
                read<RegistersA>(a), read<RegistersB>(b), read<RegistersC>(c));                    \
            __builtin_memcpy(d, &result, sizeof result);                                           \
        }                                                                                          \
    };

#define __ANYHIP_INTEGER_MMA(shape, type, Input, RegistersA, RegistersC)                           \
    __ANYHIP_MMA(shape##_s32_##type##_##type##_s32, Input, int, int, plain, RegistersA, unsigned,  \
                 RegistersC, RegistersC)                                                           \
    __ANYHIP_MMA(shape##_satfinite_s32_##type##_##type##_s32, Input, int, int, saturating,         \
                 RegistersA, unsigned, RegistersC, RegistersC)

template <class T> __device__ __forceinline__ T read(const void *address) {
    T value;
    __builtin_memcpy(&value, address, sizeof value);
    return value;
}

__ANYHIP_MMA(m16n8k16_f32_f16_f16_f32, __half, float, float, plain, words<4>, words<2>, words<4>,
             words<4>)
__ANYHIP_MMA(m16n8k16_f32_f16_f16_f16, __half, __half, float, plain, words<4>, words<2>, words<2>,
             words<4>)
__ANYHIP_MMA(m16n8k16_f16_f16_f16_f32, __half, float, __half, plain, words<4>, words<2>, words<4>,
             words<2>)
__ANYHIP_MMA(m16n8k16_f16_f16_f16_f16, __half, __half, __half, plain, words<4>, words<2>, words<2>,
             words<2>)
__ANYHIP_MMA(m16n8k16_f32_bf16_bf16_f32, __nv_bfloat16, float, float, plain, words<4>, words<2>,
             words<4>, words<4>)
__ANYHIP_MMA(m16n8k8_f32_tf32_tf32_f32, tf32, float, float, plain, words<4>, words<2>, words<4>,
             words<4>)
__ANYHIP_MMA(m8n8k4_f64_f64_f64_f64, double, double, double, plain, double, double, doubles<2>,
             doubles<2>)
__ANYHIP_MMA(m8n8k128_s32_b1_b1_s32_xor_popc, b1, int, int, by_xor, unsigned, unsigned, words<2>,
             words<2>)
__ANYHIP_MMA(m8n8k128_s32_b1_b1_s32_and_popc, b1, int, int, by_and, unsigned, unsigned, words<2>,
             words<2>)
__ANYHIP_INTEGER_MMA(m16n8k16, s8, signed char, words<2>, words<4>)
__ANYHIP_INTEGER_MMA(m16n8k16, u8, unsigned char, words<2>, words<4>)
__ANYHIP_INTEGER_MMA(m8n8k32, s4, s4, unsigned, words<2>)
__ANYHIP_INTEGER_MMA(m8n8k32, u4, u4, unsigned, words<2>)

#undef __ANYHIP_INTEGER_MMA
#undef __ANYHIP_MMA

/* How numbers of a type are kept in a fragment, and in memory. */
template <class Stored, int count = 1, class Pointee = Stored> struct kept_as {
    using stored = Stored;
    using pointee = Pointee;
    static constexpr int per_stored = count;
    static constexpr int per_register = sizeof(Stored) < 4 ? 4 / sizeof(Stored) : count;
};
template <class T> struct storage : kept_as<T> {};
template <> struct storage<tf32> : kept_as<float> {};
template <> struct storage<s4> : kept_as<int, 8, void> {};
template <> struct storage<u4> : kept_as<unsigned, 8, void> {};
template <> struct storage<b1> : kept_as<unsigned, 32, void> {};

struct position {
    unsigned line, depth; /* or the row and the column of a sum */
};

__device__ __forceinline__ unsigned lane() { return __anyhip_lane_id(); }

template <int M, int N, int K> struct tiling {
    static constexpr bool transposed = M < N;
    static constexpr int tiles = M * N == 64 ? 1 : 2;

    static constexpr __device__ bool is_tall(bool is_a) { return tiles > 1 && is_a != transposed; }

    /* Of a lane's number `i` of A or B. */
    template <class T> static __device__ __forceinline__ position of_input(bool is_a, unsigned i) {
        constexpr unsigned packed = storage<T>::per_register, steps = K / (4 * packed);
        const unsigned halves = is_tall(is_a) ? 2 : 1, at = i / packed;
        return {lane() / 4 + 8 * (at % halves + at / (halves * steps) * halves),
                i % packed + packed * (lane() % 4 + 4 * (at / halves % steps))};
    }

    static __device__ __forceinline__ position of_sum(unsigned i) {
        const unsigned tall = lane() / 4 + 8 * (i / 2 % 2) + (M == N ? 0 : 16 * (i / 4));
        const unsigned flat = 2 * (lane() % 4) + i % 2 + (M == N ? 8 * (i / 4) : 0);
        return transposed ? position{flat, tall} : position{tall, flat};
    }

    template <class T, class Kind, class Stored, class C, class D>
    static __device__ __forceinline__ void multiply(D *d, const Stored *a, const Stored *b,
                                                    const C *c) {
        constexpr int flat_tile = K / 4 / storage<T>::per_stored;
        const Stored *tall = transposed ? b : a, *flat = transposed ? a : b;
#pragma unroll
        for (int i = 0; i < tiles; i++)
            instruction<T, C, D, Kind>::run(d + 4 * i, tall + (M == N ? 0 : 2 * i * flat_tile),
                                            flat + (M == N ? i * flat_tile : 0), c + 4 * i);
    }
};

} // namespace __anyhip_mma
