/* Shares the lines of a pass among the CPU's cores. */
#ifndef ANYHIP_LIBS_FFT_CORE_THREADS_H
#define ANYHIP_LIBS_FFT_CORE_THREADS_H

#include "libs/fft/core/lines.h"

/* Runs all lines, on at most this many threads. False if there is no memory. */
bool fft_pass_share(const struct fft_pass *pass, size_t threads);

#endif
