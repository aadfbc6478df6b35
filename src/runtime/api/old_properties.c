/* The symbol hipGetDeviceProperties itself, which programs reach through dlsym. As in ROCm, it
 * fills the layout of HIP 5; the headers call hipGetDevicePropertiesR0600. */
#include <hip/hip_runtime_api.h>
#include <string.h>

struct old_properties {
#define KEPT(field) __typeof__((hipDeviceProp_t){0}.field) field;
#define DROPPED(type, field) type field;
#include "runtime/api/old_properties.def"
#undef KEPT
#undef DROPPED
};

hipError_t get_old_properties(struct old_properties *old,
                              int device) __asm__("hipGetDeviceProperties");

hipError_t get_old_properties(struct old_properties *old, int device) {
    hipDeviceProp_t current;
    hipError_t status = hipGetDeviceProperties(old ? &current : NULL, device);
    if (status || !old) return status;
#define KEPT(field) memcpy((void *)&old->field, (const void *)&current.field, sizeof old->field);
#define DROPPED(type, field) old->field = 0;
#include "runtime/api/old_properties.def"
    return hipSuccess;
}
