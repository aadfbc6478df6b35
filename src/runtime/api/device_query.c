/* The public calls that describe devices and the runtime. */
#include "runtime/api/result.h"
#include "runtime/core/device.h"

#include <hip/hip_version.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

hipError_t hipInit(unsigned flags) {
    return api_result(flags ? hipErrorInvalidValue : runtime_start());
}

static hipError_t get_version(int *version) {
    if (version) *version = HIP_VERSION;
    return version ? hipSuccess : hipErrorInvalidValue;
}

hipError_t hipDriverGetVersion(int *version) { return api_result(get_version(version)); }

hipError_t hipRuntimeGetVersion(int *version) { return api_result(get_version(version)); }

hipError_t hipGetDeviceCount(int *count) {
    if (!count) return api_result(hipErrorInvalidValue);
    hipError_t status = runtime_start();
    *count = status ? 0 : device_count();
    return api_result(status);
}

/* Finds the properties for a call whose other arguments are `valid`. */
static hipError_t describe(int ordinal, bool valid, const hipDeviceProp_t **properties) {
    struct device *device = NULL;
    hipError_t status = valid ? device_find(ordinal, &device) : hipErrorInvalidValue;
    if (!status) *properties = &device->properties;
    return status;
}

hipError_t hipDeviceGet(hipDevice_t *device, int ordinal) {
    const hipDeviceProp_t *known = NULL;
    hipError_t status = describe(ordinal, device, &known);
    if (!status) *device = ordinal;
    return api_result(status);
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device) {
    const hipDeviceProp_t *known = NULL;
    hipError_t status = describe(device, properties, &known);
    if (!status) *properties = *known;
    return api_result(status);
}

static int64_t answer(const hipDeviceProp_t *p, hipDeviceAttribute_t attribute) {
    const struct {
        hipDeviceAttribute_t attribute;
        int64_t value;
    } answers[] = {
#define ANYHIP_ATTRIBUTE(name, number, value) {name, (int64_t)(value)},
#include <hip/api/device_attributes.def>
#undef ANYHIP_ATTRIBUTE
    };
    for (size_t i = 0; i < sizeof answers / sizeof answers[0]; i++)
        if (answers[i].attribute == attribute) return answers[i].value;
    return -1;
}

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
    const hipDeviceProp_t *known = NULL;
    hipError_t status = describe(device, value, &known);
    if (status) return api_result(status);
    int64_t wide = answer(known, attribute);
    if (wide >= 0) *value = wide > INT_MAX ? INT_MAX : (int)wide;
    return api_result(wide >= 0 ? hipSuccess : hipErrorInvalidValue);
}

hipError_t hipDeviceComputeCapability(int *major, int *minor, hipDevice_t device) {
    if (!major || !minor) return api_result(hipErrorInvalidValue);
    const hipDeviceProp_t *known = NULL;
    hipError_t status = describe(device, true, &known);
    if (!status) *major = known->major;
    if (!status) *minor = known->minor;
    return api_result(status);
}

hipError_t hipDeviceGetName(char *name, int capacity, hipDevice_t device) {
    const hipDeviceProp_t *known = NULL;
    hipError_t status = describe(device, name && capacity > 0, &known);
    if (!status) snprintf(name, (size_t)capacity, "%s", known->name);
    return api_result(status);
}

hipError_t hipDeviceGetUuid(hipUUID *uuid, hipDevice_t device) {
    const hipDeviceProp_t *known = NULL;
    hipError_t status = describe(device, uuid, &known);
    if (!status) *uuid = known->uuid;
    return api_result(status);
}

hipError_t hipDeviceTotalMem(size_t *bytes, hipDevice_t device) {
    const hipDeviceProp_t *known = NULL;
    hipError_t status = describe(device, bytes, &known);
    if (!status) *bytes = known->totalGlobalMem;
    return api_result(status);
}

hipError_t hipDeviceGetPCIBusId(char *id, int capacity, int device) {
    const hipDeviceProp_t *known = NULL;
    hipError_t status = describe(device, id && capacity > 0, &known);
    if (status) return api_result(status);
    int length = snprintf(id, (size_t)capacity, "%04x:%02x:%02x.0", (unsigned)known->pciDomainID,
                          (unsigned)known->pciBusID, (unsigned)known->pciDeviceID);
    return api_result(length < capacity ? hipSuccess : hipErrorInvalidValue);
}

/* Reads "domain:bus:device", after which may follow ".function". */
static bool parse_bus_id(const char *id, long numbers[3]) {
    for (int i = 0; i < 3; i++) {
        char *end = NULL;
        numbers[i] = strtol(id, &end, 16);
        if (end == id || (i < 2 ? *end != ':' : *end && *end != '.')) return false;
        id = end + 1;
    }
    return true;
}

static hipError_t find_by_bus_id(int *ordinal, const char *id) {
    long numbers[3];
    if (!ordinal || !id || !parse_bus_id(id, numbers)) return hipErrorInvalidValue;
    hipError_t status = runtime_start();
    if (status) return status;
    for (int i = 0; i < device_count(); i++) {
        const hipDeviceProp_t *known = &device_at(i)->properties;
        if (known->pciDomainID != numbers[0] || known->pciBusID != numbers[1] ||
            known->pciDeviceID != numbers[2])
            continue;
        *ordinal = i;
        return hipSuccess;
    }
    return hipErrorInvalidValue;
}

hipError_t hipDeviceGetByPCIBusId(int *device, const char *id) {
    return api_result(find_by_bus_id(device, id));
}

static int count_wishes_met(const hipDeviceProp_t *has, const hipDeviceProp_t *wanted) {
    return (has->major >= wanted->major) + (has->minor >= wanted->minor) +
           (has->totalGlobalMem >= wanted->totalGlobalMem) +
           (has->sharedMemPerBlock >= wanted->sharedMemPerBlock) +
           (has->totalConstMem >= wanted->totalConstMem) +
           (has->maxThreadsPerBlock >= wanted->maxThreadsPerBlock) +
           (has->multiProcessorCount >= wanted->multiProcessorCount) +
           (has->maxThreadsPerMultiProcessor >= wanted->maxThreadsPerMultiProcessor) +
           (has->memoryClockRate >= wanted->memoryClockRate) +
           (has->memoryBusWidth >= wanted->memoryBusWidth) +
           (has->l2CacheSize >= wanted->l2CacheSize) + (has->regsPerBlock >= wanted->regsPerBlock) +
           (has->warpSize >= wanted->warpSize);
}

hipError_t hipChooseDevice(int *device, const hipDeviceProp_t *wanted) {
    hipError_t status = device && wanted ? runtime_start() : hipErrorInvalidValue;
    for (int i = 0, best = -1; !status && i < device_count(); i++) {
        int met = count_wishes_met(&device_at(i)->properties, wanted);
        if (met <= best) continue;
        best = met;
        *device = i;
    }
    return api_result(status);
}
