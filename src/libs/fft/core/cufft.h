/* Runs a transform on an NVIDIA GPU, with cuFFT. */
#ifndef ANYHIP_LIBS_FFT_CORE_CUFFT_H
#define ANYHIP_LIBS_FFT_CORE_CUFFT_H

#include "libs/fft/core/transform.h"

#include <pthread.h>

/* What a plan keeps. All its transforms must differ only in direction and addresses. */
struct fft_gpu {
    pthread_mutex_t lock;
    struct cufft_plan *plans; /* under the lock; the latest to be used is first */
};

enum fft_status fft_gpu_load(void);
enum fft_status fft_gpu_run(struct fft_gpu *gpu, const struct fft_transform *transform,
                            void *driver_stream);
void fft_gpu_destroy(struct fft_gpu *gpu);

#endif
