/* What one thread of kernels.hip reads and writes. */
#ifndef ANYHIP_TESTS_MATRIX_LANE_H
#define ANYHIP_TESTS_MATRIX_LANE_H

enum { LANE_WORDS = 16, TEST_THREADS = 128 };

struct __attribute__((aligned(64))) lane_registers {
    unsigned a[LANE_WORDS], b[LANE_WORDS], c[LANE_WORDS];
    unsigned x, y;
};

#endif
