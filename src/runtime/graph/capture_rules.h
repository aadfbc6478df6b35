/* Which calls a stream capture forbids. */
#ifndef ANYHIP_RUNTIME_GRAPH_CAPTURE_RULES_H
#define ANYHIP_RUNTIME_GRAPH_CAPTURE_RULES_H

#include "runtime/core/capture_hooks.h"

/* The `check` of `struct capture_hooks`. Takes no lock while nothing is being captured. */
hipError_t capture_rules_check(enum capture_conflict conflict, void *subject);
/* Sets the calling thread's mode, and returns the former one. */
hipStreamCaptureMode capture_exchange_mode(hipStreamCaptureMode mode);

#endif
