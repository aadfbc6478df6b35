/* The program's own functions in a stream.
 *
 * HIP forbids them to call it. Most calls work all the same, but one that waits for the function
 * itself would never return, so deadlock.h refuses it. */
#ifndef ANYHIP_RUNTIME_HOST_CALL_H
#define ANYHIP_RUNTIME_HOST_CALL_H

#include "runtime/stream.h"

/* For a stream that is not capturing. */
hipError_t host_call_submit(struct stream *stream, hipHostFn_t function, void *argument);

#endif
