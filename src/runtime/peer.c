#include "runtime/peer.h"

#include "runtime/api.h"

static bool can_reach(const struct device *device, const struct device *peer) {
    if (device == peer || !devices_share_platform(device, peer)) return false;
    return !device->inner->ops->peers || BACKEND_CALL(device->inner, peers->can_reach, peer->inner);
}

static hipError_t set_access(struct device *device, struct device *peer, bool enabled) {
    if (!device->inner->ops->peers) return hipSuccess;
    device->active = peer->active = true;
    return BACKEND_CALL(device->inner, peers->set_access, peer->inner, enabled);
}

hipError_t peer_connect(struct device *device, struct device *peer) {
    if (!can_reach(device, peer)) return hipErrorInvalidDevice;
    peer->guests |= device_bit(device);
    return status_replace(set_access(device, peer, true), hipErrorPeerAccessAlreadyEnabled,
                          hipSuccess);
}

static hipError_t find_pair(int first, int second, struct device **device, struct device **peer) {
    hipError_t status = device_find(first, device);
    return status ? status : device_find(second, peer);
}

hipError_t peer_enable(int peer, unsigned flags) {
    struct device *device = NULL, *other = NULL;
    hipError_t status = flags ? hipErrorInvalidValue : device_current(&device);
    if (!status) status = device_find(peer, &other);
    if (!status) status = peer_connect(device, other);
    if (status) return status;
    bool was_enabled = atomic_fetch_or(&device->peers, device_bit(other)) & device_bit(other);
    return was_enabled ? hipErrorPeerAccessAlreadyEnabled : hipSuccess;
}

static hipError_t disconnect(struct device *user, struct device *owner) {
    bool was_enabled = atomic_fetch_and(&user->peers, ~device_bit(owner)) & device_bit(owner);
    return was_enabled ? set_access(user, owner, false) : hipErrorPeerAccessNotEnabled;
}

hipError_t peer_disable(int peer) {
    struct device *device = NULL, *other = NULL;
    hipError_t status = device_current(&device);
    if (!status) status = device_find(peer, &other);
    return status ? status : disconnect(device, other);
}

void peers_reset(struct device *device) {
    for (int i = 0; i < device_count(); i++) {
        disconnect(device_at(i), device);
        disconnect(device, device_at(i));
    }
    device->guests = 0;
}

hipError_t hipDeviceEnablePeerAccess(int peer, unsigned flags) {
    return api_result(peer_enable(peer, flags));
}

hipError_t hipDeviceDisablePeerAccess(int peer) { return api_result(peer_disable(peer)); }

hipError_t hipDeviceCanAccessPeer(int *can, int device, int peer) {
    struct device *first = NULL, *second = NULL;
    hipError_t status = can ? find_pair(device, peer, &first, &second) : hipErrorInvalidValue;
    if (!status) *can = can_reach(first, second);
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
    case hipDevP2PAttrHipArrayAccessSupported: *value = can_reach(device, peer); break;
    case hipDevP2PAttrNativeAtomicSupported:
        *value = can_reach(device, peer) && device_can(device).memory_on_host;
        break;
    default: return hipErrorInvalidValue;
    }
    return hipSuccess;
}

hipError_t hipDeviceGetP2PAttribute(int *value, hipDeviceP2PAttr attribute, int device, int peer) {
    return api_result(get_attribute(value, attribute, device, peer));
}
