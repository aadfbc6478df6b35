/* From the handles that a program holds to streams, and the end of a stream's life. */
#ifndef ANYHIP_RUNTIME_CORE_STREAM_HANDLE_H
#define ANYHIP_RUNTIME_CORE_STREAM_HANDLE_H

#include "runtime/core/stream.h"

/* Waits for the stream and makes its handle invalid. */
void stream_close(struct stream *stream);

/* Takes a reference. The special handles mean streams of the current device. */
hipError_t stream_acquire(hipStream_t handle, struct stream **stream);

#endif
