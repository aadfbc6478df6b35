/* What a generated kernel reads and writes, and how its program lists it. For C and HIP. */
#ifndef ANYHIP_TESTS_FUZZ_PROGRAM_CASE_H
#define ANYHIP_TESTS_FUZZ_PROGRAM_CASE_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef uint8_t u8;
typedef int8_t i8;
typedef uint16_t u16;
typedef int16_t i16;
typedef uint32_t u32;
typedef int32_t i32;
typedef uint64_t u64;
typedef int64_t i64;
typedef float f32;
typedef double f64;

enum {
    FUZZ_MAX_BLOCK = 1024,
    FUZZ_MAX_THREADS = 2048, /* of a launch */
    FUZZ_MAX_LAUNCHES = 6,
    FUZZ_SLOTS = 4 * FUZZ_MAX_THREADS,
    FUZZ_INPUTS = 6 * FUZZ_MAX_THREADS,
    FUZZ_COUNTERS = 8,
    FUZZ_DYNAMIC_SHARED_BYTES = FUZZ_MAX_BLOCK * 8,
};

/* Has no padding, whose bytes would be unspecified after a copy. */
struct record {
    u8 tag, flag;
    u16 half;
    u32 words[3];
    u64 wide;
};

struct fuzz_input {
    u32 words[65536]; /* as many as a 16-bit index reaches */
    u8 bytes[FUZZ_INPUTS];
    u16 halves[FUZZ_INPUTS];
    u64 wides[FUZZ_INPUTS];
    f32 floats[FUZZ_INPUTS];
    f64 doubles[FUZZ_INPUTS];
    struct record records[FUZZ_MAX_THREADS];
    u32 permutation[FUZZ_MAX_THREADS];
    u32 *flags; /* the output's `own` */
};

/* MEMBER(type, name, count). A thread owns its elements, but for the counters, each of which only
 * ever meets one commutative operation. Lockstep kernels keep their cells, flags and locks here. */
#define FUZZ_OUTPUT_MEMBERS(MEMBER)                                                                \
    MEMBER(u32, quads, FUZZ_SLOTS)                                                                 \
    MEMBER(u64, result, FUZZ_MAX_THREADS)                                                          \
    MEMBER(u64, region0, FUZZ_SLOTS)                                                               \
    MEMBER(u64, region1, FUZZ_SLOTS)                                                               \
    MEMBER(struct record, records, FUZZ_MAX_THREADS)                                               \
    MEMBER(u32, strided, FUZZ_SLOTS)                                                               \
    MEMBER(u8, colours, FUZZ_SLOTS)                                                                \
    MEMBER(u8, letters, FUZZ_SLOTS)                                                                \
    MEMBER(u16, pairs, FUZZ_SLOTS)                                                                 \
    MEMBER(u32, points, FUZZ_SLOTS)                                                                \
    MEMBER(u32, rotated, FUZZ_MAX_THREADS)                                                         \
    MEMBER(u32, own, FUZZ_MAX_THREADS)                                                             \
    MEMBER(u32, shifted, FUZZ_MAX_THREADS)                                                         \
    MEMBER(u32, per_block, FUZZ_MAX_THREADS)                                                       \
    MEMBER(f32, floats, FUZZ_MAX_THREADS)                                                          \
    MEMBER(unsigned long long, wide_sums, FUZZ_COUNTERS)                                           \
    MEMBER(u32, row_sums, FUZZ_MAX_THREADS)                                                        \
    MEMBER(u32, sums, FUZZ_COUNTERS)                                                               \
    MEMBER(f32, float_sums, FUZZ_COUNTERS)                                                         \
    MEMBER(i32, maxima, FUZZ_COUNTERS)                                                             \
    MEMBER(u32, parities, FUZZ_COUNTERS)                                                           \
    MEMBER(u32, next_ticket, FUZZ_COUNTERS)                                                        \
    MEMBER(u32, tickets_seen, FUZZ_COUNTERS)

#define FUZZ_DECLARE_MEMBER(type, name, count) type name[count];
struct fuzz_output {
    FUZZ_OUTPUT_MEMBERS(FUZZ_DECLARE_MEMBER)
};

/* Values that the compiler cannot know: `few` is from 1 to 40, and `never` is false. */
#define FUZZ_VALUES const struct fuzz_input *in, u32 p0, u64 p1, u32 few, bool never

/* `count` is below three times the launch's threads, and `nowhere` is null. */
#define FUZZ_PARAMETERS                                                                            \
    FUZZ_VALUES, struct fuzz_output *out, void *__restrict__ region0, void *region1, u32 count,    \
        const u32 *nowhere

typedef void fuzz_kernel(FUZZ_PARAMETERS);

struct fuzz_shape {
    u32 x, y, z;
};

struct fuzz_launch {
    struct fuzz_shape grid, block;
};

struct fuzz_case {
    fuzz_kernel *kernel;
    u64 seed;
    u32 launch_count;
    struct fuzz_launch launches[FUZZ_MAX_LAUNCHES];
};

/* The generated file is compiled twice, and defines one of these each time. */
extern const struct fuzz_case fuzz_device_cases[], fuzz_host_cases[];
extern const u32 fuzz_case_count, fuzz_warp_size;

#ifdef __cplusplus
}
#endif

#endif
