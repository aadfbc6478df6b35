/* The bits of floating-point numbers, for both libraries. */
#ifndef ANYHIP_COMPILER_DEVLIB_REALS_H
#define ANYHIP_COMPILER_DEVLIB_REALS_H

#include <stdbool.h>
#include <stdint.h>

#define FLOAT_INFINITY __builtin_inff()
#define FLOAT_NAN __builtin_nanf("")

#define DEFINE_REINTERPRET(name, To, From)                                                         \
    static inline To name(From value) {                                                            \
        const union {                                                                              \
            From from;                                                                             \
            To to;                                                                                 \
        } both = {value};                                                                          \
        return both.to;                                                                            \
    }
DEFINE_REINTERPRET(float_bits, uint32_t, float)
DEFINE_REINTERPRET(float_of, float, uint32_t)
DEFINE_REINTERPRET(double_bits, uint64_t, double)
DEFINE_REINTERPRET(double_of, double, uint64_t)

/* The 64 bits of 2/pi that follow the first `skipped` after the binary point. From -64 to 1215. */
static inline uint64_t two_over_pi_bits(int skipped) {
    static const uint64_t words[] = {
        0,
        0xa2f9836e4e441529,
        0xfc2757d1f534ddc0,
        0xdb6295993c439041,
        0xfe5163abdebbc561,
        0xb7246e3a424dd2e0,
        0x06492eea09d1921c,
        0xfe1deb1cb129a73e,
        0xe88235f52ebb4484,
        0xe99c7026b45f7e41,
        0x3991d639835339f4,
        0x9c845f8bbdf9283b,
        0x1ff897ffde05980f,
        0xef2f118b5a0a6d1f,
        0x6d367ecf27cb09b7,
        0x4f463f669e5fea2d,
        0x7527bac7ebe5f17b,
        0x3d0739f78a5292ea,
        0x6bfb5fb11f8d5d08,
        0x56033046fc7b6bab,
        0xf0cfbc209af4361d,
    };
    unsigned word = (unsigned)(skipped + 64) / 64;
    unsigned shift = (unsigned)(skipped + 64) % 64;
    return (words[word] << shift) | (words[word + 1] >> 1 >> (63 - shift));
}

#endif
