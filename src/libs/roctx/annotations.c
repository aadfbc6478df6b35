/* Marks and ranges. Each call only writes a record; `anyhip profile` pairs the ends of a range. */
#include "contract/profile_record.h"

#include <roctracer/annotations.h>
#include <stdatomic.h>

static _Thread_local int open_ranges;
static _Atomic roctx_range_id_t last_id;

/* A process may hold both ROCTX libraries, and each counts from 1. */
static uint64_t subject_of(roctx_range_id_t id) { return id + ((uintptr_t)&last_id << 16); }

void roctxMarkA(const char *message) { profile_event(PROFILE_MARK, message, 0); }

int roctxRangePushA(const char *message) {
    profile_event(PROFILE_PUSH, message, 0);
    return open_ranges++;
}

int roctxRangePop(void) {
    if (!open_ranges) return -1;
    profile_event(PROFILE_POP, "", 0);
    return --open_ranges;
}

roctx_range_id_t roctxRangeStartA(const char *message) {
    const roctx_range_id_t id = ++last_id;
    profile_event(PROFILE_START, message, subject_of(id));
    return id;
}

void roctxRangeStop(roctx_range_id_t id) { profile_event(PROFILE_STOP, "", subject_of(id)); }
