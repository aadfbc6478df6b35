/* The public calls on access to another device's memory. */
#include "runtime/core/peer.h"
#include "runtime/api/result.h"

static hipError_t find_pair(int first, int second, struct device **device, struct device **peer) {
    hipError_t status = device_find(first, device);
    return status ? status : device_find(second, peer);
}

hipError_t hipDeviceEnablePeerAccess(int peer, unsigned flags) {
    return api_result(peer_enable(peer, flags));
}

hipError_t hipDeviceDisablePeerAccess(int peer) { return api_result(peer_disable(peer)); }

hipError_t hipDeviceCanAccessPeer(int *can, int device, int peer) {
    struct device *first = NULL, *second = NULL;
    hipError_t status = can ? find_pair(device, peer, &first, &second) : hipErrorInvalidValue;
    if (!status) *can = peer_is_reachable(first, second);
    return api_result(status);
}

static hipError_t get_attribute(int *value, hipDeviceP2PAttr attribute, int first, int second) {
    if (!value) return hipErrorInvalidValue;
    struct device *device = NULL, *peer = NULL;
    hipError_t status = find_pair(first, second, &device, &peer);
    if (status) return status;
    if (device == peer) return hipErrorInvalidDevice;
    switch (attribute) {
    case hipDevP2PAttrPerformanceRank: *value = 0; break;
    case hipDevP2PAttrAccessSupported:
    case hipDevP2PAttrHipArrayAccessSupported: *value = peer_is_reachable(device, peer); break;
    case hipDevP2PAttrNativeAtomicSupported:
        *value = peer_is_reachable(device, peer) && device_can(device).memory_on_host;
        break;
    default: return hipErrorInvalidValue;
    }
    return hipSuccess;
}

/* Programs ask in order to tell AMD's fast links from the rest. */
hipError_t hipExtGetLinkTypeAndHopCount(int device, int peer, uint32_t *type, uint32_t *hops) {
    enum { HSA_LINK_PCIE = 2 };
    struct device *first = NULL, *second = NULL;
    bool is_valid = type && hops && device != peer && device >= 0 && peer >= 0;
    hipError_t status = is_valid ? find_pair(device, peer, &first, &second) : hipErrorInvalidValue;
    if (!status) *type = HSA_LINK_PCIE;
    if (!status) *hops = 1;
    return api_result(status);
}

hipError_t hipDeviceGetP2PAttribute(int *value, hipDeviceP2PAttr attribute, int device, int peer) {
    return api_result(get_attribute(value, attribute, device, peer));
}
