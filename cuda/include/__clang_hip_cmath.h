/* Stands in front of clang's header of this name, whose min and max would take any two numbers,
 * even two shorts, for doubles. */
#pragma once

#ifndef __ANYHIP_CUDA__
#include_next <__clang_hip_cmath.h>
#else

#ifndef __HIPCC_RTC__
#include <limits.h>
#include <limits>
#include <stdint.h>
#include <type_traits>
#include <utility>
#endif

#define min __anyhip_own_min
#define max __anyhip_own_max
#include_next <__clang_hip_cmath.h>
#undef min
#undef max

#endif
