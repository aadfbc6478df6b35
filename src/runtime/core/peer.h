/* Access by one device's kernels to another's memory. Copies need none. */
#ifndef ANYHIP_RUNTIME_CORE_PEER_H
#define ANYHIP_RUNTIME_CORE_PEER_H

#include "runtime/core/device.h"

/* Opens the peer's memory to the device, if it is not open yet. */
hipError_t peer_connect(struct device *device, struct device *peer);

/* Lets the current device use the peer's memory, or ends that. */
hipError_t peer_enable(int peer, unsigned flags);
hipError_t peer_disable(int peer);

/* Ends all peer access to and from the device. */
void peers_reset(struct device *device);

/* Whether the device's kernels could be given access to the peer's memory. */
bool peer_is_reachable(const struct device *device, const struct device *peer);

#endif
