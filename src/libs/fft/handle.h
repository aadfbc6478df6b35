/* hipFFT's handles: their life, their settings and their transforms. */
#ifndef ANYHIP_LIBS_FFT_HANDLE_H
#define ANYHIP_LIBS_FFT_HANDLE_H

#include "libs/fft/request.h"

/* Gives the handle its plan. After a failure the handle is as it was. `work_size` may be null. */
hipfftResult fft_handle_plan(hipfftHandle handle, const struct fft_request *request,
                             size_t *work_size);

#endif
