/* All that the runtime below graph/ knows of stream capture.
 *
 * While a capture lasts, a stream's work becomes nodes of a graph instead of running. submit.c
 * offers each piece of work to the capture, and graph/capture_rules.c decides each refusal. */
#ifndef ANYHIP_RUNTIME_CORE_CAPTURE_HOOKS_H
#define ANYHIP_RUNTIME_CORE_CAPTURE_HOOKS_H

#include "runtime/core/stream.h"
#include "runtime/core/work.h"

/* What the caller is about to do, which a capture may forbid. */
enum capture_conflict {
    CONFLICT_STREAM_WAIT, /* the host waits for, or asks about, a stream */
    CONFLICT_EVENT_WAIT,
    CONFLICT_DEVICE_WAIT,
    CONFLICT_UNRECORDABLE, /* a stream gets work that no graph can hold */
    CONFLICT_UNSAFE_CALL,  /* a call that the capture modes govern, such as hipMalloc */
    CONFLICT_ANY_CAPTURE,  /* a call that no capture in the process allows */
};

struct capture_hooks {
    /* Returns whether a capture has taken the work, and then sets `*status`. */
    bool (*take)(struct stream *stream, const struct work *work, hipError_t *status);
    /* `subject` is the stream, event or device, if any. A refusal invalidates the capture. */
    hipError_t (*check)(enum capture_conflict conflict, void *subject);
    /* A capturing stream is being destroyed. */
    void (*abandon)(struct stream *stream);
};

/* Null until the first capture begins, and the same table from then on. */
extern _Atomic(const struct capture_hooks *) capture_hooks;

hipError_t capture_check(enum capture_conflict conflict, void *subject);

#endif
