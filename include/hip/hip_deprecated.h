/* A device's properties as they were laid out before HIP 6. */
#pragma once

#include <hip/hip_runtime_api.h>

typedef struct hipDeviceProp_tR0000 {
#define ANYHIP_KEPT(field) __typeof__(((hipDeviceProp_t *)0)->field) field;
#define ANYHIP_DROPPED(type, field) type field;
#include "api/old_properties.def"
} hipDeviceProp_tR0000;

ANYHIP_BEGIN_API

hipError_t hipGetDevicePropertiesR0000(hipDeviceProp_tR0000 *old, int device);
hipError_t hipChooseDeviceR0000(int *device, const hipDeviceProp_tR0000 *old);

ANYHIP_END_API
