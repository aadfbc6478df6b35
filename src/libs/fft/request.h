/* The arguments that hipFFT's many ways to plan have in common. */
#ifndef ANYHIP_LIBS_FFT_REQUEST_H
#define ANYHIP_LIBS_FFT_REQUEST_H

#include "libs/fft/core/problem.h"

#include <hipfft/hipfft.h>

struct request_side {
    const void *embed; /* null for packed data */
    long long stride, distance;
};

struct fft_request {
    int rank;
    const void *lengths; /* slowest first */
    struct request_side in, out;
    hipfftType type;
    long long batch;
    bool wide; /* the arrays hold long long, not int */
};

/* Checks the request, and gives its problem, out of place and with no scale. */
hipfftResult request_to_problem(const struct fft_request *request, struct fft_problem *problem);

/* The type of transform for the data types of hipfftXt.h. */
hipfftResult request_type_of(hipDataType input, hipDataType output, hipDataType execution,
                             hipfftType *type);

hipfftResult result_of_status(enum fft_status status);

#endif
