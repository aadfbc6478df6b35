/* Thrust's CUDA system is rocThrust's HIP system. */
#pragma once

#include <anyhip/rocprim.h>

THRUST_NAMESPACE_BEGIN
namespace hip {}
namespace cuda {
using namespace hip;
} // namespace cuda
namespace system {
namespace hip {}
namespace cuda {
using namespace hip;
} // namespace cuda
} // namespace system
THRUST_NAMESPACE_END

#define cuda_category hip_category
