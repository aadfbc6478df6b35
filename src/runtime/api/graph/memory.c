/* The public calls on the memory that graphs allocate. */
#include "runtime/api/result.h"
#include "runtime/core/retirement.h"
#include "runtime/graph/lock.h"
#include "runtime/graph/range.h"

static hipError_t get_attribute(int ordinal, hipGraphMemAttributeType attribute, uint64_t *value) {
    struct device *device = NULL;
    hipError_t status = device_find(ordinal, &device);
    if (status) return status;
    if (!value || attribute > hipGraphMemAttrReservedMemHigh) return hipErrorInvalidValue;
    graphs_lock();
    *value = ranges_counts(device)[attribute];
    return graphs_unlock(hipSuccess);
}

static hipError_t set_attribute(int ordinal, hipGraphMemAttributeType attribute,
                                const uint64_t *value) {
    struct device *device = NULL;
    hipError_t status = device_find(ordinal, &device);
    if (status) return status;
    bool is_highest =
        attribute == hipGraphMemAttrUsedMemHigh || attribute == hipGraphMemAttrReservedMemHigh;
    if (!is_highest || !value || *value != 0) return hipErrorInvalidValue;
    graphs_lock();
    ranges_counts(device)[attribute] = 0;
    return graphs_unlock(hipSuccess);
}

hipError_t hipDeviceGetGraphMemAttribute(int device, hipGraphMemAttributeType attribute,
                                         void *value) {
    return api_result(get_attribute(device, attribute, value));
}

hipError_t hipDeviceSetGraphMemAttribute(int device, hipGraphMemAttributeType attribute,
                                         void *value) {
    return api_result(set_attribute(device, attribute, value));
}

hipError_t hipDeviceGraphMemTrim(int device) {
    struct device *found = NULL;
    hipError_t status = device_find(device, &found);
    if (status) return api_result(status);
    retirees_release_some();
    graphs_lock();
    ranges_trim(found);
    return api_result(graphs_unlock(hipSuccess));
}
