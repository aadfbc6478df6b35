#include "runtime/api/launch_attributes.h"

static hipError_t check_cluster(const hipLaunchAttributeValue *value) {
    unsigned x = value->clusterDim.x, y = value->clusterDim.y, z = value->clusterDim.z;
    if (!x || !y || !z) return hipErrorInvalidConfiguration;
    return (x | y | z) == 1 ? hipSuccess : hipErrorInvalidClusterSize;
}

static hipError_t read_attribute(const hipLaunchAttribute *attribute, bool *cooperative) {
    switch (attribute->id) {
    case hipLaunchAttributeCooperative:
        *cooperative = attribute->value.cooperative;
        return hipSuccess;
    case hipLaunchAttributeClusterDimension: return check_cluster(&attribute->value);
    case hipLaunchAttributeExtDynDataPrefetch: return hipErrorNotSupported;
    case hipLaunchAttributeIgnore:
    case hipLaunchAttributeAccessPolicyWindow:
    case hipLaunchAttributeClusterSchedulingPolicyPreference:
    case hipLaunchAttributePriority: return hipSuccess;
    default: return hipErrorInvalidValue;
    }
}

hipError_t launch_attributes_read(const hipLaunchAttribute *attributes, unsigned count,
                                  bool *cooperative) {
    hipError_t status = count && !attributes ? hipErrorInvalidValue : hipSuccess;
    for (unsigned i = 0; i < count && !status; i++)
        status = read_attribute(&attributes[i], cooperative);
    return status;
}
