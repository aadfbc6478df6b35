/* The assembly library says what each instruction of inline assembly computes, in a function that
 * is named after it. The result is the instruction's target, and the parameters are its sources.
 * front/assembly applies the modifiers and moves the registers. */
#ifndef ANYHIP_COMPILER_DEVLIB_ASSEMBLY_COMMON_H
#define ANYHIP_COMPILER_DEVLIB_ASSEMBLY_COMMON_H

#include "../device/builtins.h"
#include "../device/formats.h"

/* The types, by the names that instructions give them. */
typedef uint8_t u8;
typedef uint16_t u16, b16;
typedef uint32_t u32, b32;
typedef uint64_t u64, b64;
typedef int8_t s8;
typedef int16_t s16, i16;
typedef int32_t s32, i32;
typedef int64_t s64, i64;
typedef half f16;
typedef __bf16 bf16;
typedef float f32;
typedef double f64;
typedef bool pred;

/* DEFINE2(name, Result, A, B, a + b): the sources are called a, b, c and d. Some change nothing. */
#define DEFINE0(name, Result, ...)                                                                 \
    Result SYMBOL(name)(void) { return (Result)(__VA_ARGS__); }
#define DEFINE1(name, Result, A, ...)                                                              \
    Result SYMBOL(name)(IGNORED A a) { return (Result)(__VA_ARGS__); }
#define DEFINE2(name, Result, A, B, ...)                                                           \
    Result SYMBOL(name)(IGNORED A a, IGNORED B b) { return (Result)(__VA_ARGS__); }
#define DEFINE3(name, Result, A, B, C, ...)                                                        \
    Result SYMBOL(name)(IGNORED A a, IGNORED B b, IGNORED C c) { return (Result)(__VA_ARGS__); }
#define DEFINE4(name, Result, A, B, C, D, ...)                                                     \
    Result SYMBOL(name)(IGNORED A a, IGNORED B b, IGNORED C c, IGNORED D d) {                      \
        return (Result)(__VA_ARGS__);                                                              \
    }

/* UNARY(not, b32, ~a) defines not_b32, whose sources and result all have that type. */
#define UNARY(name, T, ...) DEFINE1(name##_##T, T, T, __VA_ARGS__)
#define BINARY(name, T, ...) DEFINE2(name##_##T, T, T, T, __VA_ARGS__)
#define TERNARY(name, T, ...) DEFINE3(name##_##T, T, T, T, T, __VA_ARGS__)
#define RELATION(name, T, ...) DEFINE2(name##_##T, bool, T, T, __VA_ARGS__)

#define BITS(T) (8 * (u32)sizeof(T))
#define MIN(a, b) __builtin_elementwise_min(a, b)
#define MAX(a, b) __builtin_elementwise_max(a, b)
#define CLAMP(T, x, lowest, highest) MIN(MAX((T)(x), (T)(lowest)), (T)(highest))
#define DISTANCE(a, b) ((a) < (b) ? (u64)(b) - (u64)(a) : (u64)(a) - (u64)(b))
#define FMA(a, b, c) __builtin_elementwise_fma(a, b, c)
#define MINNUM(a, b) __builtin_elementwise_minnum(a, b)
#define MAXNUM(a, b) __builtin_elementwise_maxnum(a, b)
#define UNORDERED(a, b) __builtin_isunordered(a, b)

SMALL i64 signed24(u32 x) { return (i32)(x << 8) >> 8; }
SMALL u64 unsigned24(u32 x) { return x & 0xffffff; }
SMALL u64 joined(u32 high, u32 low) { return (u64)high << 32 | low; }

#endif
