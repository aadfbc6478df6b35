#include "libs/common/unsupported.h"

#include <hipsparse/hipsparse.h>

#define UNSUPPORTED(name) DEFINE_UNSUPPORTED(name, HIPSPARSE_STATUS_NOT_SUPPORTED)
#include "libs/sparse/unsupported.def"
