#include "libs/common/unsupported.h"

#include <hipfft/hipfftXt.h>

#define UNSUPPORTED(name) DEFINE_UNSUPPORTED(name, HIPFFT_NOT_SUPPORTED)
#include "libs/fft/unsupported.def"
