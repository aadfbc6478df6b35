/* rocFFT's plan descriptions. */
#ifndef ANYHIP_LIBS_ROCFFT_DESCRIPTION_H
#define ANYHIP_LIBS_ROCFFT_DESCRIPTION_H

#include "libs/fft/core/problem.h"

#include <rocfft/rocfft.h>

/* Gives the problem its scale and layouts, once all else is set. Accepts a null description. */
rocfft_status description_apply(rocfft_plan_description description, struct fft_problem *problem);

#endif
