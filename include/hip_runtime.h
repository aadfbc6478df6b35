/* The path of hip/hip_runtime.h in HIP's first releases. */
#pragma once

#include <hip/hip_runtime.h>
