/* XORWOW and LFSR113 with another way to their subsequence and offset, over AMD's matrices. AMD's
 * own loop is unrolled 160 times, and would add seconds to the first launch of every kernel. */
#ifndef ANYHIP_LIBS_RAND_KERNELS_JUMPS_H
#define ANYHIP_LIBS_RAND_KERNELS_JUMPS_H

#include "libs/rand/kernels/draw.h"

#ifdef __HIP_DEVICE_COMPILE__
#define MATRICES(name) d_##name##_jump_matrices[0]
#else
#define MATRICES(name) h_##name##_jump_matrices[0]
#endif

/* The matrix is of bits, with a row for each bit of the state. */
template <unsigned WORDS> ANYWHERE void multiply(unsigned (&state)[WORDS], const unsigned *matrix) {
    unsigned product[WORDS] = {};
#pragma nounroll
    for (size_t bit = 0; bit < 32; bit++)
        for (size_t i = 0; i < WORDS; i++)
            for (size_t j = 0; j < WORDS; j++)
                product[j] ^= matrix[(i * 32 + bit) * WORDS + j] & -(state[i] >> bit & 1);
    for (unsigned i = 0; i < WORDS; i++) state[i] = product[i];
}

/* Each matrix goes four times as far as the one before. */
template <unsigned WORDS>
ANYWHERE void leap(unsigned (&state)[WORDS], uint64_t steps, const unsigned *matrices) {
    for (; steps; steps /= 4, matrices += 32 * WORDS * WORDS)
#pragma nounroll
        for (unsigned i = 0; i < steps % 4; i++) multiply(state, matrices);
}

struct xorwow_engine : rocrand_state_xorwow {
    static_assert(XORWOW_JUMP_LOG2 == 2);
    ANYWHERE xorwow_engine(uint64_t seed, unsigned subsequence, uint64_t offset)
        : rocrand_state_xorwow(seed, 0, 0) {
        leap(m_state.x, subsequence, MATRICES(xorwow_sequence));
        leap(m_state.x, offset, MATRICES(xorwow));
        m_state.d += offset * 362437;
    }
};

#if HAS_NEWER_ENGINES
struct lfsr113_engine : rocrand_state_lfsr113 {
    static_assert(LFSR113_JUMP_LOG2 == 2);
    ANYWHERE lfsr113_engine(const unsigned (&seed)[4], unsigned subsequence, unsigned offset) {
        unsigned state[] = {seed[0], seed[1], seed[2], seed[3]};
        leap(state, subsequence, MATRICES(lfsr113_sequence));
        leap(state, offset, MATRICES(lfsr113));
        m_state.z = {state[0], state[1], state[2], state[3]};
    }
};
#endif

#endif
