#include "libs/common/unsupported.h"

#include <rccl/rccl.h>

#define UNSUPPORTED(name) DEFINE_UNSUPPORTED(name, ncclInvalidUsage)
#include "libs/rccl/unsupported.def"
