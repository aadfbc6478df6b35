/* A kernel that copies and scales an array on an NVIDIA GPU, for what cuFFT cannot do itself.
 * An `int` here is a status of the CUDA driver. */
#ifndef ANYHIP_LIBS_FFT_CORE_GPU_COPY_H
#define ANYHIP_LIBS_FFT_CORE_GPU_COPY_H

#include "libs/common/cuda_library.h"
#include "libs/fft/core/transform.h"

extern struct cuda_library fft_driver;

/* Starts zeroed, and belongs to the context of its first copy. */
struct fft_copier {
    void *module, *kernel;
    void *stream; /* the driver's */
};

/* The arrays have the same lengths, and are the same or do not overlap. */
int fft_copier_run(struct fft_copier *copier, const struct fft_array *to,
                   const struct fft_array *from, size_t real_bytes, double scale);
/* Waits for the copies. Their context must be current. */
void fft_copier_destroy(struct fft_copier *copier);

#endif
