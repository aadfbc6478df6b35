/* The program's own functions in a stream.
 *
 * HIP forbids these functions to make HIP calls. Most calls work all the same, but a call that
 * waits for the calling function would never return, so deadlock.h refuses it. */
#ifndef ANYHIP_RUNTIME_CORE_HOST_CALL_H
#define ANYHIP_RUNTIME_CORE_HOST_CALL_H

#include "runtime/core/stream.h"

hipError_t host_call_submit(struct stream *stream, hipHostFn_t function, void *argument);

/* The callback receives `named_as` as its stream. No graph can hold one. */
hipError_t host_callback_submit(struct stream *stream, hipStreamCallback_t callback,
                                hipStream_t named_as, void *argument);

#endif
