/* Closes the pages of managed and pinned memory that a job has used, from the job's end until the
 * host synchronises with the job. Then host.c sees any use that comes too early. Thread-safe. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_GUARD_H
#define ANYHIP_HAL_TOOLS_CHECK_GUARD_H

#include "hal/tools/check/job.h"

/* A running job has read or written host memory in the space. */
void guard_note(struct check_job *job, uint64_t offset, uint64_t size, bool written);
/* Closes what the job has noted. */
void guard_place(struct check_job *job);
/* Closes again what is guarded among these whole pages. */
void guard_restore(uint64_t offset, uint64_t size);
/* Opens what the jobs that the host knows to be over had closed. */
void guard_lift(void);
/* The range is about to be freed. */
void guard_forget(uint64_t offset, uint64_t size);

#endif
