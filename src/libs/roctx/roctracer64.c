/* libroctracer64. */
#include "contract/profile_record.h"

#include <roctracer/roctracer_ext.h>

uint32_t roctracer_version_major(void) { return ROCTRACER_VERSION_MAJOR; }
uint32_t roctracer_version_minor(void) { return ROCTRACER_VERSION_MINOR; }

void roctracer_start(void) { profile_event(PROFILE_RESUME, "", 0); }
void roctracer_stop(void) { profile_event(PROFILE_PAUSE, "", 0); }
