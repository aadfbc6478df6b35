/* Switches `anyhip profile` off and on for the whole process. Link with -lroctracer64. */
#pragma once

#include "roctracer.h"

#ifdef __cplusplus
extern "C" {
#endif

void roctracer_start(void);
void roctracer_stop(void);

#ifdef __cplusplus
}
#endif
