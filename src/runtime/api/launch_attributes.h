/* Checking the attributes of a launch. */
#ifndef ANYHIP_RUNTIME_API_LAUNCH_ATTRIBUTES_H
#define ANYHIP_RUNTIME_API_LAUNCH_ATTRIBUTES_H

#include <hip/hip_runtime_api.h>

/* Only one attribute has an effect. The others are hints, or must ask for nothing. */
hipError_t launch_attributes_read(const hipLaunchAttribute *attributes, unsigned count,
                                  bool *cooperative);

#endif
