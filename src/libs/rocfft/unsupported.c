#include "libs/common/unsupported.h"

#include <rocfft/rocfft.h>

#define UNSUPPORTED(name) DEFINE_UNSUPPORTED(name, rocfft_status_failure)
#include "libs/rocfft/unsupported.def"
