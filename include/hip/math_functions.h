/* ROCm's path for a part of hip/hip_runtime.h. */
#pragma once

#include <hip/hip_runtime.h>
