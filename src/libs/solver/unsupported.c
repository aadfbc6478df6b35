#include "libs/common/unsupported.h"

#include <hipsolver/hipsolver.h>

#define UNSUPPORTED(name) DEFINE_UNSUPPORTED(name, HIPSOLVER_STATUS_NOT_SUPPORTED)
#include "libs/solver/unsupported.def"
