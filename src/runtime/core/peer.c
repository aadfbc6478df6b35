#include "runtime/core/peer.h"

#include "runtime/core/status.h"

bool peer_is_reachable(const struct device *device, const struct device *peer) {
    if (device == peer || !devices_share_platform(device, peer)) return false;
    return !device->inner->ops->peers || BACKEND_CALL(device->inner, peers->can_reach, peer->inner);
}

static hipError_t set_access(struct device *device, struct device *peer, bool enabled) {
    if (!device->inner->ops->peers) return hipSuccess;
    device->active = peer->active = true;
    return BACKEND_CALL(device->inner, peers->set_access, peer->inner, enabled);
}

hipError_t peer_connect(struct device *device, struct device *peer) {
    if (!peer_is_reachable(device, peer)) return hipErrorInvalidDevice;
    peer->guests |= device_bit(device);
    return status_replace(set_access(device, peer, true), hipErrorPeerAccessAlreadyEnabled,
                          hipSuccess);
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
