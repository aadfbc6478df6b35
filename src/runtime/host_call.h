/* The program's own functions in a stream.
 *
 * HIP forbids them to call it. Most calls work all the same, but one that waits for the function's
 * own stream would never return, so it is refused with a message. */
#ifndef ANYHIP_RUNTIME_HOST_CALL_H
#define ANYHIP_RUNTIME_HOST_CALL_H

#include "runtime/stream.h"

/* For a stream that is not capturing. */
hipError_t host_call_submit(struct stream *stream, hipHostFn_t function, void *argument);

/* Before a wait for a stream, and for a device; a null device stands for all. */
hipError_t host_call_check_stream(const struct stream *stream);
hipError_t host_call_check_device(const struct device *device);

#endif
