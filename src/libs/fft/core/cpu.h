/* Runs a transform on the CPU, as one pass of pocketfft along each axis. */
#ifndef ANYHIP_LIBS_FFT_CORE_CPU_H
#define ANYHIP_LIBS_FFT_CORE_CPU_H

#include "libs/fft/core/transform.h"

#include <pthread.h>

/* What a plan keeps. All its transforms must have the same kind, precision and lengths. */
struct fft_cpu {
    size_t threads; /* the most that a transform may use */
    pthread_mutex_t lock;
    struct fft_tables *tables[FFT_MAX_RANK]; /* by axis; each is set once, under the lock */
};

enum fft_status fft_cpu_run(struct fft_cpu *cpu, const struct fft_transform *transform);
void fft_cpu_destroy(struct fft_cpu *cpu);

#endif
