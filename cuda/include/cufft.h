/* cuFFT, by way of hipFFT. Link with -lcufft. */
#pragma once

#define _CUFFT_H_

#include <cuComplex.h>
#include <cuda_runtime_api.h>

#include <anyhip/hip_begin.h>
#include <hipfft/hipfft.h>
#include <hipfft/hipfftXt.h>
#include <anyhip/hip_end.h>

#include <anyhip/names/fft.h>

static inline cufftResult cufftGetProperty(libraryPropertyType part, int *value) {
    return hipfftGetProperty((hipfftLibraryPropertyType)part, value);
}
