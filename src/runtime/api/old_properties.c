/* The calls that take HIP 5's layout of the device's properties. As in ROCm, the plain names are
 * these too, which programs reach through dlsym; the headers call the names that end in R0600. */
#include <hip/hip_deprecated.h>
#include <string.h>

/* NOLINTBEGIN(readability-redundant-parentheses): they belong to __typeof__ */
__typeof__(hipGetDevicePropertiesR0000) get_old_properties __asm__("hipGetDeviceProperties")
    __attribute__((alias("hipGetDevicePropertiesR0000")));
__typeof__(hipChooseDeviceR0000) choose_by_old_properties __asm__("hipChooseDevice")
    __attribute__((alias("hipChooseDeviceR0000")));
/* NOLINTEND(readability-redundant-parentheses) */

#define COPY(to, from, field)                                                                      \
    memcpy((void *)&(to)->field, (const void *)&(from)->field, sizeof(to)->field);

hipError_t hipGetDevicePropertiesR0000(hipDeviceProp_tR0000 *old, int device) {
    hipDeviceProp_t current;
    hipError_t status = hipGetDeviceProperties(old ? &current : NULL, device);
    if (status || !old) return status;
#define ANYHIP_KEPT(field) COPY(old, &current, field)
#define ANYHIP_DROPPED(type, field) old->field = 0;
#include <hip/api/old_properties.def>
    return hipSuccess;
}

hipError_t hipChooseDeviceR0000(int *device, const hipDeviceProp_tR0000 *old) {
    if (!old) return hipChooseDevice(device, NULL);
    hipDeviceProp_t wanted = {0};
#define ANYHIP_KEPT(field) COPY(&wanted, old, field)
#define ANYHIP_DROPPED(type, field)
#include <hip/api/old_properties.def>
    return hipChooseDevice(device, &wanted);
}
