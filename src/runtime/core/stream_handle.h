/* From the handles that a program holds to streams, and the end of a stream's life. */
#ifndef ANYHIP_RUNTIME_CORE_STREAM_HANDLE_H
#define ANYHIP_RUNTIME_CORE_STREAM_HANDLE_H

#include "runtime/core/stream.h"

/* Waits for the stream and makes its handle invalid. */
void stream_close(struct stream *stream);

/* Takes a reference. The special handles mean streams of the current device. */
hipError_t stream_acquire(hipStream_t handle, struct stream **stream);

/* The same as stream_acquire, for a call that answers a bad handle with hipErrorInvalidHandle. */
hipError_t stream_acquire_or_invalid(hipStream_t handle, struct stream **stream);

enum { GREATEST_PRIORITY = -1, LEAST_PRIORITY = 1 };

/* Checks the program's flags, and brings its priority into the range. */
hipError_t stream_create_for_user(struct device *device, unsigned flags, int priority,
                                  hipStream_t *handle);

#endif
