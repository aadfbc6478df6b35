/* The HIP language and runtime API. Outside HIP sources, only the API and the types. */
#ifndef ANYHIP_HIP_RUNTIME_H
#define ANYHIP_HIP_RUNTIME_H

#include <hip/hip_common.h>

/* Programs count on getting these from this header, as they do with ROCm. */
#ifndef __HIPCC_RTC__
#include <limits.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef __cplusplus
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <tuple>
#include <type_traits>
#endif

/* ROCm 7 stopped including some headers, and began to include others. */
#ifndef __ANYHIP_STRICT
#include <assert.h>
#include <string.h>
#ifdef __cplusplus
#include <thread>
#endif
#elif defined(__HIP__)
#include <algorithm>
#include <climits>
#include <functional>
#ifndef __HIP_DEVICE_COMPILE__
#include <assert.h>
#endif
#endif

#include <hip/device/launch.h>
#include <hip/hip_runtime_api.h>
#include <hip/library_types.h>
#endif

#include <hip/hip_vector_types.h>

#ifdef __HIP__
#include <hip/device/atomics.h>
#include <hip/device/conversions.h>
#include <hip/device/indices.h>
#include <hip/device/integers.h>
#include <hip/device/library.h>
#include <hip/device/ockl.h>
#include <hip/device/surfaces.h>
#include <hip/device/synchronization.h>
#include <hip/device/textures.h>
#include <hip/device/warp.h>
#endif

#endif

/* Outside the guard, for when rocPRIM includes this file again: that of ROCm 6 counts on these. */
#if defined(__ANYHIP_STRICT) && defined(ROCPRIM_CONFIG_HPP_) && !defined(__HIPCC_RTC__)
#include <chrono>
#include <string.h>
#endif
