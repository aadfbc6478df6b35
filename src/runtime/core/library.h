/* Puts the call of a library, such as hipBLAS, in a stream. */
#ifndef ANYHIP_RUNTIME_CORE_LIBRARY_H
#define ANYHIP_RUNTIME_CORE_LIBRARY_H

#include "runtime/core/stream.h"

/* The call runs before this returns if it answers the host, or if the stream is a CPU's and idle
 * and the call waits for no peer.
 * `*outcome` is then the library's status, as it is when a GPU's library has refused the call. */
hipError_t library_submit(struct stream *stream, struct library_call *call, int *outcome);

#endif
