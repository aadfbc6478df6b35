/* Stands in front of clang's header of this name, to replace the functions that CUDA defines
 * otherwise before anything uses them. */
#pragma once

#ifndef __ANYHIP_CUDA__
#include_next <__clang_hip_math.h>
#else

#ifndef __HIPCC_RTC__
#include <limits.h>
#include <stdint.h>
#endif

#define min __anyhip_own_min
#define max __anyhip_own_max
#define __powf __anyhip_own_powf
#define __saturatef __anyhip_own_saturatef
#include_next <__clang_hip_math.h>
#undef min
#undef max
#undef __powf
#undef __saturatef

#include <anyhip/device/extremes.h>

#endif
