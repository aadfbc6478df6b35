/* What a program asks for, and the checks and defaults that make a transform of it. */
#ifndef ANYHIP_LIBS_FFT_CORE_PROBLEM_H
#define ANYHIP_LIBS_FFT_CORE_PROBLEM_H

#include "libs/fft/core/transform.h"

/* In elements. Strides past `stride_count`, and a distance of 0, are those of packed data. */
struct fft_layout {
    size_t strides[FFT_MAX_RANK], stride_count, distance;
    size_t offsets[2]; /* in each buffer */
    bool planar;
};

struct fft_problem {
    enum fft_kind kind;
    size_t real_bytes;
    size_t rank, lengths[FFT_MAX_RANK], batch; /* the fastest length is first */
    double scale;
    bool in_place; /* real rows are then padded by default */
    struct fft_layout in, out;
};

/* Sets all of the transform but its direction and addresses. */
enum fft_status fft_problem_resolve(const struct fft_problem *problem,
                                    struct fft_transform *transform);

/* Gives the transform its addresses. A side has two buffers if it is planar, and else one. */
void fft_problem_bind(const struct fft_problem *problem, struct fft_transform *transform,
                      void *const in[], void *const out[]);

#endif
