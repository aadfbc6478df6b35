/* Catches the host, whose code is not instrumented, by protecting pages.
 *
 * Device memory is always closed to it. Pages of managed and pinned memory that a job has used are
 * closed from the job's end until the host synchronises with it. On a fault the shadow says whether
 * it is a race; then the page is opened and the program goes on. */
#ifndef ANYHIP_CHECK_GUARD_H
#define ANYHIP_CHECK_GUARD_H

#include "check/job.h"

/* Call it again whenever the program may have installed a handler of its own. */
void guard_watch_faults(void);

/* A running job has read or changed host memory in the space. */
void guard_note(struct job *job, uint64_t offset, uint64_t size, bool changed);
/* Closes what the job has noted. */
void guard_place(struct job *job);
/* Opens what the jobs that the host knows to be over had closed. */
void guard_lift(void);
/* The range is about to be freed. */
void guard_forget(uint64_t offset, uint64_t size);

#endif
