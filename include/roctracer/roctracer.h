/* roctracer's version. Its callbacks and activity buffers, which serve profilers for AMD's runtime,
 * are not there. Link with -lroctracer64. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define ROCTRACER_VERSION_MAJOR 4
#define ROCTRACER_VERSION_MINOR 1

#ifdef __cplusplus
extern "C" {
#endif

uint32_t roctracer_version_major(void);
uint32_t roctracer_version_minor(void);

#ifdef __cplusplus
}
#endif
