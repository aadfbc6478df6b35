/* SplitMix64, so that a seed means the same kernel and data everywhere. */
#ifndef ANYHIP_TESTS_FUZZ_RANDOM_H
#define ANYHIP_TESTS_FUZZ_RANDOM_H

#include <stdint.h>

static inline uint64_t random_next(uint64_t *state) {
    uint64_t bits = *state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

#endif
