/* The host's waits for streams and devices. None fails for want of memory. */
#ifndef ANYHIP_RUNTIME_CORE_WAIT_H
#define ANYHIP_RUNTIME_CORE_WAIT_H

#include "runtime/core/stream.h"

/* Without `block`, these return hipErrorNotReady instead of waiting. */
hipError_t stream_wait(struct stream *stream, bool block);
hipError_t device_wait(struct device *device, bool block);
hipError_t device_wait_for_null_stream(struct device *device);

/* Waits for the stream's own commands. For a null stream, stream_wait adds the blocking streams'.
 */
hipError_t stream_wait_alone(struct stream *stream, bool block);

/* For a call that changes something before it waits: fails if the wait would be refused, because
 * the caller is a host function that the work waits for. */
hipError_t stream_check_wait(const struct stream *stream);
hipError_t device_check_wait(const struct device *device);

#endif
