#include "libs/common/unsupported.h"

#include <rocblas/rocblas.h>

#define UNSUPPORTED(name) DEFINE_UNSUPPORTED(name, rocblas_status_not_implemented)
#include "libs/rocblas/unsupported.def"
