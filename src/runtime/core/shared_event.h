/* What the processes that share an event know of each other's records.
 *
 * Records are numbered in a shared file. The recording process locks the byte with its record's
 * number until its stream gets there, and others wait for that lock. The system releases the locks
 * of a process that dies, so nobody waits for such a record for ever. */
#ifndef ANYHIP_RUNTIME_CORE_SHARED_EVENT_H
#define ANYHIP_RUNTIME_CORE_SHARED_EVENT_H

#include "runtime/core/stream.h"

struct shared_event;

hipError_t shared_event_create(struct shared_event **event);
hipError_t shared_event_export(const struct shared_event *event, hipIpcEventHandle_t *handle);
hipError_t shared_event_open(const hipIpcEventHandle_t *handle, struct shared_event **event);
/* Accepts null. Queued records and waits still work. */
void shared_event_release(struct shared_event *event);

hipError_t shared_event_record(struct shared_event *event, struct stream *stream);

/* The number of the latest record if another process made it, or else 0. Accepts null. */
uint64_t shared_event_foreign_record(struct shared_event *event);
/* Both take such a number. The wait gives hipErrorLaunchFailure if the process has died before the
 * record was reached. A stream then goes on, with a warning. */
hipError_t shared_event_wait(struct shared_event *event, uint64_t record, bool block);
hipError_t shared_event_precede(struct shared_event *event, uint64_t record, struct stream *stream);

#endif
