/* ROCTX: names the phases of a program for `anyhip profile`. Link with -lroctx64. */
#pragma once

#include <stdint.h>

#define ROCTX_VERSION_MAJOR 4
#define ROCTX_VERSION_MINOR 1

#include "annotations.h"

#ifdef __cplusplus
extern "C" {
#endif

uint32_t roctx_version_major(void);
uint32_t roctx_version_minor(void);

#ifdef __cplusplus
}
#endif
